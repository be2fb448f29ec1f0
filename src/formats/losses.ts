import type { Document } from "../core/document.js";
import { type Location, locate } from "../core/errors.js";

/** Warns of each kind of annotation that a writer leaves out, where it first occurs. */
export class Losses {
  readonly #warned = new Set<string>();

  constructor(
    private readonly format: string,
    private readonly warn: (message: string) => void,
  ) {}

  check(document: Document): void {
    for (const { nodes } of document.sentences) {
      const node = nodes.find(({ misc }) => /(^|\|)(Bridge|SplitAnte)=/.test(misc));
      if (!node) continue;
      this.lose("gets no bridging and no split antecedents", document.locate(node));
      return;
    }
  }

  lose(loss: string, at?: Location): void {
    if (!this.#warned.has(loss)) this.warn(locate(`${this.format} ${loss}, from here on.`, at));
    this.#warned.add(loss);
  }
}
