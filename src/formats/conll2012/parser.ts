import { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { Sentence } from "../../core/sentence.js";
import { STANDARD_HEADER } from "../conllu/header.js";
import { quote } from "../faults.js";
import { LineParser, type ParseOptions } from "../parser.js";
import { Brackets } from "./brackets.js";
import { bracketColumn, guessLayout, isRow, type Layout, lacksIndex, namesOfColumns, splitCells } from "./columns.js";
import { documentId, entityId, prefixesOf } from "./ids.js";

export interface Conll2012Options extends ParseOptions {
  /** Left out, each document's first lines show it. */
  layout?: Layout;
}

const BOUNDARY = /^#\s*(begin|end)\s+document\b\s*(.*)$/is;
const NOT_CONLLU = "this is CoNLL-U, not CoNLL-2012. Read it with ReadCoNLLU.";

/** The lines from which a layout is guessed. */
const LOOKAHEAD = 100;

export class Conll2012Parser extends LineParser {
  #document: Document | undefined;
  /** What followed the `#begin document` that is open. */
  #heading: string | undefined;
  #headingLine = 0;
  #prefix = "";
  #layout: Layout | undefined;
  /** The lines that wait until the layout is known. */
  #held: { text: string; line: number }[] = [];
  #sentence: Sentence | undefined;
  #columns = 0;
  #speaker: string | undefined;
  #entities = new Map<string, Entity>();
  /** The document's first bracket outside the column that is read. Null once the warning was given. */
  #stray: { layout: Layout & { coref: number }; line: number } | undefined | null;
  readonly #brackets = new Brackets(
    (id, first, last, line) => this.#addMention(id, first, last, line),
    (message, line) => this.fault(message, line),
  );

  constructor(protected override readonly options: Conll2012Options = {}) {
    super(options);
  }

  protected parseLine(text: string): void {
    const boundary = BOUNDARY.exec(text.trim());
    if (boundary) {
      this.#closeDocument();
      this.#heading = boundary[1].toLowerCase() === "begin" ? boundary[2] : undefined;
      this.#headingLine = this.lineNumber;
    } else if (this.#layout) this.#addLine(text, this.#layout);
    else if (this.#held.length || text.trim()) {
      const mayBeRow = /^\s*[^#\s]|[-)]\s*$/.test(text);
      if (this.#held.push({ text, line: this.lineNumber }) >= LOOKAHEAD && mayBeRow) this.#release();
    }
  }

  protected override finish(): void {
    this.#release();
    if (this.#heading !== undefined)
      this.warn('the last document lacks its "#end document". See if the file was cut short.');
    this.#closeDocument();
  }

  #release(): void {
    if (!this.#held.length) return;
    const now = this.lineNumber;
    this.#layout = this.options.layout ?? guessLayout(this.#held.map(({ text }) => text));
    for (const { text, line } of this.#held.splice(0)) {
      this.lineNumber = line;
      this.#addLine(text, this.#layout);
    }
    this.lineNumber = now;
  }

  #addLine(text: string, layout: Layout): void {
    const line = text.trim();
    if (line === "") this.#endSentence();
    else if (line[0] !== "#" || isRow(text, layout, this.#sentence !== undefined)) this.#addWord(text, layout);
    else this.#checkComment(line);
  }

  #checkComment(line: string): void {
    if (!this.#heading && /^#\s*(newdoc|sent_id|global\.Entity)\b/.test(line)) this.fail(NOT_CONLLU);
  }

  #closeDocument(): void {
    this.#release();
    this.#endSentence();
    this.#brackets.finish();
    this.#layout = undefined;
    if (this.#heading !== undefined && !this.#document) this.#startDocument(false, this.#headingLine);
    this.#endDocument();
  }

  #addWord(line: string, layout: Layout): void {
    const cells = splitCells(line);
    if (!this.#document && !this.options.layout) this.#checkFormat(line, cells);
    const { form, lemma, upos, xpos, speaker, coref } = layout;
    if (!cells[form])
      this.fail(`this line has no word in column ${form + 1}. Add it, or see if the file was cut short.`);
    if (lacksIndex(cells, layout)) {
      const cause = `column ${form} numbers the words in other lines, but is ${quote(cells[form - 1])} here`;
      this.fail(`${cause}. Correct it, or name the columns with attributes=.`);
    }
    const cell = (index = -1) => (cells[index] && cells[index] !== "-" ? cells[index] : undefined);
    if (!this.#sentence) {
      this.#sentence = this.#startSentence();
      this.#sentence.line = this.lineNumber;
      this.#speaker = cell(speaker);
      this.#columns = cells.length;
    }
    // One column less may be an empty last one.
    if (cells.length < this.#columns - 1) {
      const cause = `this line has ${cells.length} columns where its sentence has ${this.#columns}`;
      this.fail(`${cause}. Write "-" in empty columns, or see if the file was cut short.`);
    }
    const node = this.#sentence.addWord({ form: cells[form], lemma: cell(lemma), upos: cell(upos), xpos: cell(xpos) });
    const last = cells.length - 1 > form ? cells[cells.length - 1] : "";
    const value = coref === undefined ? last : (cells[coref] ?? "");
    // Where the last column is empty, the one before it may hold the brackets of a parse or of a name.
    const isOtherColumn = value.includes("*") || (/\t\s?$/.test(line.slice(-2)) && !/\d/.test(value));
    if (/[()]/.test(value) && !isOtherColumn) this.#brackets.read(node, value, this.lineNumber);
    else if (coref === undefined && this.#stray === undefined && this.#entities.size === 0 && line.includes("(")) {
      const column = bracketColumn(cells, layout);
      if (column !== undefined) this.#stray = { layout: { ...layout, coref: column }, line: this.lineNumber };
    }
  }

  #warnOfStray(): void {
    if (!this.#stray) return;
    const { layout, line } = this.#stray;
    this.#stray = this.#entities.size > 0 ? undefined : null;
    if (this.#entities.size > 0) return;
    const cause = `column ${layout.coref + 1} looks like coreference, but only the last column is read, which has none`;
    this.warn(`${cause}. To read it, give ReadCoNLL2012 attributes=${namesOfColumns(layout)}`, line);
  }

  #checkFormat(line: string, cells: string[]): void {
    if (/^\s*\{\s*"/.test(line)) this.fail("this is JSON, not CoNLL-2012. Read it with ReadJSONL.");
    if (this.#heading !== undefined) return;
    if (cells.length === 10 && /^(1|1-\d+|0\.1)$/.test(cells[0]) && /^(\d+|_)$/.test(cells[6])) this.fail(NOT_CONLLU);
    if (!/^[-_*\d()|]+$/.test(cells[cells.length - 1]) && !line.includes("\t")) {
      this.fail(`${quote(line)} is not CoNLL-2012, which has coreference in its last column. For text, use ReadText.`);
    }
  }

  #startDocument(isCut: boolean, line?: number): Document {
    const document = Object.assign(new Document(), {
      source: this.at(line),
      header: STANDARD_HEADER,
      lacksHeads: true,
    });
    if (isCut) document.isContinuation = true;
    else {
      document.heading = this.#heading;
      document.id = documentId(this.#heading ?? "") || undefined;
      this.#prefix = prefixesOf(this.options.counter ?? this).next(document.id);
    }
    this.#document = document;
    return document;
  }

  #startSentence(): Sentence {
    const isFull = (this.#document?.sentences.length ?? 0) >= (this.options.sentencesPerDocument ?? Infinity);
    const isCut = isFull && this.#brackets.areClosed;
    if (isCut) this.#endDocument();
    const document = this.#document ?? this.#startDocument(isCut);
    const sentence = document.addSentence(new Sentence());
    if (sentence.index === 0 && !isCut) {
      const newdoc = document.id ? `# newdoc id = ${document.id}` : "# newdoc";
      sentence.comments.push(newdoc, `# global.Entity = ${STANDARD_HEADER}`);
    }
    return sentence;
  }

  #addMention(id: string, first: Node, last: Node, line: number): void {
    let entity = this.#entities.get(id);
    if (!entity) {
      entity = (this.#document as Document).addEntity(entityId(this.#prefix, id));
      this.#entities.set(id, entity);
    }
    const crosses = first.sentence !== last.sentence;
    if (crosses) this.warn(`mention ${id} crosses the end of its sentence, and is clipped there.`, line);
    const end = crosses ? first.sentence.nodes.length : last.index + 1;
    this.countMention(end - first.index);
    entity.addMention(first.sentence.nodes.slice(first.index, end));
  }

  #endSentence(): void {
    const sentence = this.#sentence;
    if (sentence) this.describe(sentence, this.#speaker);
    // A word's line is counted on from the sentence's comments, which this file does not have.
    if (sentence?.line) sentence.line -= sentence.comments.length;
    this.#sentence = undefined;
  }

  #endDocument(): void {
    if (!this.#document) return;
    this.#warnOfStray();
    this.#document.sortEntities();
    this.emit(this.#document);
    this.#document = undefined;
    this.#entities = new Map();
  }
}
