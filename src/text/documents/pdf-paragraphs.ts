/** Joins the lines of a PDF's pages into paragraphs and headings. */
import { emptyStructure } from "../../core/structure.js";
import { withoutBreaksInWords } from "../splitting/hyphenation.js";
import { chaptersOf } from "../structure/chapters.js";
import type { Extracted } from "./extracted.js";

/** In points, from the page's top left corner. */
export interface Line {
  text: string;
  left: number;
  right: number;
  /** Of its baseline. */
  y: number;
  size: number;
  page: number;
  /** Whether it stands as near the top or the bottom of the paper as a running head does. */
  isInMargin: boolean;
  /** A table's row has wide gaps, in whose places the text has bars. Code is set in type of one width. */
  kind?: "row" | "code";
  /** The widths of a row's gaps. */
  gaps?: number[];
}

const BULLET = /^(?:[•◦▪‣·*\uf0b7-]|\d{1,2}[.)]|[⁰¹²³⁴-⁹]+)\s/;
const FINISHED = /[\p{STerm}:][\p{Pe}\p{Pf}"'⁰¹²³⁴-⁹]*$/u;
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\u3000-\u303f\uff00-\uffef]/u;
/** In characters. Larger type that goes on for longer is a lead or a quotation. */
const LONGEST_HEADING = 150;

/** A title without its number, spaces and letter case. */
export const titleKey = (title: string) => title.toLowerCase().replace(/^[\d.\s]+|[^\p{L}\d]/gu, "");

/** The value that most of the text has. */
function commonest(values: [value: number, weight: number][]): number {
  const weights = new Map<number, number>();
  for (const [value, weight] of values) weights.set(value, (weights.get(value) ?? 0) + weight);
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

const rounded = (size: number) => Math.round(size * 2) / 2;

export const bodySizeOf = (lines: Line[]) => commonest(lines.map(({ size, text }) => [rounded(size), text.length]));

/** @param levels Those of the bookmarks, by `titleKey`. Other headings are known by their larger type. */
export function flow(pages: Line[][], levels: Map<string, number>): Extracted {
  const body = bodySizeOf(pages.flat());
  const paragraphs = paragraphsOf(withoutTypescript(pages.flat()), body);
  const spell = (lines: Line[]) => lines.map(({ text }) => text).join(" ");
  const isLarge = (lines: Line[]) =>
    lines[0].size > 1.12 * body && spell(lines).length <= LONGEST_HEADING && /\p{L}/u.test(spell(lines));
  const sizes = [...new Set(paragraphs.filter(isLarge).map(([{ size }]) => rounded(size)))].sort((a, b) => b - a);
  // With the whole text at hand, a broken word can be told from a compound.
  const mended = withoutBreaksInWords(paragraphs.map((lines) => lines.map(({ text }) => text).join("\n")).join("\n\n"));

  const structure = emptyStructure();
  let [text, read] = ["", 0];
  for (const lines of paragraphs) {
    const start = text.length;
    for (const [index, line] of lines.entries()) {
      const next = lines[index + 1];
      const piece = mended.slice(read, read + line.text.length + 1).replaceAll("\u00ad", "");
      read += line.text.length + (next ? 1 : 2);
      if (structure.pages.at(-1)?.number !== line.page)
        structure.pages.push({ start: text.length, end: text.length, number: line.page });
      const words = piece.replace(/\n$/, "");
      if (line.kind === "row")
        structure.blocks.push({ start: text.length, end: text.length + words.length, kind: "row" });
      text += words;
      structure.pages[structure.pages.length - 1].end = text.length;
      const isJoined = words === piece || /\S[-‐—/]$/.test(words) || UNSPACED.test(words.slice(-1));
      if (next && (line.kind || !isJoined)) text += line.kind ? "\n" : " ";
    }
    if (lines[0].kind === "code") structure.blocks.push({ start, end: text.length, kind: "code" });
    const title = text.slice(start);
    const bookmarked = title.length <= LONGEST_HEADING && !/\.{4}/.test(title) && levels.get(titleKey(title));
    const level = bookmarked || (isLarge(lines) && levels.size === 0 ? sizes.indexOf(rounded(lines[0].size)) + 1 : 0);
    if (level && lines[0].size > 0.95 * body) structure.headings.push({ start, end: text.length, level, title });
    text += "\n\n";
  }
  structure.verbatim = structure.blocks.filter(({ kind }) => kind === "code").map(({ start, end }) => ({ start, end }));
  structure.chapters = chaptersOf(structure.headings, text.length - 1);
  return { text: text.slice(0, -1), structure };
}

/** Where much of the text is in type of one width, as in a screenplay or a court's record, that is no code. */
function withoutTypescript(lines: Line[]): Line[] {
  const isTyped = lines.filter(({ kind }) => kind === "code").length > lines.length / 2;
  return isTyped ? lines.map((line) => (line.kind === "code" ? { ...line, kind: undefined } : line)) : lines;
}

function paragraphsOf(lines: Line[], body: number): Line[][] {
  const steps = lines
    .slice(1)
    .map((line, i): [number, number] => [Math.round(line.y - lines[i].y), lines[i].text.length]);
  const pitch = commonest(steps.filter(([step]) => step > body / 2)) / body;
  const paragraphs: Line[][] = [];
  /** A paragraph that a page's end has cut, and that its footnotes must not part from its rest. */
  let cut: Line[] | undefined;
  let current: Line[] | undefined;
  for (const [index, line] of lines.entries()) {
    const before = lines[index - 1];
    if (!current || startsParagraph(before, line, lines.slice(Math.max(0, index - 6), index + 5), pitch)) {
      const isNote = line.size < 0.95 * body;
      if (current && isNote && before.size >= 0.95 * body) cut = FINISHED.test(before.text) ? undefined : current;
      const goesOn = cut && !isNote && line.page === before.page + 1 && rounded(line.size) === body;
      current = goesOn && cut ? cut : [];
      if (current !== cut) paragraphs.push(current);
      if (!isNote) cut = undefined;
    }
    current.push(line);
  }
  return paragraphs;
}

/**
 * @param around The lines nearby, which show the width of the column.
 * @param pitch The usual step from line to line, for type of one point.
 */
function startsParagraph(before: Line, line: Line, around: Line[], pitch: number): boolean {
  const { size } = before;
  const step = line.y - before.y;
  const isBelow = line.page === before.page && step > 0;
  if (line.kind || before.kind) return line.kind !== before.kind;
  if (Math.abs(line.size - size) > 0.08 * size || (isBelow && step > 1.25 * pitch * size)) return true;
  const isFinished = FINISHED.test(before.text);
  if (BULLET.test(line.text) && (isFinished || !/^[\d-]/.test(line.text))) return true;
  if (!isFinished && /^\p{Ll}/u.test(line.text)) return false;
  if (isBelow && isFinished && line.left - before.left > 0.8 * size) return true;
  const column = around.filter((other) => Math.abs(other.left - before.left) < 4 * size && other.page === before.page);
  const room = Math.max(...column.map(({ right }) => right)) - before.right;
  const firstWord = ((line.right - line.left) * (line.text.split(" ", 1)[0].length + 1)) / line.text.length;
  // A line that leaves room for the next word was ended on purpose.
  return room > (UNSPACED.test(line.text[0]) ? size : 1.3 * firstWord) + size;
}
