import type { Node } from "../../core/node.js";
import { commonRuns, keptItems } from "./diff.js";

/** The first and the last word of the target that stand for a word of the source, by their places in the document. */
export type Cover = [first: number, last: number];

/** A difference of up to so many characters on each side is taken for another spelling, as "au" is of "à le". */
const RESPELLING = 8;

/** In a copy, so many words between equal ones are taken to stand for each other, however they are spelled. */
const REPLACED = 3;

const ESCAPES: Record<string, string> = { lrb: "(", rrb: ")", lsb: "[", rsb: "]", lcb: "{", rcb: "}" };

/** The most pairs of words that are compared between two runs. Beyond it, the texts have little in common there. */
const EDITED = 250_000;

/**
 * Aligns two tokenizations of one text: by words where they agree, and by characters in between.
 * @param isCopy Whether the source is a faulty copy of the target's own tokens, so that even a lone equal word is trusted.
 */
export function alignWords(source: Node[], target: Node[], isCopy = false): (Cover | undefined)[] {
  const covers = new Array<Cover | undefined>(source.length).fill(undefined);
  const [from, to] = [source, target].map((words) => words.map(({ form }) => normalize(form)));
  const alignRange = (i: number, iEnd: number, j: number, jEnd: number) => {
    if (i === iEnd || j === jEnd) return;
    for (const [at, cover] of alignCharacters(from.slice(i, iEnd), to.slice(j, jEnd)).entries()) {
      covers[i + at] = cover && [j + cover[0], j + cover[1]];
    }
  };
  if (from.join("") === to.join("")) {
    alignRange(0, from.length, 0, to.length);
    return covers;
  }
  const codes = new Map<string, number>();
  const encode = (form: string) => codes.get(form) ?? codes.set(form, codes.size).size - 1;
  const [fromCodes, toCodes] = [from.map(encode), to.map(encode)];
  const alignEdits = (start: number, iEnd: number, toStart: number, jEnd: number) => {
    const isShort = (iEnd - start) * (jEnd - toStart) <= EDITED;
    const kept = isShort ? keptItems(fromCodes.slice(start, iEnd), toCodes.slice(toStart, jEnd)) : [];
    let [i, j] = [start, toStart];
    for (const [a, b] of [...kept.map(([a, b]) => [start + a, toStart + b]), [iEnd, jEnd]]) {
      const isReplaced = a - i === b - j && a - i <= REPLACED && from.slice(i, a).join("") !== to.slice(j, b).join("");
      if (isReplaced) for (let at = 0; at < a - i; at++) covers[i + at] = [j + at, j + at];
      else alignRange(i, a, j, b);
      if (a < iEnd) covers[a] = [b, b];
      [i, j] = [a + 1, b + 1];
    }
  };
  const alignGap = isCopy ? alignEdits : alignRange;
  let [i, j] = [0, 0];
  for (const { a, b, length } of commonRuns(fromCodes, toCodes, isCopy ? 3 : 1)) {
    // Among words that are cut differently, one or two that agree may be the wrong ones.
    if (length < 3) continue;
    alignGap(i, a, j, b);
    for (let at = 0; at < length; at++) covers[a + at] = [b + at, b + at];
    [i, j] = [a + length, b + length];
  }
  alignGap(i, from.length, j, to.length);
  if (isCopy) coverRepeats(fromCodes, covers);
  return covers;
}

/** Words that are said twice in a row may have their brackets on either copy, so both stand for the target's. */
function coverRepeats(words: number[], covers: (Cover | undefined)[]): void {
  for (let start = 0, end = 0; start < words.length; start = ++end) {
    while (end < words.length && !covers[end]) end++;
    const left = words.slice(start, end);
    const twin = [start - left.length, end].find((from) => left.every((word, at) => word === words[from + at]));
    if (twin !== undefined) covers.copyWithin(start, twin, twin + left.length);
    else if (words[start] === words[start - 1]) covers[start] = covers[start - 1];
  }
}

function alignCharacters(from: string[], to: string[]): (Cover | undefined)[] {
  const [a, b] = [spell(from), spell(to)];
  const covers = from.map((): Cover | undefined => undefined);
  const placed = from.map(() => 0);
  const place = (char: number, first: number, last: number) => {
    const word = a.owners[char];
    covers[word] = [covers[word]?.[0] ?? b.owners[first], b.owners[last]];
    placed[word]++;
  };
  let [i, j] = [0, 0];
  for (const run of [...commonRuns(a.chars, b.chars, 3), { a: a.chars.length, b: b.chars.length, length: 0 }]) {
    const [lost, gained] = [run.a - i, run.b - j];
    if (Math.max(lost, gained) <= RESPELLING) {
      for (let at = 0; at < lost; at++) {
        if (gained === 0) placed[a.owners[i + at]]++;
        else place(i + at, j + Math.floor((at * gained) / lost), j + Math.ceil(((at + 1) * gained) / lost) - 1);
      }
    }
    for (let at = 0; at < run.length; at++) place(run.a + at, run.b + at, run.b + at);
    [i, j] = [run.a + run.length, run.b + run.length];
  }
  return covers.map((cover, word) => (2 * placed[word] >= from[word].length ? cover : undefined));
}

/** The characters of some words, and the word to which each belongs. */
function spell(words: string[]): { chars: Uint16Array; owners: Int32Array } {
  const text = words.join("");
  const chars = new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
  const owners = new Int32Array(text.length);
  let start = 0;
  for (const [word, { length }] of words.entries()) {
    owners.fill(word, start, start + length);
    start += length;
  }
  return { chars, owners };
}

/** Without what tokenizers and treebanks change: case, accents, spaces, the shape of quotes, the escapes of brackets. */
function normalize(form: string): string {
  const lower = form.toLowerCase();
  if (/^[a-z0-9,.]+$/.test(lower)) return lower;
  const plain = lower
    .normalize("NFKD")
    .replace(/-([lr][rsc]b)-/g, (_, name) => ESCAPES[name])
    .replace(/``|''|[“”„«»]/g, '"')
    .replace(/[`‘’]/g, "'")
    .replace(/[\s_\p{Mn}\p{Cf}]/gu, "");
  return plain || lower;
}
