import { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { Sentence } from "../../core/sentence.js";
import { STANDARD_HEADER } from "../conllu/header.js";
import { LineParser, type ParseOptions, quote } from "../parser.js";
import { guessLayout, type Layout, splitCells } from "./columns.js";

export interface Conll2012Options extends ParseOptions {
  /** Left out, each document's first word shows it. */
  layout?: Layout;
}

const BEGIN = /^#\s*begin document\b\s*(.*?)(?:;?\s*part\s+(\d+))?;?$/is;
const BRACKET = /\|?(\()?([^()|\s]+)(\))?/y;
const NOT_CONLLU = "this is CoNLL-U, not CoNLL-2012. Read it with ReadCoNLLU.";

export class Conll2012Parser extends LineParser {
  #document: Document | undefined;
  #name: string | undefined;
  #documents = 0;
  #layout: Layout | undefined;
  #sentence: Sentence | undefined;
  #columns = 0;
  #speaker: string | undefined;
  #entities = new Map<string, Entity>();
  #open = new Map<string, { node: Node; line: number }[]>();

  constructor(protected override readonly options: Conll2012Options = {}) {
    super(options);
  }

  protected parseLine(raw: string): void {
    const line = raw.trim();
    if (line === "") this.#endSentence();
    else if (line[0] !== "#" || (this.#layout?.form === 0 && /^#\s+[-_(\d]\S*$/.test(line))) this.#addWord(raw);
    else if (/^#\s*(begin|end) document\b/i.test(line)) {
      this.#closeDocument();
      const begin = BEGIN.exec(line.replace(/\s+/g, " "));
      this.#name = begin ? documentId(begin[1], Number(begin[2] ?? 0)) : undefined;
    } else if (!this.#name && /^#\s*(newdoc|sent_id|global\.Entity)\b/.test(line)) this.fail(NOT_CONLLU);
  }

  protected override finish(): void {
    if (this.#name !== undefined)
      this.warn('the last document lacks its "#end document". See if the file was cut short.');
    this.#closeDocument();
  }

  #closeDocument(): void {
    this.#endSentence();
    for (const [id, opened] of this.#open) {
      for (const { line } of opened) {
        this.fault(
          `mention ${id} opens here and is still open at the end of the document. Close it with "${id})".`,
          line,
        );
      }
    }
    this.#open.clear();
    this.#layout = undefined;
    this.#endDocument();
  }

  #addWord(line: string): void {
    const cells = splitCells(line);
    this.#layout ??= this.options.layout ?? this.#guessLayout(line, cells);
    const { form, lemma, upos, xpos, speaker, coref } = this.#layout;
    if (!cells[form])
      this.fail(`this line has no word in column ${form + 1}. Add it, or see if the file was cut short.`);
    const cell = (index = -1) => (cells[index] && cells[index] !== "-" ? cells[index] : undefined);
    if (!this.#sentence) {
      this.#sentence = this.#startSentence();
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
    if (/[()]/.test(value) && !isOtherColumn) this.#readBrackets(node, value);
  }

  #guessLayout(line: string, cells: string[]): Layout {
    if (line.trimStart()[0] === "{") this.fail("this is JSON, not CoNLL-2012. Read it with ReadJSONL.");
    const layout = guessLayout(cells);
    if (this.#name !== undefined) return layout;
    if (cells.length === 10 && /^(1|1-\d+|0\.1)$/.test(cells[0]) && /^(\d+|_)$/.test(cells[6])) this.fail(NOT_CONLLU);
    if (!/^[-_*\d()|]+$/.test(cells[cells.length - 1]) && !line.includes("\t")) {
      this.fail(`${quote(line)} is not CoNLL-2012, which has coreference in its last column. For text, use ReadText.`);
    }
    return layout;
  }

  #startSentence(): Sentence {
    const isFull = this.#document && this.#document.sentences.length >= (this.options.sentencesPerDocument ?? Infinity);
    const isCut = isFull && [...this.#open.values()].every((opened) => opened.length === 0);
    if (isCut) this.#endDocument();
    if (!this.#document) {
      this.#documents++;
      this.#document = new Document();
      this.#document.source = this.at();
      this.#document.header = STANDARD_HEADER;
      if (isCut) this.#document.isContinuation = true;
      else this.#document.id = this.#name || undefined;
    }
    const sentence = this.#document.addSentence(new Sentence());
    if (sentence.index === 0 && !isCut) {
      sentence.comments.push(
        this.#name ? `# newdoc id = ${this.#name}` : "# newdoc",
        `# global.Entity = ${STANDARD_HEADER}`,
      );
    }
    return sentence;
  }

  #readBrackets(node: Node, value: string): void {
    for (let at = 0; at < value.length; ) {
      BRACKET.lastIndex = at;
      const match = BRACKET.exec(value);
      if (!match) {
        this.fault(`the coreference ${quote(value)} is not a row of brackets. Write them as "(1", "1)" or "(1)|(2".`);
        return;
      }
      at = BRACKET.lastIndex;
      const [, opens, id, closes] = match;
      if (opens && closes) this.#addMention(id, node, node);
      else if (closes) this.#close(id, node);
      else if (opens) {
        const opened = this.#open.get(id) ?? [];
        opened.push({ node, line: this.lineNumber });
        this.#open.set(id, opened);
      }
    }
  }

  #close(id: string, node: Node): void {
    const opened = this.#open.get(id)?.pop();
    if (!opened) {
      this.fault(`mention ${id} closes here but was not opened. Open it with "(${id}", or remove the bracket.`);
      return;
    }
    const { nodes } = opened.node.sentence;
    const crosses = opened.node.sentence !== node.sentence;
    if (crosses) this.warn(`mention ${id} crosses the end of its sentence, and is clipped there.`, opened.line);
    this.#addMention(id, opened.node, crosses ? nodes[nodes.length - 1] : node);
  }

  #addMention(id: string, first: Node, last: Node): void {
    let entity = this.#entities.get(id);
    if (!entity) {
      entity = (this.#document as Document).addEntity(entityId(this.#name || `d${this.#documents}`, id));
      this.#entities.set(id, entity);
    }
    this.countMention(last.index + 1 - first.index);
    entity.addMention(first.sentence.nodes.slice(first.index, last.index + 1));
  }

  #endSentence(): void {
    if (this.#sentence) this.describe(this.#sentence, this.#speaker);
    this.#sentence = undefined;
  }

  #endDocument(): void {
    if (!this.#document) return;
    this.#document.sortEntities();
    this.emit(this.#document);
    this.#document = undefined;
    this.#entities = new Map();
  }
}

function documentId(name: string, part: number): string {
  const bare = name.replace(/^\((.*)\)$/, "$1");
  return part === 0 ? bare : `${bare}_part${part}`;
}

/** Udapi's way to make ids unique in a corpus. */
function entityId(document: string, id: string): string {
  const reserved = /[-=|,<:\s()[\]]/g;
  return `${document.replace(reserved, "")}_e${id.replace(reserved, (char) => `.${char.charCodeAt(0)}.`)}`;
}
