/** Operations with their own gradients, where TensorFlow.js's are slow or need kernels that a backend lacks. */
import type * as TF from "@tensorflow/tfjs-core";
import type { TensorFlow } from "./parameters.js";

type Backward<Gradients> = (dy: TF.Tensor, saved: TF.Tensor[]) => Gradients;

/**
 * A function of one tensor, or of several. `forward` gives the value, then whatever `backward` needs.
 * TensorFlow.js would keep what `backward` leaves behind until the pass ends, which is half of a pass's memory.
 */
export function differentiable<Inputs extends TF.Tensor | TF.Tensor[]>(
  tf: TensorFlow,
  inputs: Inputs,
  forward: () => TF.Tensor[],
  backward: Backward<Inputs extends TF.Tensor[] ? TF.Tensor[] : TF.Tensor>,
): TF.Tensor {
  return tf.customGrad((...given) => {
    const [value, ...saved] = forward();
    (given.at(-1) as TF.GradSaveFunc)(saved);
    return { value, gradFunc: (dy: TF.Tensor, kept: TF.Tensor[]) => tf.tidy(() => backward(dy, kept)) };
  })(...([inputs].flat() as TF.Tensor[]));
}

/** Divides by the root mean square of the last axis. */
export function standardize(tf: TensorFlow, x: TF.Tensor, epsilon: number): TF.Tensor {
  const mean = (values: TF.Tensor) => tf.mean(values, -1, true);
  return differentiable(
    tf,
    x,
    () => {
      const factor = tf.rsqrt(tf.add(mean(tf.square(x)), epsilon));
      const y = tf.mul(x, factor);
      return [y, y, factor];
    },
    (dy, [y, factor]) => tf.mul(tf.sub(dy, tf.mul(y, mean(tf.mul(dy, y)))), factor),
  );
}

export function gather(tf: TensorFlow, x: TF.Tensor, indices: TF.Tensor): TF.Tensor {
  const [rows, ...rest] = x.shape;
  return differentiable(
    tf,
    x,
    () => {
      const flat = tf.reshape(indices, [-1]);
      return [tf.reshape(tf.gather(x, flat), [...indices.shape, ...rest]), flat];
    },
    (dy, [flat]) => tf.unsortedSegmentSum(tf.reshape(dy, [-1, ...rest]), flat as TF.Tensor1D, rows),
  );
}

export function shift(tf: TensorFlow, x: TF.Tensor, offset: number): TF.Tensor {
  const [rows, width] = x.shape;
  const move = (values: TF.Tensor, by: number) => {
    if (Math.abs(by) >= rows) return tf.zerosLike(values);
    const parts = [tf.slice(values, Math.max(by, 0), rows - Math.abs(by)), tf.zeros([Math.abs(by), width])];
    return tf.concat(by > 0 ? parts : parts.reverse());
  };
  return differentiable(
    tf,
    x,
    () => [move(x, offset)],
    (dy) => move(dy, -offset),
  );
}

export function relu(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  return differentiable(
    tf,
    x,
    () => {
      const y = tf.relu(x);
      return [y, y];
    },
    (dy, [y]) => tf.mul(dy, tf.sign(y)),
  );
}

export function sigmoid(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  return differentiable(
    tf,
    x,
    () => {
      const y = tf.sigmoid(x);
      return [y, y];
    },
    (dy, [y]) => tf.mul(dy, tf.sub(y, tf.square(y))),
  );
}
