import type * as TF from "@tensorflow/tfjs-core";
import { UdcorefError } from "../../../core/errors.js";
import { hash } from "../../../core/hash.js";
import { Random } from "../../../core/random.js";
import { sizeOf } from "../../nn/numbers.js";
import type { Initial } from "../../nn/ops.js";
import { type Dense, gatherRows, type Weights } from "../../nn/weights.js";

export type TensorFlow = Omit<typeof TF, "default">;

/** Given only in training. */
export interface Learning {
  seed: number;
  trainable(name: string): boolean;
  /** The rank of the adapter to create for a linear layer, or 0 for none. */
  adapterRank?(layer: string): number;
}

/** A network's weights on TensorFlow.js. Each is read from `source` when first used, or else created for training. */
export class Parameters {
  readonly tensors = new Map<string, TF.Tensor>();
  /** The embedding tables that are trained. They stay outside TensorFlow, whose gradient for a look-up is dense. */
  readonly tables = new Map<string, Dense>();

  constructor(
    readonly tf: TensorFlow,
    readonly source: Weights,
    readonly learning?: Learning,
  ) {}

  trainable(name: string): boolean {
    return this.learning?.trainable(name) ?? false;
  }

  tensor(name: string, shape: number[], initial: Initial): TF.Tensor {
    if (!this.tensors.has(name)) {
      this.tensors.set(name, this.tf.keep(this.tf.tensor(this.#read(name, shape, initial).data, shape)));
    }
    return this.tensors.get(name) as TF.Tensor;
  }

  /** Takes ownership of `value`, and frees the tensor that it replaces. */
  assign(name: string, value: TF.Tensor): void {
    this.tensors.get(name)?.dispose();
    this.tensors.set(name, this.tf.keep(value));
  }

  table(name: string, shape: number[], initial: Initial): Dense {
    if (!this.tables.has(name)) {
      const table = this.#read(name, shape, initial);
      this.tables.set(name, this.source.shape(name) ? { ...table, data: table.data.slice() } : table);
    }
    return this.tables.get(name) as Dense;
  }

  rows(name: string, ids: Int32Array, shape: number[], initial: Initial): Float32Array {
    if (!this.trainable(name) && this.source.shape(name)) return this.source.rows(name, ids);
    return gatherRows(this.table(name, shape, initial), ids);
  }

  /** The weights that training has created or may have changed, as they are when read. */
  get learned(): Weights {
    const own = (name: string) => this.trainable(name) || !this.source.shape(name);
    const shape = (name: string) => (own(name) ? (this.tables.get(name) ?? this.tensors.get(name))?.shape : undefined);
    const read = (name: string): Dense =>
      this.tables.get(name) ?? { data: this.tensors.get(name)?.dataSync() as Float32Array, shape: shape(name) ?? [] };
    return {
      names: () => [...this.tensors.keys(), ...this.tables.keys()].filter(own),
      shape,
      read,
      rows: (name, ids) => gatherRows(read(name), ids),
    };
  }

  dispose(): void {
    this.tf.dispose([...this.tensors.values()]);
    this.tensors.clear();
  }

  /** A stored weight with too few rows is filled up: further training may bring new tags and corpora. */
  #read(name: string, shape: number[], initial: Initial): Dense {
    const stored = this.source.shape(name) && this.source.read(name);
    if (stored && stored.shape[0] >= shape[0]) return stored;
    if (!this.learning) throw new UdcorefError(`The model's weights lack ${name}. Get a whole copy of the model.`);
    const data = new Float32Array(sizeOf(shape));
    if ("deviation" in initial) {
      // Seeded by name, so that a weight does not depend on the order in which the network asks for it.
      const random = new Random(hash(name, this.learning.seed));
      for (let i = 0; i < data.length; i++) data[i] = random.normal() * initial.deviation;
    } else if (initial.fill) data.fill(initial.fill);
    data.set(stored?.data ?? []);
    return { data, shape };
  }
}
