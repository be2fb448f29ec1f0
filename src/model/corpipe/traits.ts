/** What is known of a mention from its words alone. */
import { hash } from "../../core/hash.js";
import type { Text } from "../common/items.js";
import type { Span } from "../common/spans.js";
import { plainForm } from "../encoders/hashed.js";

/** What pairs are compared by. Strings are kept as hashes. */
export interface Traits {
  sentence: number;
  /** 0 if nobody is named. */
  speaker: number;
  /** The number of quotation marks before the mention. */
  quote: number;
  whole: number;
  head: number;
  stem: number;
  ending: number;
  first: number;
  last: number;
  /** The capitals that the mention's words start with, or the word itself if it is all capitals. */
  initials: number;
  isName: boolean;
  /** The words that are long or capitalised, and one bit for each, to rule out most comparisons at once. */
  words: number[];
  bits: number;
}

const MOST_WORDS = 12;

export function traitsOf(
  { items }: Text,
  { start, end, head, zero }: Span,
  quotes: Int32Array,
  speakers: boolean,
): Traits {
  const forms = items.slice(start, end + 1).map((item) => item.form);
  const plain = forms.map(plainForm);
  const name = zero ? `∅${zero.relation}` : plain[head - start];
  const capitalised = forms.map((form) => /^\p{Lu}/u.test(form));
  const words = zero
    ? []
    : [...new Set(plain.filter((word, i) => word.length > 3 || (capitalised[i] && i > 0) || start + i === head))];
  const hashes = words.slice(0, MOST_WORDS).map((word) => hash(word));
  // The capital of "The" at a sentence's start is no part of an acronym.
  const from = Number(items[start].wordClass === "DET");
  const initials = /^\p{Lu}{2,6}$/u.test(forms[head - start])
    ? forms[head - start]
    : forms.map((form, i) => (capitalised[i] && i >= from ? form[0] : "")).join("");
  const { sentence, ord } = items[head];
  const speaker = speakers && sentence.getComment("speaker");
  return {
    sentence: sentence.index,
    speaker: speaker ? hash(speaker) + 1 : 0,
    quote: quotes[start],
    whole: hash(zero ? `${name} ${plain[0]}` : plain.join(" ")),
    head: hash(name),
    stem: hash(name.slice(0, 5)),
    // A zero agrees with its parent, whose ending shows the person.
    ending: hash(zero ? plain[0].slice(-2) : name.slice(-4)),
    first: hash(plain[0]),
    last: hash(plain[plain.length - 1]),
    initials: initials.length > 1 && !zero ? hash(initials) : -1,
    isName: !zero && ord > 1 && capitalised[head - start],
    words: hashes,
    bits: hashes.reduce((bits, word) => bits | (1 << (word & 31)), 0),
  };
}
