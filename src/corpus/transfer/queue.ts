import type { Document } from "../../core/document.js";
import { UdcorefError } from "../../core/errors.js";
import { InlineDocument } from "../../formats/inline/document.js";
import { Projection } from "./projection.js";

/** Two documents with less than this share of their words in common are not the same text. */
const SAME_TEXT = 0.5;
/** An answer that has so many of a document's words is its own, even if it breaks off after them. */
const SURE = 30;
/** So many lines of chat may stand between two answers of a language model. */
const CHAT = 8;
/** After so many documents in a row without an answer, the file is taken for the wrong one. */
const MISSES = 30;

export interface Match {
  source: Document;
  projection: Projection;
}

/** The documents that have the coreference, read no further than is needed to find each target's own. */
export class Queue {
  /** Read while looking for another, in order. */
  readonly #waiting = new Set<Document>();
  readonly #byId = new Map<string | undefined, Document[]>();
  #isInline = false;
  #misses = 0;

  /** @param onUnused Hears of each document that no target takes. */
  constructor(
    private readonly sources: AsyncIterator<Document>,
    private readonly onUnused: (source: Document) => void,
  ) {}

  /** The document with the target's id, or else the next one. Only a language model may have left one out. */
  async find(target: Document): Promise<Match | undefined> {
    const [next] = await this.#ahead(1);
    const named =
      target.id === undefined || (this.#isInline && next?.id === undefined) ? undefined : await this.#named(target.id);
    const match = this.#isInline && !named ? await this.#search(target) : this.#fit(named ?? next, target);
    if (match) this.#remove(match.source);
    this.#misses = match ? 0 : this.#misses + 1;
    if (match || (this.#isInline && (this.#misses < MISSES || !next))) return match;
    const source = named ?? next;
    const cause = source
      ? `has another text than ${nameOf(source)} of ${source.source?.file}`
      : "has no counterpart in from=";
    const remedy = "Give both files the same documents, with the same ids or in the same order.";
    throw new UdcorefError(`${nameOf(target)} ${cause}. ${remedy}`, target.source);
  }

  async end(): Promise<void> {
    for (let [source] = await this.#ahead(1); source; [source] = await this.#ahead(1)) this.#drop(source);
  }

  async close(): Promise<void> {
    await this.sources.return?.();
  }

  #fit(source: Document | undefined, target: Document): Match | undefined {
    const projection = source && new Projection(source, target);
    return projection && projection.agreement >= SAME_TEXT ? { source, projection } : undefined;
  }

  /** Among the next few lines, the first that is surely the target's answer, or else the likeliest. */
  async #search(target: Document): Promise<Match | undefined> {
    const candidates = await this.#ahead(CHAT + this.#misses);
    let best: Match | undefined;
    for (const [at, source] of candidates.entries()) {
      const match = this.#fit(source, target);
      if (match && match.projection.coverage > (best?.projection.coverage ?? 0)) best = match;
      if (!best || best.projection.coverage < Math.min(SAME_TEXT, SURE / target.wordCount)) continue;
      for (const skipped of candidates.slice(0, at)) if (skipped.id === undefined) this.#drop(skipped);
      break;
    }
    return best;
  }

  async #named(id: string): Promise<Document | undefined> {
    while (!this.#byId.has(id)) if (!(await this.#read())) return undefined;
    return this.#byId.get(id)?.[0];
  }

  async #ahead(count: number): Promise<Document[]> {
    while (this.#waiting.size < count) if (!(await this.#read())) break;
    const waiting = this.#waiting.values();
    return Array.from({ length: Math.min(count, this.#waiting.size) }, () => waiting.next().value as Document);
  }

  async #read(): Promise<boolean> {
    const { done, value } = await this.sources.next();
    if (done) return false;
    if (value.sentences.length === 0) return true;
    this.#isInline = value instanceof InlineDocument;
    this.#waiting.add(value);
    if (value.id !== undefined) this.#byId.set(value.id, [...(this.#byId.get(value.id) ?? []), value]);
    return true;
  }

  #remove(source: Document): void {
    this.#waiting.delete(source);
    const namesakes = this.#byId.get(source.id)?.filter((other) => other !== source);
    if (namesakes?.length) this.#byId.set(source.id, namesakes);
    else this.#byId.delete(source.id);
  }

  #drop(source: Document): void {
    this.#remove(source);
    this.onUnused(source);
  }
}

export function nameOf({ id }: Document): string {
  return id === undefined ? "the document" : `the document "${id}"`;
}
