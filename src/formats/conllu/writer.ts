import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import { UdcorefError } from "../../core/errors.js";
import { EntityNumbering } from "../../core/numbering.js";
import { checkWritable } from "../writable.js";
import { declaredHeader, Header, NEWDOC, STANDARD_HEADER } from "./header.js";
import { formatNodes } from "./sentence.js";

/** Turns the documents of one output into CoNLL-U. What no block changed leaves as it came. */
export class ConlluWriter {
  #started = false;
  /** The header that holds in the output. */
  #header: Header | undefined;
  /** What each header of the input became, since the validator wants one header throughout a file. */
  readonly #rewritten = new Map<string, Header>();

  /** @param numbering Share one among writers whose new ids should run on from file to file. */
  constructor(private readonly numbering = new EntityNumbering()) {}

  /** The text of the next document. Entities that have no id get theirs. */
  format(document: Document): string {
    checkWritable(document);
    this.numbering.assign(document);
    const mentions = document.mentionsBySentence();
    const needed = neededFields(document);
    let source = document.header;
    let text = "";
    for (const sentence of document.sentences) {
      let { comments } = sentence;
      const at = comments.findLastIndex((comment) => declaredHeader(comment) !== undefined);
      if (at >= 0) {
        source = declaredHeader(comments[at]) as string;
        this.#header = this.#adapt(source, document, needed);
        if (this.#header.text !== source) comments = comments.with(at, `# global.Entity = ${this.#header.text}`);
      }
      if (sentence.index === 0) {
        const inherits = at < 0 && mentionsPrecedeHeader(document, mentions);
        const header = inherits ? this.#adapt(source, document, needed) : this.#header;
        comments = this.#open(document, comments, header?.text === this.#header?.text ? undefined : header);
        this.#header = header;
      }
      for (const comment of comments) text += `${comment}\n`;
      const header = this.#header ?? STANDARD;
      const lines = formatNodes(sentence, mentions[sentence.index], header, header.text === source);
      if (lines === undefined) throw new UdcorefError(INTERLEAVED, document.locate(sentence.nodes[0]));
      text += `${lines}\n`;
    }
    return text;
  }

  /** The header to write where the input had `source`. */
  #adapt(source: string | undefined, document: Document, needed: ReadonlySet<string>): Header {
    let header = source === undefined ? this.#header : (this.#rewritten.get(source) ?? new Header(source));
    // Coreference that was replaced owes nothing to the old header.
    if (!header?.fields.includes("eid") || (document.header === undefined && !header.isStandard)) header = STANDARD;
    header = header.including(needed);
    if (source !== undefined && document.header !== undefined) this.#rewritten.set(source, header);
    return header;
  }

  /** The comments of a document's first sentence, with the `# newdoc` and the header that it lacks. */
  #open(document: Document, comments: string[], header: Header | undefined): string[] {
    const lines = [...comments];
    let at = lines.findLastIndex((comment) => NEWDOC.exec(comment)?.slice(1).some(Boolean));
    if (at < 0) at = lines.findIndex((comment) => NEWDOC.test(comment));
    const newdoc = document.id === undefined ? "# newdoc" : `# newdoc id = ${document.id.replace(/[\r\n]+/g, " ")}`;
    if (at >= 0) {
      const [, id, bareId] = NEWDOC.exec(lines[at]) as RegExpExecArray;
      if (document.id !== undefined && document.id !== (id ?? bareId)?.trim()) lines[at] = newdoc;
    } else if (header || document.id !== undefined || (this.#started && !document.isContinuation)) {
      at = lines[0]?.includes("global.columns") ? 1 : 0;
      lines.splice(at, 0, newdoc);
    }
    if (header) lines.splice(at + 1, 0, `# global.Entity = ${header.text}`);
    this.#started = true;
    return lines;
  }
}

const INTERLEAVED =
  "two mentions of one entity interleave in this sentence, in a way that brackets cannot express. Put FixInterleaved before the writer.";

const STANDARD = new Header(STANDARD_HEADER);

function mentionsPrecedeHeader({ sentences }: Document, mentions: Mention[][]): boolean {
  const declaring = sentences.findIndex(({ comments }) => comments.some((line) => declaredHeader(line) !== undefined));
  return mentions.some((list, index) => list.length > 0 && (declaring < 0 || index < declaring));
}

/** The fields without which the document's mentions would lose something. */
function neededFields(document: Document): Set<string> {
  const needed = new Set<string>();
  for (const { type, mentions } of document.entities) {
    if (mentions.length > 0 && type) needed.add("etype");
    for (const { head, first, fields } of mentions) {
      if (head !== first) needed.add("head");
      for (const name in fields) needed.add(name);
    }
  }
  return needed;
}

/** Writes documents as the text of one CoNLL-U file. */
export function formatConllu(documents: Iterable<Document>): string {
  const writer = new ConlluWriter();
  return Array.from(documents, (document) => writer.format(document)).join("");
}
