import type * as TF from "@tensorflow/tfjs-core";
import type { Feeds, Graph } from "../../nn/ops.js";
import type { DropoutMasks } from "./dropout.js";
import { halfSumOfSquares } from "./kernels.js";
import { evaluate, type Tape, type Value } from "./ops.js";
import type { Parameters, TensorFlow } from "./parameters.js";

/** Runs a graph on the tape: TensorFlow's record of the operations, from which it takes gradients. */
export type Run = <Output extends string>(graph: Graph<Output>, feeds: Feeds) => Record<Output, Value>;

/** Computes the named terms of each of some examples' losses, as scalars. Their sum is minimised. */
export type Losses = (run: Run, runWithoutDropout: Run) => Record<string, TF.Tensor>[];

/** The sum of the gradients of some examples. */
export class Gradients {
  readonly dense = new Map<string, TF.Tensor>();
  /** For each table, the gradients of the rows that were looked up. */
  readonly sparse = new Map<string, Map<number, Float32Array>>();
  readonly #tf: TensorFlow;

  constructor(private readonly parameters: Parameters) {
    this.#tf = parameters.tf;
  }

  /** Adds some examples' gradients, and returns the terms of each one's loss. Without `masks` there is no dropout. */
  add(losses: Losses, masks?: DropoutMasks): Record<string, number>[] {
    const tf = this.#tf;
    const terms: Record<string, number>[] = [];
    tf.tidy(() => {
      // The engine reads this list only after the forward pass, which fills it; but it refuses an empty one.
      const tensors: TF.Tensor[] = [tf.scalar(0)];
      const watched: { name: string; ids?: Int32Array }[] = [];
      const tape: Tape = {
        masks,
        watch(name, tensor, ids) {
          if (tensors.includes(tensor)) return;
          tensors.push(tensor);
          watched.push({ name, ids });
        },
      };
      const forward = () => {
        const examples = losses(
          (graph, feeds) => evaluate(graph, feeds, this.parameters, tape),
          (graph, feeds) => evaluate(graph, feeds, this.parameters, { watch: tape.watch }),
        );
        for (const parts of examples)
          terms.push(Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, part.dataSync()[0]])));
        return examples.flatMap((parts) => Object.values(parts)).reduce((sum, part) => tf.add(sum, part), tf.scalar(0));
      };
      const [, ...gradients] = tf.engine().gradients(forward, tensors, undefined, true).grads;
      watched.forEach(({ name, ids }, i) => {
        if (!gradients[i]) return;
        if (ids) this.#addRows(name, ids, gradients[i].dataSync() as Float32Array);
        else this.#addDense(name, gradients[i]);
      });
    });
    return terms;
  }

  /** The Euclidean norm over the weights that `include` accepts. */
  norm(include: (name: string) => boolean): number {
    const tf = this.#tf;
    const dense = [...this.dense].filter(([name]) => include(name));
    let squares =
      dense.length && 2 * tf.tidy(() => tf.addN(dense.map(([, g]) => halfSumOfSquares(tf, g))).dataSync()[0]);
    for (const [name, rows] of this.sparse) {
      if (!include(name)) continue;
      for (const row of rows.values()) for (let i = 0; i < row.length; i++) squares += row[i] * row[i];
    }
    return Math.sqrt(squares);
  }

  /** Sets a matrix's gradient to zero in all but these rows. */
  keepRows(name: string, rows: number[]): void {
    const gradient = this.dense.get(name);
    if (!gradient) return;
    const mask = Array.from({ length: gradient.shape[0] }, (_, row) => [Number(rows.includes(row))]);
    this.dense.set(name, this.#tf.keep(this.#tf.tidy(() => this.#tf.mul(gradient, mask))));
    gradient.dispose();
  }

  clear(): void {
    this.#tf.dispose([...this.dense.values()]);
    this.dense.clear();
    this.sparse.clear();
  }

  #addDense(name: string, gradient: TF.Tensor): void {
    const earlier = this.dense.get(name);
    // Cloned, as two weights that are added to each other get one and the same gradient.
    this.dense.set(name, this.#tf.keep(earlier ? this.#tf.add(earlier, gradient) : this.#tf.clone(gradient)));
    earlier?.dispose();
  }

  #addRows(name: string, ids: Int32Array, values: Float32Array): void {
    const rows = this.sparse.get(name) ?? new Map<number, Float32Array>();
    this.sparse.set(name, rows);
    const width = values.length / ids.length;
    ids.forEach((id, at) => {
      const row = rows.get(id);
      if (!row) rows.set(id, values.subarray(at * width, (at + 1) * width));
      else for (let i = 0; i < width; i++) row[i] += values[at * width + i];
    });
  }
}
