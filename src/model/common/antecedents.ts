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

  /** No generator, since V8 can compile a plain iterator into the loop that reads it. */
  [Symbol.iterator](): Iterator<Antecedent> {
    return new Unpacker(this.#numbers);
  }
}

class Unpacker implements Iterator<Antecedent> {
  #at = -2;

  constructor(private readonly numbers: number[]) {}

  next(): IteratorResult<Antecedent> {
    const [numbers, at] = [this.numbers, this.#at + 2];
    const done = at >= numbers.length;
    this.#at = at;
    return { done, value: { index: done ? 0 : numbers[at] | 0, probability: done ? 0 : numbers[at + 1] } };
  }
}
