import { MAX_TEXT_LENGTH } from "../../text/sources/read.js";
import type { Range } from "../../text/surface.js";
import { Faults, quote } from "../faults.js";
import type { Standoff, StandoffOptions } from "../standoff/standoff.js";
import { type LayerReader, readLayer } from "./coreference.js";
import { chooseLayer, type Layer, type Row } from "./layers.js";
import { FORMAT, unescaped } from "./syntax.js";

/** Reads one document in WebAnno TSV 3. */
export class WebAnnoParser extends Faults {
  readonly #layers: Layer[] = [];
  #columns = 3;
  #reader?: LayerReader;
  #text = "";
  readonly #tokens: Range[] = [];
  readonly #sentences: { range: Range }[] = [];
  /** The `#Text=` lines of the sentence to come. */
  #pending: string[] = [];
  #current = { start: 0, text: "" };

  /** @param first The document's first line, and its number. */
  constructor(
    protected override readonly options: StandoffOptions,
    private readonly first: { content: string; line: number },
  ) {
    super(options);
    if (FORMAT.test(first.content.trimStart())) return;
    const remedy = 'Export it as WebAnno TSV 3, which starts with "#FORMAT=WebAnno TSV 3.3".';
    this.fail(`it starts with ${quote(first.content)}. ${remedy}`, first.line);
  }

  push(content: string, line: number): void {
    if (content.trim() === "") return;
    const [, kind, declaration] = /^#T_(SP|CH|RL)=(.*)/.exec(content) ?? [];
    if (kind) this.#declare(kind as Layer["kind"], declaration.trim());
    else if (content.startsWith("#Text=")) this.#pending.push(unescaped(content.slice("#Text=".length)));
    else if (content[0] !== "#") this.#addRow(this.#parseRow(content, line));
  }

  end(): Standoff {
    if (this.#pending.length > 0) this.fail("its last sentence has no tokens. See if it was written to its end.");
    return {
      source: this.at(this.first.line),
      text: this.#text,
      tokens: this.#tokens,
      sentences: this.#sentences,
      entities: this.#reader?.end() ?? [],
    };
  }

  #declare(kind: Layer["kind"], declaration: string): void {
    const [name, ...features] = declaration.split("|").filter(Boolean);
    this.#layers.push({ kind, name: name ?? "", features, column: this.#columns });
    this.#columns += features.length || 1;
  }

  #parseRow(content: string, line: number): Row {
    const cells = content
      .trimEnd()
      .split("\t")
      .map((cell) => cell.trim());
    // A token may hold tabs, which the format does not escape.
    if (cells.length > this.#columns) cells.splice(2, 0, cells.splice(2, cells.length - this.#columns + 1).join("\t"));
    const [, start, end] = /^(\d+)-(\d+)$/.exec(cells[1]) ?? [];
    if (!/^\d+-\d+(\.\d+)?$/.test(cells[0]) || !end || Number(start) > Number(end)) {
      this.fail(`${quote(content)} is not a token. Start it like "1-1\\t0-3\\tAnn", with tabs.`, line);
    }
    if (cells.length < this.#columns) {
      this.fail(`the header asks for ${this.#columns} columns, not ${cells.length}. Put _ in empty ones.`, line);
    }
    return { id: cells[0], start: Number(start), end: Number(end), cells, line };
  }

  #addRow(row: Row): void {
    if (this.#sentences.length === 0) {
      const layer = chooseLayer(this.#layers, this.options.layer, this);
      this.#reader = layer && readLayer(layer, this.#layers, this, this.options.relations);
    }
    if (this.#pending.length > 0 || this.#sentences.length === 0) this.#startSentence(row);
    const { start, end, cells, line } = row;
    const word = this.#current.text.slice(Math.max(0, start - this.#current.start), end - this.#current.start);
    // Some versions escape the token, and some do not.
    if (word.length !== end - start || ![cells[2], unescaped(cells[2])].some((own) => own.trim() === word.trim())) {
      const cause = `the offsets ${cells[1]} hold ${quote(word)} in the #Text= above, not ${quote(cells[2])}`;
      const remedy =
        cells[2] === cells[2].normalize()
          ? "Count UTF-16 code units from the start of the document, and keep to the header's columns."
          : "Its accents are decomposed: convert the file back to NFC.";
      this.fail(`${cause}. ${remedy}`, line);
    }
    if (!row.id.includes(".") && word.trim()) {
      if (start < (this.#tokens.at(-1)?.[1] ?? 0)) this.fail("this token overlaps the one before. Remove one.", line);
      this.#tokens.push([start, end]);
    }
    this.#reader?.push(row);
  }

  /** The format leaves out what stands between sentences, so that becomes white space of the same length. */
  #startSentence({ start, line }: Row): void {
    if (this.#pending.length === 0) this.fail("this sentence has no text. Put its #Text= line before it.", line);
    const gap = start - this.#text.length;
    if (gap < 0) {
      const cause = `this sentence starts at ${start}, but the one before it ends at ${this.#text.length}`;
      this.fail(`${cause}. Count offsets from the start of the document.`, line);
    }
    if (start > MAX_TEXT_LENGTH) {
      const limit = MAX_TEXT_LENGTH.toLocaleString("en");
      this.fail(`the text is longer than ${limit} characters. Divide it into several documents.`, line);
    }
    // White space at the end is what an editor or a spreadsheet added.
    this.#current = { start, text: this.#pending.join("\n").trimEnd() };
    this.#pending = [];
    this.#text += (gap === 2 ? "\n\n" : " ".repeat(gap)) + this.#current.text;
    this.#sentences.push({ range: [start, this.#text.length] });
  }
}
