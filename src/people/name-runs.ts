/** Which words of a mention are its name. */
import { COMPANY_FORMS, isFormOfAddress, nameWordsOf, PERSON_PARTICLES, type Title, titleOf } from "../lang/names.js";
import type { Span } from "../model/common/spans.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import { isFusing, type Name, NUMBER, numeralOf } from "./person-names.js";

const POSSESSIVE = /^['’]s?$/i;
/** "Ann", a handle, or a name that begins with its particle: "d'Arcy". */
const CAPITAL = /^(?:@|\p{Ll}{1,3}['’-])?\p{Lu}/u;
/** In words. Anything longer is the title of a work, or a heading. */
const LONGEST = 10;
/** The marks around a nickname or a maiden name, and the most words between them. */
const [OPENING, CLOSING, ASIDE] = [/^[("“„«]$/, /^[)"”“»]$/, 3];

export function titleAt(words: Words, at: number): Title | undefined {
  return titleOf(words.form(at).toLowerCase().replace(/\.$/, ""), words.language);
}

export const isTitleAt = (words: Words, at: number) => titleAt(words, at) !== undefined;

function isProperAt(words: Words, at: number): boolean {
  const hasCapital = CAPITAL.test(words.form(at));
  if (words.wordClass(at) === "PROPN")
    return hasCapital || words.form(at).startsWith("@") || COMPANY_FORMS.has(words.form(at));
  return (
    hasCapital &&
    !words.language.words.capitalisesNouns &&
    !words.opens(at) &&
    /^(?:NOUN|ADJ|X|_)$/.test(words.wordClass(at))
  );
}

/** The run of proper nouns and titles that heads a mention, if one does. */
export function nameAround(words: Words, { start, end, head }: Span): Stretch | undefined {
  if (head - 2 >= start && isByname(words, head)) return nameAround(words, { start, end, head: head - 2 });
  const aside = head > start + 1 ? pastAside(words, head - 1, 1) : undefined;
  if (aside && aside < end && isProperAt(words, head - 2)) return nameAround(words, { start, end, head: aside + 1 });
  const isTitle = isTitleAt(words, head);
  // "Le baron de Coutelier" is a name, and "le père de Paul" is not.
  const hasParticle = /^(?:de|d'|von|van)$/.test(words.form(head + 1));
  const first = head + (hasParticle && isFormOfAddress(titleAt(words, head)) ? 2 : 1);
  const isAddress = start === end && isTitle && !words.isLowerCase(head) && !words.language.words.capitalisesNouns;
  if (!(isProperAt(words, head) || isAddress || (isTitle && first <= end && isProperAt(words, first))))
    return undefined;

  const last = edgeOf(words, head, end);
  const hasTail = last + 2 <= end && (isByname(words, last + 2) || endsInSyllable(words, last));
  const isNumbered =
    last < end && NUMBER.test(words.form(last + 1)) && (last + 1 === end || words.wordClass(last + 1) !== "PRON");
  return { start: edgeOf(words, head, start), end: last + (hasTail ? 2 : Number(isNumbered)) };
}

/** The farthest word of a name, from one within it towards a bound. */
function edgeOf(words: Words, from: number, bound: number): number {
  const [step, reach] = [bound < from ? -1 : 1, Math.min(Math.abs(bound - from), LONGEST - 1)];
  let edge = from;
  for (let at = from + step; Math.abs(at - from) <= reach && !POSSESSIVE.test(words.form(at)); at += step) {
    const beyond = pastAside(words, at, step);
    if (beyond !== undefined) at = beyond;
    else if (isProperAt(words, at) || isTitleAt(words, at)) edge = at;
    else if (!joinsParts(words, at, step)) break;
  }
  return edge;
}

/** Whether a word may stand between two of a name: a particle, a ruler's number, or any between hyphens, as in Jack-in-the-Box. */
function joinsParts(words: Words, at: number, step: number): boolean {
  const [form, wordClass] = [words.form(at), words.wordClass(at)];
  if (words.form(at - 1) === "-" && words.form(at + 1) === "-" && words.touchesNext(at)) return true;
  // The "da" of "Ana da Silva" is two words.
  if (wordClass === "DET" && isFusing(words.form(at - 1))) return true;
  if (PERSON_PARTICLES.has(form)) return form !== "of" && !(form === "y" && step > 0);
  return form === "." || (wordClass === "PROPN" && form.length < 4) || (wordClass === "NUM" && /^[IVX]+$/.test(form));
}

/** The other mark of an aside that has a word of the name on both sides: Ann "Nan" Lee, or Ann (Gray) Lee. */
export function pastAside(words: Words, mark: number, step: number): number | undefined {
  const [near, far] = step > 0 ? [OPENING, CLOSING] : [CLOSING, OPENING];
  if (!near.test(words.form(mark))) return undefined;
  let at = mark + step;
  while (Math.abs(at - mark) <= ASIDE && /^(?:\p{Lu}(?:\p{Ll}|\.?$)|\.$)/u.test(words.form(at))) at += step;
  const isWithin = words.sentenceAt(at + step) === words.sentenceAt(mark - step);
  return at !== mark + step && far.test(words.form(at)) && isWithin && isProperAt(words, at + step) ? at : undefined;
}

/** Whether a hyphen after this word adds the rest of a given name, as in "Han Min-jun" but not in "Paris-based". */
export function endsInSyllable(words: Words, at: number): boolean {
  const isJoined = words.form(at + 1) === "-" && words.touchesNext(at) && words.touchesNext(at + 1);
  const isSyllable = /^\p{Ll}{1,5}$/u.test(words.form(at + 2)) && !/^(?:ADJ|VERB)$/.test(words.wordClass(at + 2));
  return isJoined && isSyllable && words.form(at).length <= 5 && words.form(at + 3) !== "-";
}

/** Whether a word tells namesakes apart, as in "Olaf the Fourth" and "Pliny the Elder". */
function isByname(words: Words, at: number): boolean {
  const { language } = words;
  if (numeralOf(words.forms.slice(at - 1, at + 1), language)) return true;
  const isCapital = words.isCapitalised(at) && !language.words.capitalisesNouns;
  const followsName = words.wordClass(at - 2) === "PROPN" && nameWordsOf(language).articles.has(words.form(at - 1));
  return isCapital && followsName && words.wordClass(at + 1) !== "PROPN" && !isTitleAt(words, at);
}

/** The "hull" of "Mary of Hull", or the "scots" of "Queen of the Scots". In other languages, that is part of the name. */
export function homeAfter(words: Words, last: number, end: number): string | undefined {
  const first = last + (words.isArticle(last + 2) ? 3 : 2);
  if (words.form(last + 1) !== "of" || first > end || words.wordClass(first) !== "PROPN") return undefined;
  return words.form(edgeOf(words, first, end)).toLowerCase();
}

/** Whether the capitals only tell somebody's office, as in "Prime Minister" or "first Bishop of Hull". With "the", they may name one person. */
export function isOffice(words: Words, { start, end }: Span, run: Stretch, { parts }: Name): boolean {
  if (parts.length > 0 || (start < run.start && words.isArticle(run.start - 1))) return false;
  return run.start < run.end || (run.end < end && words.form(run.end + 1) === "of");
}

/** Whether a mention is a name that ends in a company's form, as "Ann Lee Ltd" does. "Asa" and ", AB" may end a person's. */
export function hasCompanyForm(words: Words, { start, end, head }: Span): boolean {
  let last = end;
  while (last > head && (words.form(last) === "." || words.marksOwner(last))) last--;
  const form = words.form(last);
  if (last === start || !COMPANY_FORMS.has(form.toLowerCase().replaceAll(".", ""))) return false;
  const isSetOff = words.form(last - 1) === ",";
  if (/^(?:Sa|Spa|Asa|Ab|Oy|Co)$/.test(form) || (isSetOff && form.length < 3)) return false;
  const from = Math.min(head, last - 1 - Number(isSetOff));
  return words.forms.slice(from, last - Number(isSetOff)).every((word) => CAPITAL.test(word) || word === "&");
}
