import { Parser } from "htmlparser2";
import type { Attributes, Setting } from "./boilerplate.js";
import { OpenElements } from "./html-elements.js";
import { type Parsed, PlainText } from "./plain-text.js";
import { scriptClassesOf } from "./scripts.js";

/** Reads stretches of a source as HTML: all of a page, or the tags that a block of Markdown holds. */
export class HtmlReader {
  readonly elements: OpenElements;
  /** Where the last stretch ends, once that is known. */
  #end?: number;
  #written = 0;
  /** From an offset in what was written to one in the source. */
  #shift = 0;
  readonly #source: string;
  readonly #parser: Parser;

  constructor(text: PlainText, scriptClasses?: Map<string, "sup" | "sub">, setting?: Setting) {
    this.elements = new OpenElements(text, scriptClasses, setting);
    this.#source = text.source;
    const handlers = {
      onopentag: (name: string, attributes: Attributes) => this.#enter(name, attributes),
      onclosetag: (name: string, isImplied: boolean) => this.#leave(name, isImplied),
      ontext: (data: string) => this.#addText(data),
    };
    // XHTML, as in e-books, writes `<script/>` and `<title/>`.
    this.#parser = new Parser(handlers, { recognizeSelfClosing: true });
  }

  read(start: number, end: number): void {
    this.#shift = start - this.#written;
    this.#written += end - start;
    this.#parser.write(this.#source.slice(start, end));
  }

  /** Closes what is still open, at a place in the source. */
  end(at: number): void {
    this.#end = at;
    this.#parser.end();
    while (this.elements.current) this.elements.leave(at);
  }

  #enter(name: string, attributes: Attributes): void {
    const { startIndex, endIndex } = this.#parser;
    this.elements.enter(name, attributes, startIndex + this.#shift, endIndex + 1 + this.#shift);
  }

  #leave(name: string, isImplied: boolean): void {
    // A tag that the end of the source cut off has not been opened.
    if (this.elements.current !== name) return;
    const { startIndex, endIndex } = this.#parser;
    this.elements.leave(this.#end ?? (isImplied ? startIndex : endIndex + 1) + this.#shift);
  }

  #addText(data: string): void {
    const source = this.#source;
    const end = this.#parser.endIndex + 1 + this.#shift;
    if (end > source.length || this.elements.isHidden) return;
    if (source.endsWith(data, end)) this.elements.copy(end - data.length, end);
    else if (data.length <= 2) this.elements.decode(data, source.lastIndexOf("&", end - 1), end);
  }
}

/** @param css That of the style sheets which the page links to. */
export function parseHtml(source: string, css = "", kind?: "book"): Parsed & Pick<OpenElements, "anchors"> {
  const text = new PlainText(source);
  const sheets = Array.from(source.matchAll(/<style[^<>]*>([^<]*)/gi), ([, sheet]) => sheet);
  const setting = kind ?? (/<main[\s>]|\srole=["']?main\b/i.test(source) ? "frame" : "page");
  const reader = new HtmlReader(text, scriptClassesOf([css, ...sheets].join("}")), setting);
  reader.read(0, source.length);
  reader.end(source.length);
  return { ...text.finish("html"), anchors: reader.elements.anchors };
}
