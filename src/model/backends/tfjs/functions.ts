/** Operations with their own gradients, where TensorFlow.js's are slow or need kernels that a backend lacks. */
import type * as TF from "@tensorflow/tfjs-core";
import type { TensorFlow } from "./parameters.js";

type Backward = (dy: TF.Tensor, saved: TF.Tensor[]) => TF.Tensor;

/** A function of one tensor. `forward` gives the value, then whatever `backward` needs. */
export function differentiable(
  tf: TensorFlow,
  x: TF.Tensor,
  forward: () => TF.Tensor[],
  backward: Backward,
): TF.Tensor {
  return tf.customGrad((_, save) => {
    const [value, ...saved] = forward();
    (save as TF.GradSaveFunc)(saved);
    return { value, gradFunc: backward };
  })(x);
}

/** Divides by the root mean square of the last axis, after taking off its mean if `center` is set. */
export function standardize(tf: TensorFlow, x: TF.Tensor, epsilon: number, center: boolean): TF.Tensor {
  const mean = (values: TF.Tensor) => tf.mean(values, -1, true);
  const centered = (values: TF.Tensor) => (center ? tf.sub(values, mean(values)) : values);
  return differentiable(
    tf,
    x,
    () => {
      const deviations = centered(x);
      const factor = tf.rsqrt(tf.add(mean(tf.square(deviations)), epsilon));
      const y = tf.mul(deviations, factor);
      return [y, y, factor];
    },
    (dy, [y, factor]) => tf.mul(tf.sub(centered(dy), tf.mul(y, mean(tf.mul(dy, y)))), factor),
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
