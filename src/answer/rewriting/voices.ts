import type { Node } from "../../core/node.js";
import type { Sentence } from "../../core/sentence.js";
import type { Reading } from "../chains.js";

/** Who says each word. Few replacements depend on it, so it is worked out on first need. */
export class Voices {
  #voices?: Map<Node, object>;

  constructor(private readonly reading: Reading) {}

  /** The speaker's entity, or else the quotation itself. None for the narrator. */
  of(word: Node): object | undefined {
    if (!this.#voices) {
      this.#voices = new Map();
      const { quotations, document } = this.reading;
      for (const quotation of quotations) {
        const { first, last, speaker = quotation } = quotation;
        for (const spoken of wordsBetween(first, last, document.sentences)) this.#voices.set(spoken, speaker);
      }
    }
    return this.#voices.get(word);
  }
}

function* wordsBetween(first: Node, last: Node, sentences: Sentence[]): Iterable<Node> {
  for (let at = first.sentence.index; at <= last.sentence.index; at++) {
    const { words } = sentences[at];
    yield* words.slice(
      at === first.sentence.index ? first.ord - 1 : 0,
      at === last.sentence.index ? last.ord : undefined,
    );
  }
}
