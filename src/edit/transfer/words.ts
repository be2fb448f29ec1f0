import type { Node } from "../../core/node.js";
import { commonRuns } from "./diff.js";

/** The first and the last word of the target that stand for a word of the source, by their places in the document. */
export type Cover = [first: number, last: number];

/** A difference of up to so many characters on each side is taken for another spelling, as "au" is of "à le". */
const RESPELLING = 8;

const ESCAPES: Record<string, string> = { lrb: "(", rrb: ")", lsb: "[", rsb: "]", lcb: "{", rcb: "}" };

/** Aligns two tokenizations of one text: by words where they agree, and by characters in between. */
export function alignWords(source: Node[], target: Node[]): (Cover | undefined)[] {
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
  let [i, j] = [0, 0];
  for (const { a, b, length } of commonRuns(from.map(encode), to.map(encode), 1)) {
    // Among words that are cut differently, one or two that agree may be the wrong ones.
    if (length < 3) continue;
    alignRange(i, a, j, b);
    for (let at = 0; at < length; at++) covers[a + at] = [b + at, b + at];
    [i, j] = [a + length, b + length];
  }
  alignRange(i, from.length, j, to.length);
  return covers;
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
    .replace(/[\s\p{Mn}\p{Cf}]/gu, "");
  return plain || lower;
}
