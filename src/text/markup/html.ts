import { Parser } from "htmlparser2";
import type { Markup } from "../../core/document.js";
import { wordSet } from "../../lang/words.js";
import { PlainText } from "./plain-text.js";

/** What they hold is code, or is not shown as text. */
const HIDDEN = wordSet(`script style template noscript pre code kbd samp tt var xmp listing textarea svg math iframe
  object canvas audio video rt rp noembed noframes`);

/** Their starts and ends are those of paragraphs. Any other element runs on in the line, as in a browser. */
const BLOCKS = wordSet(`address article aside blockquote body button caption center dd details dialog div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html label legend li main menu nav ol
  option p pre section select summary table tbody td textarea tfoot th thead title tr ul`);

/** Reads stretches of a source as HTML: all of a page, or the tags that a block of Markdown holds. */
export class HtmlReader {
  /** How many hidden elements are open. */
  #hidden = 0;
  #written = 0;
  /** From an offset in what was written to one in the source. */
  #shift = 0;
  readonly #text: PlainText;
  readonly #parser: Parser;

  constructor(text: PlainText) {
    this.#text = text;
    const handlers = {
      onopentagname: (name: string) => this.#pass(name, 1),
      onclosetag: (name: string) => this.#pass(name, -1),
      ontext: (data: string) => this.#addText(data),
    };
    // XHTML, as in e-books, writes `<script/>` and `<title/>`.
    this.#parser = new Parser(handlers, { recognizeSelfClosing: true });
  }

  get isHidden(): boolean {
    return this.#hidden > 0;
  }

  read(start: number, end: number): void {
    this.#shift = start - this.#written;
    this.#written += end - start;
    this.#parser.write(this.#text.source.slice(start, end));
  }

  end(): void {
    this.#parser.end();
  }

  #pass(name: string, depth: 1 | -1): void {
    if (BLOCKS.has(name)) this.#text.space("\n\n");
    else if (name === "br") this.#text.space("\n");
    // A reading over a word's characters does not part them.
    else if (name === "img" || (HIDDEN.has(name) && name !== "rt" && name !== "rp")) this.#text.space(" ");
    if (HIDDEN.has(name)) this.#hidden += depth;
  }

  #addText(data: string): void {
    if (this.isHidden) return;
    const { source } = this.#text;
    const end = this.#parser.endIndex + 1 + this.#shift;
    if (end > source.length) return;
    if (source.endsWith(data, end)) this.#text.copy(end - data.length, end);
    else if (data.length <= 2) this.#text.decode(data, source.lastIndexOf("&", end - 1), end);
  }
}

export function parseHtml(source: string): Markup {
  const text = new PlainText(source);
  const reader = new HtmlReader(text);
  reader.read(0, source.length);
  reader.end();
  return text.finish("html");
}
