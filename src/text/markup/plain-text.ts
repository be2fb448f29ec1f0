import type { Markup, Turn } from "../../core/document.js";
import { type Extent, emptyStructure, ordered, overlapping, type Structure } from "../../core/structure.js";
import { chaptersOf } from "../structure/chapters.js";
import { addTemplateTags } from "../structure/templates.js";
import { toPlain } from "./offsets.js";

/** A source as a parser of its markup found it. */
export interface Parsed {
  markup: Markup;
  structure: Structure;
  /** With offsets into the plain text. */
  turns?: Turn[];
}

/** The white space that a browser collapses, unless it is a single space between words. */
const LAYOUT = /([ \t\r\n\f]{2,}|[\t\r\n\f]|^ | $)/;

/** Gathers what a reader sees of a source, and where each piece of it came from. */
export class PlainText {
  readonly #parts: string[] = [];
  readonly #pieces: Markup["pieces"] = [];
  #length = 0;
  /** What must stand before the next word: a space, a line break or a blank line, and its place in the source. */
  #gap?: { text: string; start: number; end: number };
  /** In a table, what stands before the next word instead: the end of a row, and the bars of cells. */
  #border = "";
  /** With offsets into the source, in any order. */
  readonly structure = emptyStructure();

  constructor(readonly source: string) {}

  /** That of what has been gathered. */
  get length(): number {
    return this.#length;
  }

  /** The last characters, unless a gap follows them. */
  get ending(): string {
    return this.#gap || this.#border ? "" : (this.#parts.at(-1)?.slice(-4) ?? "");
  }

  /** Adds a stretch of the source as it is. Its line breaks become spaces, unless they are to be kept. */
  copy(start: number, end: number, keep?: "lines"): void {
    let at = start;
    for (const [index, part] of this.source.slice(start, end).split(LAYOUT).entries()) {
      if (index % 2) this.space(keep && /[\r\n]/.test(part) ? "\n" : " ", at, at + part.length);
      else if (part) this.#add(part, at, at + part.length);
      at += part.length;
    }
  }

  /** Adds a stretch of the source with all its white space. */
  copyExactly(start: number, end: number): void {
    if (start < end) this.#add(this.source.slice(start, end), start, end);
  }

  /** Adds what a character reference or an escape stands for. */
  decode(text: string, start: number, end: number): void {
    if (/^[ \t\r\n\f]$/.test(text)) this.space(" ", start, end);
    else this.#add(text, start, end);
  }

  /** Parts two words. Gaps in a row count as the widest of them. One without a place stands for markup. */
  space(text: " " | "\n" | "\n\n", start = 0, end = start): void {
    const gap = this.#gap;
    if (!gap) this.#gap = { text, start, end };
    else {
      if (text.length > gap.text.length || gap.text === " ") gap.text = text;
      if (gap.start === gap.end) Object.assign(gap, { start, end });
      else if (start === gap.end) gap.end = end;
    }
  }

  startRow(isFirst: boolean): void {
    this.#border = isFirst || this.#border.startsWith("\n\n") ? "\n\n" : "\n";
  }

  /** Parts two cells of a row. */
  nextCell(): void {
    this.#border += this.#border ? "| " : " | ";
  }

  endTable(): void {
    this.#border = "";
    this.space("\n\n");
  }

  addCode(extent: Extent, kind: "block" | "inline"): void {
    const { blocks, verbatim, skipped, code } = this.structure;
    verbatim.push(extent);
    (kind === "block" ? skipped : code).push(extent);
    if (kind === "block") blocks.push({ ...extent, kind: "code" });
  }

  /** Its title is filled in at the end. */
  addHeading(extent: Extent, level: number): void {
    this.structure.headings.push({ ...extent, level, title: "" });
  }

  finish(format: Markup["format"]): Parsed {
    const markup = { format, plain: this.#parts.join(""), pieces: this.#pieces };
    const seen = (start: number, end: number) => markup.plain.slice(...toPlain(markup, [start, end]));
    const structure = addTemplateTags(this.source, ordered(this.structure), (at) => seen(at, at + 1) !== "");
    structure.headings = structure.headings.flatMap(({ start, end, level }) => {
      if (overlapping(structure.boilerplate, [start, end]).length > 0) return [];
      const marks = overlapping(structure.skipped, [start, end]);
      const parts = [...marks, { start: end }].map((mark, i) => seen(marks[i - 1]?.end ?? start, mark.start));
      const title = parts.join(" ").replace(/\s+/g, " ").trim();
      return title ? { start, end, level, title } : [];
    });
    structure.chapters = chaptersOf(structure.headings, this.source.length);
    return { markup, structure };
  }

  #add(text: string, start: number, end: number): void {
    const [gap, border] = [this.#gap, this.#border];
    [this.#gap, this.#border] = [undefined, ""];
    if (border) this.#append(this.#length > 0 ? border : border.trimStart(), start, start);
    else if (gap && this.#length > 0) this.#append(gap.text, gap.start, gap.text === "\n\n" ? gap.start : gap.end);
    this.#append(text, start, end);
  }

  #append(text: string, sourceStart: number, sourceEnd: number): void {
    const start = this.#length;
    this.#parts.push(text);
    this.#length += text.length;
    if (sourceStart === sourceEnd) return;
    const last = this.#pieces.at(-1);
    const isCopy = text.length === sourceEnd - sourceStart;
    const continues = isCopy && last?.[1] === start && last[3] === sourceStart && start - last[0] === last[3] - last[2];
    // A few references stand for two characters, which come one by one.
    if (last && (continues || sourceStart < last[3])) [last[1], last[3]] = [this.#length, sourceEnd];
    else this.#pieces.push([start, this.#length, sourceStart, sourceEnd]);
  }
}
