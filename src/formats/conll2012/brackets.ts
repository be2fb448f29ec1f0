import type { Node } from "../../core/node.js";
import { quote } from "../faults.js";

const BRACKET = /\|?(\()?([^()|\s]+)(\))?/y;

/** What tools put between two brackets in place of `|`. */
const SEPARATOR = /(?<=\))[_,; ](?=\S)|(?<=\S)[_,; ](?=\()/g;

/** Pairs the brackets of a document's coreference column. */
export class Brackets {
  readonly #open = new Map<string, { node: Node; line: number }[]>();

  /** @param found Hears of each mention, with the line on which it opened. */
  constructor(
    private readonly found: (id: string, first: Node, last: Node, line: number) => void,
    private readonly fault: (message: string, line: number) => void,
  ) {}

  get areClosed(): boolean {
    return [...this.#open.values()].every((opened) => opened.length === 0);
  }

  read(node: Node, cell: string, line: number): void {
    const value = cell.replace(SEPARATOR, "|");
    for (let at = 0; at < value.length; ) {
      BRACKET.lastIndex = at;
      const match = BRACKET.exec(value);
      if (!match) {
        const cause = `the coreference ${quote(cell)} is not a row of brackets`;
        this.fault(`${cause}. Write them as "(1", "1)" or "(1)|(2".`, line);
        return;
      }
      at = BRACKET.lastIndex;
      const [, opens, id, closes] = match;
      if (opens && closes) this.found(id, node, node, line);
      else if (closes) this.#close(id, node, line);
      else if (opens) {
        const opened = this.#open.get(id) ?? [];
        opened.push({ node, line });
        this.#open.set(id, opened);
      }
    }
  }

  /** Ends the document. */
  finish(): void {
    for (const [id, opened] of this.#open) {
      const cause = `mention ${id} opens here and is still open at the end of the document`;
      for (const { line } of opened) this.fault(`${cause}. Close it with "${id})".`, line);
    }
    this.#open.clear();
  }

  #close(id: string, node: Node, line: number): void {
    const opened = this.#open.get(id)?.pop();
    if (opened) this.found(id, opened.node, node, opened.line);
    else
      this.fault(`mention ${id} closes here but was not opened. Open it with "(${id}", or remove the bracket.`, line);
  }
}
