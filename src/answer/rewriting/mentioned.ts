/** Tells the pronouns that refer from those that a text states, quotes, or has as part of a name or an address. */
import type { Node } from "../../core/node.js";
import { opensSentence, plainForm, wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import type { Surface } from "../../text/surface.js";
import { opensQuotation } from "../naming/base-forms.js";

const QUOTE = /^(?:["'“”‘’„«»‹›「」`]|``|'')$/;
/** In words, the longest wording that is looked through for its opening mark. */
const CITED = 30;
const SLASH = /^[/|\\／]$/;

export function isMentioned(word: Node, lexicon: Lexicon, surface: Surface): boolean {
  return [isStated, isCited, isInName, isInCode].some((test) => test(word, lexicon, surface));
}

/** As in 'Translate "he is late"' and 'the button "Remind her"'. */
function isCited({ sentence: { words }, ord }: Node, { language }: Lexicon): boolean {
  const before = words.slice(Math.max(ord - 1 - CITED, 0), ord - 1);
  const mark = before.findLastIndex(({ form }) => /^["“”„«»]$/.test(form));
  const lead = before[mark - (before[mark - 1]?.form === ":" ? 2 : 1)];
  return mark > 0 && language.words.citing.has(plainForm(lead)) && opensQuotation(before[mark]);
}

/** "she/her", "(he, him, his)", "the pronoun they", "a he", and “it” in quotation marks. */
function isStated(word: Node, lexicon: Lexicon): boolean {
  const { words: rules, names } = lexicon.language;
  const isPronoun = (other?: Node) => other !== undefined && lexicon.usesOf(other) !== undefined;
  const isJoiner = (other?: Node) =>
    SLASH.test(plainForm(other)) || /^[,-]$/.test(plainForm(other)) || lexicon.classOf(other) === "CCONJ";
  const edge = (step: number) => {
    let last = word;
    while (isJoiner(wordAt(last, step)) && isPronoun(wordAt(last, 2 * step))) last = wordAt(last, 2 * step) as Node;
    return last;
  };
  const [first, last] = [edge(-1), edge(1)];
  const [before, after] = [wordAt(first, -1), wordAt(last, 1)].map(plainForm);
  if (/^[([（]$/.test(before) && /^[)\]）]$/.test(after)) return true;
  if (QUOTE.test(before) && QUOTE.test(/^[,.]$/.test(after) ? plainForm(wordAt(last, 2)) : after)) return true;
  if (names.indefiniteArticle?.test(wordAt(word, -1)?.form.replace("A", "") ?? "")) return true;

  // "He/she" stands for one person. Any other pair says what somebody's pronouns are.
  const partners = [-1, 1].flatMap(
    (step) => (SLASH.test(plainForm(wordAt(word, step))) && wordAt(word, 2 * step)) || [],
  );
  const genderOf = (other: Node) => lexicon.usesOf(other)?.[0]?.gender ?? (other.form.length === 1 ? "f" : "");
  if (partners.length > 0 && [word, ...partners].map(genderOf).sort().join("") !== "fm") return true;

  const skip = /^[:(]$/.test(before) || lexicon.classOf(wordAt(first, -1)) === "AUX" ? 2 : 1;
  const isSubject = first === last && lexicon.classOf(wordAt(last, 1)) === "VERB";
  if (rules.forPronoun.test(plainForm(wordAt(first, -skip))) && !isSubject) return true;
  return rules.forPronoun.test(after) && (first !== last || !lexicon.usesOf(word)?.some(isPossessive));
}

function isPossessive({ role }: { role: string }): boolean {
  return role === "possessive";
}

/** "Let It Be", "Murder, She Wrote" and "He Jiankui". */
function isInName(word: Node, lexicon: Lexicon, surface: Surface): boolean {
  const { words, pronouns } = lexicon.language;
  const isCapital = (other?: Node) => /^\p{Lu}\p{Ll}/u.test(other?.form ?? "");
  if (!isCapital(word) || pronouns.polite.has(word.form) || words.showPronoun(plainForm(word)) === word.form)
    return false;
  const [before, next] = [wordAt(word, -1), wordAt(word, 1)];
  const isBeforeCapital = !words.capitalisesNouns && isCapital(next);
  if (!before || opensSentence(word)) {
    return isBeforeCapital && lexicon.usesOf(word)?.every(({ role }) => role === "subject") === true;
  }
  // A line of verse opens with a capital too.
  const opensLine = /[\r\n]/.test(surface.slice([surface.ofNode(before)[1], surface.ofNode(word)[0]]));
  return !opensLine && (/^(?:\p{L}|['’]s)/u.test(before.form) || (before.form === "," && isBeforeCapital));
}

/** "@her", "$it", "{his}" and "shop.it", in text that marks no code. */
function isInCode(word: Node, lexicon: Lexicon, surface: Surface): boolean {
  const touching = (from: Node | undefined, step: number) => {
    const other = from && wordAt(from, step);
    const [left, right] = step < 0 ? [other, from] : [from, other];
    return left && right && surface.ofNode(left)[1] === surface.ofNode(right)[0] ? other : undefined;
  };
  const [before, after] = [touching(word, -1), touching(word, 1)];
  if (/[@#$={]$/.test(before?.form ?? "") || /^[@=}]/.test(after?.form ?? "")) return true;
  const isWord = (other?: Node) => /^[\p{Ll}\d]/u.test(other?.form ?? "") && !lexicon.isInCapitals(word);
  const isJoint = (other?: Node) => /^[._]$/.test(other?.form ?? "");
  return (
    (isJoint(before) && isWord(word) && isWord(touching(before, -1))) || (isJoint(after) && isWord(touching(after, 1)))
  );
}
