import type { Markup } from "../../core/document.js";

/** The white space that a browser collapses, unless it is a single space between words. */
const LAYOUT = /([ \t\r\n\f]{2,}|[\t\r\n\f]|^ | $)/;

/** Gathers what a reader sees of a source, and where each piece of it came from. */
export class PlainText {
  readonly #parts: string[] = [];
  readonly #pieces: Markup["pieces"] = [];
  #length = 0;
  /** What must stand before the next word: a space, a line break or a blank line, and its place in the source. */
  #gap?: { text: string; start: number; end: number };

  constructor(readonly source: string) {}

  /** Adds a stretch of the source as it is. Its line breaks become spaces, unless they are to be kept. */
  copy(start: number, end: number, keep?: "lines"): void {
    let at = start;
    for (const [index, part] of this.source.slice(start, end).split(LAYOUT).entries()) {
      if (index % 2) this.space(keep && /[\r\n]/.test(part) ? "\n" : " ", at, at + part.length);
      else if (part) this.#add(part, at, at + part.length);
      at += part.length;
    }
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

  finish(format: Markup["format"]): Markup {
    return { format, plain: this.#parts.join(""), pieces: this.#pieces, skipped: [], code: [] };
  }

  #add(text: string, start: number, end: number): void {
    const gap = this.#gap;
    this.#gap = undefined;
    if (gap && this.#length > 0) this.#append(gap.text, gap.start, gap.text === "\n\n" ? gap.start : gap.end);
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
