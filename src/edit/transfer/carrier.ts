import type { Document } from "../../core/document.js";
import { locate, UdcorefError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { requireWords } from "../../text/words.js";
import { Projection } from "./projection.js";
import { transfer } from "./transfer.js";

/** Two documents with less than this share of their words in common are not the same text. */
const SAME_TEXT = 0.5;

/** Carries the coreference of one stream of documents onto another, and keeps the account. */
export class Carrier {
  /** Documents that were read while looking for an id, and wait for their turn. */
  readonly #waiting: Document[] = [];
  #placed = 0;
  #mentions = 0;

  constructor(
    private readonly sources: AsyncIterator<Document>,
    private readonly reporter: Reporter,
  ) {}

  async carryOnto(target: Document): Promise<void> {
    requireWords(target);
    if (target.sentences.length === 0) return;
    const { source, projection } = await this.#find(target);
    this.#waiting.splice(this.#waiting.indexOf(source), 1);
    this.#mentions += source.mentions.length;
    this.#placed += transfer(source, target, projection, (mention, loss) => {
      const name = `the mention "${mention}"${mention.entity.id ? ` of ${mention.entity.id}` : ""}`;
      this.reporter.warn(locate(`${name} ${loss}.`, source.locate(mention.first)));
    });
  }

  async end(): Promise<void> {
    for (let source = await this.#take(); source; source = await this.#take()) {
      this.#mentions += source.mentions.length;
      this.reporter.warn(locate(`${nameOf(source)} is left out: the target lacks it.`, source.source));
    }
    this.reporter.info(`Transfer placed ${this.#placed} of ${this.#mentions} mentions.`);
  }

  async dispose(): Promise<void> {
    await this.sources.return?.();
  }

  /** The document with the target's id, or else the next one, if it has the target's text. */
  async #find(target: Document): Promise<{ source: Document; projection: Projection }> {
    const hasId = (source?: Document) => target.id !== undefined && source?.id === target.id;
    if (this.#waiting.length === 0) await this.#read();
    let source = this.#waiting.find(hasId);
    while (!source && target.id !== undefined && (await this.#read())) {
      if (hasId(this.#waiting.at(-1))) source = this.#waiting.at(-1);
    }
    source ??= this.#waiting.at(0);
    const projection = source && new Projection(source, target);
    if (source && projection && projection.agreement >= SAME_TEXT) return { source, projection };
    const cause = source
      ? `has another text than ${nameOf(source)} of ${source.source?.file}`
      : "has no counterpart in from=";
    const remedy = "Give both files the same documents, with the same ids or in the same order.";
    throw new UdcorefError(`${nameOf(target)} ${cause}. ${remedy}`, target.source);
  }

  async #read(): Promise<boolean> {
    const { done, value } = await this.sources.next();
    if (!done) this.#waiting.push(value);
    return !done;
  }

  async #take(): Promise<Document | undefined> {
    if (this.#waiting.length === 0) await this.#read();
    return this.#waiting.shift();
  }
}

function nameOf({ id }: Document): string {
  return id === undefined ? "the document" : `the document "${id}"`;
}
