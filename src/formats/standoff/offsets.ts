import type { Range } from "../../text/surface.js";
import { type Faults, quote } from "../faults.js";
import type { Mark, Standoff, Unit } from "./standoff.js";

export interface Counting {
  unit: Unit;
  /** What a line end counted for, if the text's were converted after the offsets were taken. */
  lineEnd?: 1 | 2;
  /** 1 if a byte order mark, which reading has removed, was counted. */
  first?: 1;
  /** Whether accents that now stand apart from their letters were not counted. */
  composed?: true;
}

/** Gives the place in the string for an offset; none for one outside the text. */
type Scale = (offset: number) => number | undefined;

export const ASTRAL = /[\u{10000}-\u{10ffff}]/u;

/** How far from its offsets a mention's words are looked for. */
const REACH = 2000;

/**
 * Turns a file's offsets into places in the string, and checks them against the words that the file quotes.
 * Those words also tell when the offsets were counted in the other unit, or in one of the `variants`.
 */
export function settleOffsets(standoff: Standoff, unit: Unit, variants: Partial<Counting>[], faults: Faults): void {
  const { text, entities } = standoff;
  const marks = entities.flatMap((entity) => entity.marks);
  const scale = findScale(text, marks, unit, variants);
  const convert = (range: Range): Range => [scale(range[0]) ?? text.length, scale(range[1]) ?? text.length];
  const settle = (mark: Mark): Mark[] => {
    const parts = fits(text, mark, scale) ? mark.parts.map(convert) : relocate(text, mark, scale, faults);
    return parts ? [{ ...mark, parts, head: mark.head && convert(mark.head) }] : [];
  };
  for (const entity of entities) entity.marks = entity.marks.flatMap(settle);
  standoff.sentences &&= standoff.sentences.map((sentence) => ({ ...sentence, range: convert(sentence.range) }));
  standoff.paragraphs &&= standoff.paragraphs.map(convert);
}

/**
 * The scale that the quoted words bear out: the first under which all of them fit. If some fit under none, they are
 * faults, and a scale counts only if all the others fit. Failing that, the offsets are taken as they are stated.
 */
function findScale(text: string, marks: Mark[], unit: Unit, variants: Partial<Counting>[]): Scale {
  const units: Unit[] = ASTRAL.test(text) ? [unit, unit === "utf-16" ? "code-points" : "utf-16"] : ["utf-16"];
  const quoted = marks.filter((mark) => mark.quoted !== undefined);
  const tried: { scale: Scale; fitting: Mark[] }[] = [];
  for (const counting of [{}, ...variants].flatMap((variant) => units.map((unit) => ({ unit, ...variant })))) {
    const scale = scaleOf(text, counting);
    const fitting = quoted.filter((mark) => fits(text, mark, scale));
    if (fitting.length === quoted.length) return scale;
    tried.push({ scale, fitting });
  }
  const sound = new Set(tried.flatMap(({ fitting }) => fitting)).size;
  return (tried.find(({ fitting }) => fitting.length === sound) ?? tried[0]).scale;
}

function scaleOf(text: string, { unit, lineEnd, first, composed }: Counting): Scale {
  if (unit === "utf-16" && !lineEnd && !first && !composed)
    return (offset) => (offset <= text.length ? offset : undefined);
  const places = first ? [0] : [];
  for (let at = 0; at < text.length; at++) {
    if (composed && /[\u0300-\u036f]/.test(text[at])) continue;
    places.push(at);
    if (unit === "code-points" && (text.codePointAt(at) as number) > 0xffff) at++;
    else if (lineEnd === 1 && text.startsWith("\r\n", at)) at++;
    else if (lineEnd === 2 && text[at] === "\n" && text[at - 1] !== "\r") places.push(at);
  }
  places.push(text.length);
  return (offset) => places[offset];
}

/** The words at a mention's offsets; none if they do not lie in the text. */
function wordsAt(text: string, { parts }: Mark, scale: Scale): string | undefined {
  if (parts.some(([start, end]) => start > end || scale(end) === undefined)) return undefined;
  return parts.map(([start, end]) => text.slice(scale(start), scale(end))).join(" ");
}

/** White space is ignored, as brat quotes a line break as a space. */
function fits(text: string, mark: Mark, scale: Scale): boolean {
  const words = wordsAt(text, mark, scale);
  if (words === undefined || mark.quoted === undefined || words === mark.quoted) return words !== undefined;
  const squeeze = (string: string) => string.replace(/\s+/g, "").normalize();
  return squeeze(words) === squeeze(mark.quoted);
}

/** Reports a mention that does not fit. A lenient reader moves it to its words, if they are near. */
function relocate(text: string, mark: Mark, scale: Scale, faults: Faults): Range[] | undefined {
  const { parts, quoted, line } = mark;
  const words = wordsAt(text, mark, scale);
  const offsets = `the offsets ${parts.map((part) => part.join("–")).join(", ")}`;
  const cause =
    words === undefined
      ? `${offsets} are not a span of the text`
      : `${offsets} hold ${quote(words)}, not ${quote(quoted)}`;
  const start = quoted && parts.length === 1 ? nearest(text, quoted, scale(parts[0][0]) ?? text.length) : undefined;
  if (quoted && start !== undefined && faults.isLenient) {
    faults.warn(`${cause}. Moved to the nearest ${quote(quoted)}.`, line);
    return [[start, start + quoted.length]];
  }
  const remedy = "Count from 0 up to just after the last character, and leave the text as it was annotated.";
  const hint = start === undefined ? undefined : "With lenient=1 the reader moves the mention to its words.";
  faults.fault(`${cause}. ${remedy}`, line, hint);
  return undefined;
}

/** Where `words` stand nearest to `place`, other than inside a word, as "he" does in "the". */
function nearest(text: string, words: string, place: number): number | undefined {
  for (let distance = 0; distance <= REACH; distance++) {
    for (const start of [place - distance, place + distance]) {
      if (start < 0 || !text.startsWith(words, start)) continue;
      if (!isInsideWord(text, start) && !isInsideWord(text, start + words.length)) return start;
    }
  }
  return undefined;
}

/** Only letters with case count, as other scripts often go without spaces. */
export function isInsideWord(text: string, place: number): boolean {
  return place > 0 && /^\p{LC}\p{Ll}$/u.test(text.slice(place - 1, place + 1));
}
