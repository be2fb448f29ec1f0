import { nameOf, withAttribute } from "../../core/attributes.js";
import { detached } from "../../core/detached.js";
import type { Document } from "../../core/document.js";
import { UdcorefError } from "../../core/errors.js";
import type { Sentence } from "../../core/sentence.js";
import { encodeBrackets } from "../../formats/conllu/encode.js";
import { declareHeader, Header, NEWDOC, STANDARD_HEADER } from "../../formats/conllu/header.js";
import { keepingLinks } from "../edit/links.js";
import { fixInterleaved, mergeSameSpan } from "../edit/spans.js";
import { ATTRIBUTES } from "./checker.js";
import { mendFields, standardized } from "./mend-fields.js";
import { mendLinks } from "./mend-links.js";
import { adviceOn } from "./rules.js";
import { Validator } from "./validator.js";

const CROSSING = { same_entity_only: true, crossing_only: true, both_discontinuous: false, nested_same_subspan: false };

/** Mends what Validate finds, each input file on its own. A document without faults stays as it is. */
export class Repairer {
  readonly #validator = new Validator();
  #file: string | undefined;
  /** The one header of this file. */
  #header: Header | undefined;
  /** The ids of its earlier documents. */
  readonly #ids = new Set<string>();
  #documents = 0;

  /** @param warn Hears of each fault, and of what was done about it. */
  constructor(private readonly warn: (message: string) => void) {}

  repair(document: Document): void {
    if (this.#file !== document.source?.file) this.#startFile(document.source?.file);
    this.#documents++;
    const read = document.header === undefined ? undefined : new Header(document.header);
    if (read && !read.fields.includes("eid")) {
      const cause = "global.Entity names no id field, so the brackets cannot be read";
      throw new UdcorefError(`${cause}. Name their fields, as in "${STANDARD_HEADER}".`, document.source);
    }
    const findings = this.#validator.check(document).filter(({ rule }) => adviceOn(rule).repair);
    for (const { rule, message } of findings) this.warn(`${message} ${adviceOn(rule).repair}`);
    if (read || findings.length > 0) this.#header ??= standardized(read ?? new Header(STANDARD_HEADER));

    const header = this.#header;
    if (header && (findings.length > 0 || (read && read.text !== header.text))) {
      for (const sentence of document.sentences) dropStrayStatements(sentence);
      mendLinks(document, this.#ids, this.warn);
      mergeSameSpan(document, false, () => {});
      fixInterleaved(document, CROSSING);
      this.#mendIds(document, read?.isLocal);
      mendFields(document, header, this.warn);
      declareHeader(document, header.text);
      if (findings.some(({ rule }) => rule === "entity-without-global-entity"))
        addHeader(document.sentences[0], header);
      rewriteBrackets(document, header);
    }
    for (const { id } of document.entities) if (id) this.#ids.add(detached(id));
  }

  #startFile(file: string | undefined): void {
    this.#file = file;
    this.#header = undefined;
    this.#ids.clear();
    this.#documents = 0;
  }

  /** An id that restarts in each document, or that is taken, gets the document's number before it, as in Udapi. */
  #mendIds(document: Document, areLocal = false): void {
    const own = new Set(document.entities.map(({ id }) => id));
    keepingLinks(document, () => {
      for (const entity of document.entities) {
        if (!entity.id) continue;
        let id = entity.id.replace(/[\s-]/g, "_");
        if (id === entity.id && !areLocal && !this.#ids.has(id)) continue;
        while (own.has(id) || this.#ids.has(id)) id = `d${this.#documents}.${id}`;
        own.add(id);
        entity.id = id;
      }
    });
  }
}

/** Removes coreference from the lines of multiword tokens, and second statements from those of nodes. */
function dropStrayStatements({ nodes, multiwordTokens }: Sentence): void {
  for (const name of ATTRIBUTES) {
    const count = (misc: string) => misc.split("|").filter((item) => nameOf(item) === name).length;
    for (const node of nodes) if (count(node.misc) > 1) node.misc = withAttribute(node.misc, name, node.getMisc(name));
    for (const token of multiwordTokens) {
      token.line = token.line.replace(/[^\t]*$/, (misc) => (count(misc) ? withAttribute(misc, name, undefined) : misc));
    }
  }
}

function addHeader({ comments }: Sentence, { text }: Header): void {
  const at = comments.findLastIndex((comment) => NEWDOC.test(comment) || comment.includes("global.columns"));
  comments.splice(at + 1, 0, `# global.Entity = ${text}`);
}

/** The writer would keep a spelling that means the right mentions, and the UD validator takes only one. */
function rewriteBrackets(document: Document, header: Header): void {
  const mentions = document.mentionsBySentence();
  for (const { index, nodes } of document.sentences) {
    const values = encodeBrackets(mentions[index], header, nodes.length);
    for (const node of nodes) node.setMisc("Entity", values[node.index]);
  }
}
