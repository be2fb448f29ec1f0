import type * as TF from "@tensorflow/tfjs-core";
import { Random } from "../../../core/random.js";
import { sizeOf } from "../../nn/numbers.js";
import type { TensorFlow } from "./parameters.js";

/** In numbers. */
const ALIGNMENT = 16;
const LARGE = 2 ** 16;

/**
 * Dropout masks, cut at random places from one long mask for each rate.
 * TensorFlow.js draws its random numbers in JavaScript, which would cost more than the layers do.
 */
export class DropoutMasks {
  readonly #pools = new Map<number, TF.Tensor1D>();

  constructor(
    private readonly tf: TensorFlow,
    private readonly random: Random,
  ) {}

  /** Holds 0 with probability `rate`, and `1 / (1 - rate)` elsewhere. */
  draw(shape: number[], rate: number): TF.Tensor {
    const size = sizeOf(shape);
    let pool = this.#pools.get(rate);
    if (!pool || pool.size < 2 * size) {
      pool?.dispose();
      const bits = new Random(1);
      const values = new Float32Array(3 * size).map(() => (bits.next() < rate ? 0 : 1 / (1 - rate)));
      pool = this.tf.keep(this.tf.tensor1d(values));
      this.#pools.set(rate, pool);
    }
    // TensorFlow copies no slice that starts at a multiple of its alignment. A small mask needs every place to vary.
    const stride = size >= LARGE ? ALIGNMENT : 1;
    return this.tf.reshape(this.tf.slice(pool, stride * Math.floor(this.random.below(size) / stride), size), shape);
  }

  dispose(): void {
    this.tf.dispose([...this.#pools.values()]);
  }
}
