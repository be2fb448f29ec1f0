/** Finds the lines that stand beside a text's thread: captions, teasers, notes, bylines and a form's fields. No pronoun outside them means their people. */
import { overlapping } from "../core/structure.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { isLayoutWord } from "../lang/layout.js";
import type { Stretch, Words } from "../text/dialogue/words.js";

/** In words: a label, a name, and a line that may be a field or a byline. */
const [LABEL, NAME, SHORT] = [3, 4, 12];
/** Markup hides the mark of a note from the words, and plain text does not. */
const NOTE_MARK = /\[\^?\d+\]:? +$|\[\^\w+\]: +$/;

/** For each word, 1 if it is in such a line. */
export function findAsides(words: Words): Uint8Array {
  const found = new Uint8Array(words.length);
  let above: Stretch | undefined;
  for (let start = 0, end = 0; start < words.length && !words.isUnbroken; start = end + 1) {
    end = words.sentenceAt(start).end;
    while (end + 1 < words.length && !words.startsLine(end + 1)) end = words.sentenceAt(end + 1).end;
    const line = { start, end };
    const { start: from = 0, end: to = -1 } = (isInsert(words, line) ? line : shortAside(words, line, above)) ?? {};
    found.fill(1, from, to + 1);
    above = line;
  }
  return found;
}

/** The colon or the bar after a line's first words, if it has one. */
export function labelEnd(words: Words, { start, end }: Stretch): number | undefined {
  const length = words.forms.slice(start, Math.min(start + LABEL + 1, end)).findIndex((form) => /^[:|]$/.test(form));
  return length > 0 ? start + length : undefined;
}

const has = (list: "inserts" | "credits" | "staff" | "bylines", words: Words, from: number, to: number) =>
  words.forms.slice(from, to).some((form) => isLayoutWord(list, form));

/** By its markup, by a label such as "Read more:", or by a picture's credit at its end. */
function isInsert(words: Words, line: Stretch): boolean {
  const { text = "", structure } = words.document;
  const range = words.nodes[line.start].range ?? [0, 0];
  if (overlapping(structure?.asides ?? [], range).length > 0) return true;
  const before = text.slice(Math.max(range[0] - 16, 0), range[0]);
  if (NOTE_MARK.test(before) || /^\[\^\w+\]:/.test(text.slice(range[0], range[0] + 16))) return true;
  const bracket = words.form(line.end) === ")" ? words.forms.slice(line.start, line.end).lastIndexOf("(") : -1;
  const isCredited = bracket > 0 && has("credits", words, line.start + bracket, line.end);
  return isCredited || has("inserts", words, line.start, labelEnd(words, line) ?? line.start);
}

/** The part of a line without a full stop that names somebody else than the text's subject. */
function shortAside(words: Words, line: Stretch, above?: Stretch): Stretch | undefined {
  const { start, end } = line;
  if (words.isPunctuation(end) || words.isLowerCase(end)) return undefined;
  let first = end;
  while (first > start && end - first < NAME && /^\p{Lu}/u.test(words.form(first - 1))) first--;
  const last = { start: first, end };
  const isQuoted = /^["”’».]$/.test(words.form(first - 2)) && (first < end || first - 1 > start);
  if (/^(?:[—–―]|--)$/.test(words.form(first - 1)) && isQuoted) return last;
  if (end - start >= SHORT) return undefined;
  if (has("bylines", words, Math.max(first - 1, start), Math.min(first + 1, end))) return line;

  // What follows a person's name, or a form's first line, may be a post or a place: "Senior Engineer", "Leeds".
  const isGiven = (at: number) => genderOfGivenName(words.form(at).toLowerCase()) !== undefined;
  const { offices, roles } = words.language.names;
  const isPost = !isGiven(first) && [offices, roles].some((list) => list.has(words.form(end).toLowerCase()));
  const colon = labelEnd(words, line);
  if (colon !== undefined && !isGiven(start)) {
    const isDetail = !words.startsParagraph(start) && (isPost || (colon + 1 === end && !isGiven(end)));
    const isStaff =
      above &&
      has("staff", words, start, colon) &&
      words.forms.slice(above.start, above.end).some((_, i) => isGiven(above.start + i));
    return isDetail || isStaff ? line : { start, end: colon };
  }
  if (isGiven(start)) return first > start && words.isPunctuation(first - 1) && !isGiven(first) ? last : undefined;
  const isBelowName = above && above.end - above.start < NAME && isGiven(above.start);
  return isBelowName && (isPost || !words.startsParagraph(start)) ? line : undefined;
}
