import type { Document } from "../../core/document.js";
import { locate, UdcorefError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { InlineDocument } from "../../formats/inline/document.js";
import { requireWords } from "../../text/words.js";
import { nameOf, Queue } from "./queue.js";
import { transfer } from "./transfer.js";

/** Carries the coreference of other documents onto a stream of documents, and keeps the account. */
export class Carrier {
  readonly #queues = new Map<AsyncIterator<Document>, Queue>();
  /** For each of the target's files, whether any of its documents has found a source. */
  readonly #answered = new Map<string | undefined, boolean>();
  #placed = 0;
  #mentions = 0;

  /**
   * @param sourcesOf The documents among which a target has its own; the same iterator for targets that share them.
   * @param addsZeros Whether targets get the empty nodes that they lack. Left out, they do from the inline formats.
   */
  constructor(
    private readonly sourcesOf: (target: Document) => AsyncIterator<Document>,
    private readonly reporter: Reporter,
    private readonly addsZeros?: boolean,
  ) {}

  async carryOnto(target: Document): Promise<void> {
    requireWords(target);
    if (target.sentences.length === 0) return;
    const match = await this.#queueOf(target).find(target);
    const file = target.source?.file;
    this.#answered.set(file, this.#answered.get(file) || match !== undefined);
    if (!match) {
      this.reporter.warn(
        locate(`${nameOf(target)} has no answer with its text, and gets no coreference.`, target.source),
      );
      if (target.entities.length > 0) target.gold ??= target.clone();
      target.clearCoreference();
      return;
    }
    const { source, projection } = match;
    const isInline = source instanceof InlineDocument;
    const losses: string[] = [];
    this.#mentions += source.mentions.length;
    this.#placed += transfer(source, target, projection, this.addsZeros ?? isInline, (mention, loss) => {
      const name = `the mention "${mention}"${mention.entity.id ? ` of ${mention.entity.id}` : ""}`;
      losses.push(locate(`${name} ${loss}.`, source.locate(mention.first)));
    });
    // An inline document is a single line, and a model's can have hundreds of faults.
    if (isInline && losses.length > 1)
      this.reporter.warn(`${losses[0]} In all, ${losses.length} are left out or clipped.`);
    else for (const loss of losses) this.reporter.warn(loss);
    if (projection.coverage < 0.8) {
      const share = Math.round(100 * projection.coverage);
      this.reporter.warn(
        locate(`it has only ${share}% of the words of ${nameOf(target)} in the target.`, source.source),
      );
    }
  }

  async end(): Promise<void> {
    for (const [file, isAnswered] of this.#answered) {
      const message = "none of its documents has an answer with its text. See if the two files belong together.";
      if (!isAnswered) throw new UdcorefError(message, { file: file ?? "<input>" });
    }
    for (const queue of this.#queues.values()) await queue.end();
    this.reporter.info(`Transfer placed ${this.#placed} of ${this.#mentions} mentions.`);
  }

  async dispose(): Promise<void> {
    for (const queue of this.#queues.values()) await queue.close();
  }

  #queueOf(target: Document): Queue {
    const sources = this.sourcesOf(target);
    const onUnused = (source: Document) => {
      this.#mentions += source.mentions.length;
      this.reporter.warn(locate(`${nameOf(source)} is left out: the target lacks it.`, source.source));
    };
    const queue = this.#queues.get(sources) ?? new Queue(sources, onUnused);
    this.#queues.set(sources, queue);
    return queue;
  }
}
