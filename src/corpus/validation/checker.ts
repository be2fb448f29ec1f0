import { detached } from "../../core/detached.js";
import { declaredHeader, Header, STANDARD_HEADER } from "../../formats/conllu/header.js";
import { quote } from "../../formats/faults.js";
import { BracketChecker, type Known } from "./brackets.js";
import { LinkChecker } from "./links.js";
import { headerFault, type ReportFault, type Rule } from "./rules.js";

export const ATTRIBUTES = ["Entity", "Bridge", "SplitAnte"] as const;

export interface Fault {
  rule: Rule;
  cause: string;
  /** The sentence's place in its document, and the line's place in the sentence, comments included. */
  sentence: number;
  row: number;
}

/** Checks the coreference in the lines of one CoNLL-U file, a document at a time. */
export class FileChecker {
  #header: string | undefined;
  readonly #known: Known = { fields: [], entities: new Map(), earlierIds: new Set() };
  #hasLocalIds = false;
  #faults: Fault[] = [];
  #sentence = 0;
  #row = 0;
  readonly #report: ReportFault = (rule, cause, row = this.#row) => {
    this.#faults.push({ rule, cause, sentence: this.#sentence, row });
  };
  #links = new LinkChecker(this.#report);

  /**
   * @param sentences The lines of each sentence.
   * @param isContinuation Whether they go on with the document before.
   */
  check(sentences: string[][], isContinuation = false): Fault[] {
    if (!isContinuation) this.#startDocument();
    this.#faults = [];
    sentences.forEach((lines, index) => {
      this.#sentence = index;
      this.#checkSentence(lines);
    });
    return this.#faults.sort((a, b) => a.sentence - b.sentence || a.row - b.row);
  }

  #startDocument(): void {
    const ids = this.#hasLocalIds ? [] : this.#known.entities.keys();
    for (const id of ids) this.#known.earlierIds.add(detached(id));
    this.#known.entities.clear();
    this.#links = new LinkChecker(this.#report);
  }

  #checkSentence(lines: string[]): void {
    const brackets = new BracketChecker(this.#known, this.#report);
    let node = 0;
    for (const [row, line] of lines.entries()) {
      this.#row = row;
      if (line.startsWith("#")) {
        this.#checkHeader(declaredHeader(line));
        continue;
      }
      const isToken = /^\d+-/.test(line);
      const misc = line.slice(line.lastIndexOf("\t") + 1);
      if (!isToken) node++;
      if (!/(^|\|)(Entity|Bridge|SplitAnte)(=|\||$)/.test(misc)) continue;
      if (isToken) this.#report("entity-mwt", "coreference stands on the line of a multiword token");
      else this.#checkNode(misc.split("|"), node, brackets);
    }
    brackets.finish();
  }

  #checkHeader(text: string | undefined): void {
    if (text === undefined) return;
    if (text !== (this.#header ?? text)) {
      this.#report(
        "global-entity-mismatch",
        `global.Entity is ${quote(text)} here, but was ${quote(this.#header ?? "")}`,
      );
    }
    const fault = headerFault(text);
    if (fault && this.#header === undefined) this.#report("spurious-global-entity", `global.Entity ${fault}`);
    this.#header ??= text;
    const header = new Header(text);
    this.#known.fields = header.fields;
    this.#hasLocalIds = header.isLocal;
    if (header.isLocal) this.#known.earlierIds.clear();
  }

  #checkNode(items: string[], node: number, brackets: BracketChecker): void {
    const [entity, bridge, splitAnte] = ATTRIBUTES.map((name) => {
      const found = items.filter((item) => item === name || item.startsWith(`${name}=`));
      const kind = name.toLowerCase() as Lowercase<typeof name>;
      if (found.length > 1) this.#report(`multiple-${kind}-statements`, `MISC has ${name}= more than once`);
      return found.at(0)?.slice(name.length + 1);
    });
    if (entity === undefined) {
      if (bridge !== undefined) this.#report("bridge-without-entity", "Bridge= stands on a node without Entity=");
      if (splitAnte !== undefined)
        this.#report("splitante-without-entity", "SplitAnte= stands on a node without Entity=");
      return;
    }
    if (this.#known.fields.length === 0) {
      this.#report("entity-without-global-entity", "Entity= comes before any global.Entity");
      this.#known.fields = STANDARD_HEADER.split("-");
    }
    // The header is at fault already, and its brackets cannot be told apart.
    if (!this.#known.fields.includes("eid")) return;
    const starting = brackets.check(entity, node, this.#row);
    if (bridge !== undefined) this.#links.checkBridge(bridge, starting);
    if (splitAnte !== undefined) this.#links.checkSplitAnte(splitAnte, starting);
  }
}
