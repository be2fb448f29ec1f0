import { getAttribute } from "../../core/attributes.js";
import { detached } from "../../core/detached.js";
import { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import { Sentence } from "../../core/sentence.js";
import { quote } from "../faults.js";
import { LineParser, type ParseOptions } from "../parser.js";
import { BracketDecoder } from "./decode.js";
import { declaredHeader, Header, NEWDOC, STANDARD_HEADER } from "./header.js";
import { addLine, checkSentence } from "./lines.js";

/** How many entity ids are remembered to warn of their reuse, so that memory does not grow with the corpus. */
const REMEMBERED_IDS = 100_000;

/** Brackets under another name than `Entity`, or the attribute of CorefUD before 1.0. */
const UNREAD = /(?:^|\|)( *(?:entity|coref\w*) *[=:](?= *\()|ClusterId(?:\[\d+\])?=)/i;

export class ConlluParser extends LineParser {
  #document: Document | undefined;
  #entities = new Map<string, Entity>();
  #sentence = new Sentence();
  #header: Header | undefined;
  /** Gone once the warning was given. */
  #earlierIds: Set<string> | undefined = new Set();
  #hasUnread = false;
  readonly #fail = (message: string, line?: number) => this.fail(message, line);
  readonly #decoder = new BracketDecoder(
    (id) => this.#entity(id),
    (message, node) => this.fault(message, node.sentence.lineOf(node)),
    (nodes) => this.countMention(nodes),
  );

  protected parseLine(raw: string): void {
    const sentence = this.#sentence;
    const isComment = raw[0] === "#";
    const line = trimEnd(raw, isComment);
    if (line === "") this.#endSentence();
    else if (isComment) this.#addComment(line);
    else {
      sentence.line ??= this.lineNumber - sentence.comments.length;
      addLine(sentence, line, this.#fail);
    }
  }

  protected override finish(): void {
    this.#endSentence();
    if (this.#sentence.comments.length > 0) {
      this.fail("the file ends with comments that no sentence follows. Remove them, or see if it was cut short.");
    }
    this.#endDocument();
  }

  #addComment(line: string): void {
    if (/^#\s*begin document\b/i.test(line) && !this.#document) {
      this.fail("this is CoNLL-2012, not CoNLL-U. Read it with ReadCoNLL2012.");
    }
    if (this.#sentence.line !== undefined) {
      this.fail("a comment stands inside a sentence. Put a blank line before it, or move it above the first word.");
    }
    const declared = declaredHeader(line);
    if (declared !== undefined && declared !== this.#header?.text) {
      this.#header = new Header(declared);
      if (!this.#header.fields.includes("eid")) {
        this.fault(`global.Entity names no id field. Write "# global.Entity = ${STANDARD_HEADER}".`);
      }
    }
    this.#sentence.comments.push(line);
  }

  #endSentence(): void {
    const sentence = this.#sentence;
    if (sentence.line === undefined) return;
    checkSentence(sentence, this.#fail);
    const document = this.#documentFor(sentence);
    document.addSentence(sentence);
    document.header ??= this.#header?.text;
    for (const node of sentence.nodes) {
      const { misc } = node;
      if (misc === "_") continue;
      const value = getAttribute(misc, "Entity");
      if (value === undefined) {
        if (!this.#hasUnread && UNREAD.test(misc)) this.#warnOfUnread(misc, sentence.lineOf(node));
        continue;
      }
      if (!this.#header) {
        const remedy = `Add "# global.Entity = ${STANDARD_HEADER}" above the first sentence.`;
        this.fault(`Entity= comes before any header that names its fields. ${remedy}`, sentence.lineOf(node));
        this.#header = new Header(STANDARD_HEADER);
      }
      this.#decoder.read(node, value, this.#header);
    }
    this.#decoder.finish();
    this.#sentence = new Sentence();
  }

  #warnOfUnread(misc: string, line?: number): void {
    this.#hasUnread = true;
    const cause = `${quote(UNREAD.exec(misc)?.[1])} in MISC is not read as coreference`;
    this.warn(`${cause}. If it is that, write it as in "Entity=(e1)", with just these capitals.`, line);
  }

  #documentFor(sentence: Sentence): Document {
    let newdoc: RegExpExecArray | null = null;
    for (const comment of sentence.comments) {
      const found = NEWDOC.exec(comment);
      if (!found || (newdoc && !(found[1] ?? found[2]))) continue;
      const empty = newdoc?.[1] ?? newdoc?.[2];
      if (empty && found[0] !== newdoc?.[0]) this.warn(`document ${empty.trim()} has no sentences.`, sentence.line);
      newdoc = found;
    }
    if (this.#document && !newdoc && this.#document.sentences.length !== this.options.sentencesPerDocument) {
      return this.#document;
    }
    const isContinuation = this.#document && !newdoc;
    this.#endDocument();
    this.#document = new Document();
    if (isContinuation) this.#document.isContinuation = true;
    this.#document.id = (newdoc?.[1] ?? newdoc?.[2])?.trim() || undefined;
    this.#document.source = this.at(sentence.line);
    return this.#document;
  }

  #entity(id: string): Entity {
    let entity = this.#entities.get(id);
    if (!entity) {
      entity = (this.#document as Document).addEntity(id);
      this.#entities.set(id, entity);
    }
    return entity;
  }

  #endDocument(): void {
    const document = this.#document;
    if (!document) return;
    document.sortEntities();
    if (this.options.warn && !this.options.sentencesPerDocument && !this.#header?.isLocal) this.#warnOfReusedId();
    this.emit(document);
    this.#document = undefined;
    this.#entities = new Map();
  }

  #warnOfReusedId(): void {
    for (const [id, { mentions }] of this.#entities) {
      if (!this.#earlierIds) return;
      if (this.#earlierIds.has(id)) {
        const { sentence, first } = mentions[0];
        const message = `entity ${id} also occurs in an earlier document, and counts as another entity here`;
        this.warn(`${message}. IndexClusters makes ids unique.`, sentence.lineOf(first));
        this.#earlierIds = undefined;
      } else if (this.#earlierIds.size < REMEMBERED_IDS) {
        this.#earlierIds.add(detached(id));
      }
    }
  }
}

/** Drops the tabs and carriage returns that editors leave at the end of a line, and spaces unless it is a comment. */
function trimEnd(line: string, isComment: boolean): string {
  let end = line.length;
  for (; end > 0; end--) {
    const code = line.charCodeAt(end - 1);
    if (code !== 9 && code !== 13 && (code !== 32 || isComment)) break;
  }
  return end === line.length ? line : line.slice(0, end);
}

/** Parses CoNLL-U text. Malformed input throws a `UdcorefError` that gives the line. */
export function parseConllu(text: string, options?: ParseOptions): Document[] {
  return new ConlluParser(options).parse(text);
}
