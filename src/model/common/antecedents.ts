import type { Antecedent } from "./spans.js";

/** A list that keeps its antecedents as bare numbers. As objects, a novel's would take 30 MB each time they are listed. */
export class PackedAntecedents implements Iterable<Antecedent> {
  /** Each one's index, and then its probability. */
  readonly #numbers: number[];

  constructor(list: Antecedent[]) {
    this.#numbers = new Array(2 * list.length);
    list.forEach(({ index, probability }, i) => {
      this.#numbers[2 * i] = index;
      this.#numbers[2 * i + 1] = probability;
    });
  }

  *[Symbol.iterator](): Iterator<Antecedent> {
    const numbers = this.#numbers;
    for (let at = 0; at < numbers.length; at += 2) yield { index: numbers[at] | 0, probability: numbers[at + 1] };
  }
}
