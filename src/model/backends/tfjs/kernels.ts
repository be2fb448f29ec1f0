/**
 * TensorFlow's own kernels, called directly. TensorFlow.js lacks some of them, and wraps a product in three reshapes,
 * each of which costs a call into the library. Nothing here is recorded on the tape.
 */
import type * as TF from "@tensorflow/tfjs-core";
import type { TensorFlow } from "./parameters.js";

interface NativeBackend {
  binding: Record<"TF_ATTR_TYPE" | "TF_ATTR_BOOL" | "TF_ATTR_STRING" | "TF_FLOAT", number>;
  isUsingGpuDevice: boolean;
  executeSingleOutput(kernel: string, attributes: object[], inputs: TF.Tensor[]): TF.Tensor;
}

/** Gives nothing on the plain JavaScript backend. */
function native(tf: TensorFlow, kernel: string, inputs: TF.Tensor[], settings: Record<string, boolean | string> = {}) {
  if (tf.getBackend() !== "tensorflow") return undefined;
  const backend = tf.backend() as unknown as NativeBackend;
  const { TF_ATTR_TYPE, TF_ATTR_BOOL, TF_ATTR_STRING, TF_FLOAT } = backend.binding;
  const attributes = Object.entries(settings).map(([name, value]) => ({
    name,
    type: typeof value === "string" ? TF_ATTR_STRING : TF_ATTR_BOOL,
    value,
  }));
  return backend.executeSingleOutput(
    kernel,
    [{ name: "T", type: TF_ATTR_TYPE, value: TF_FLOAT }, ...attributes],
    inputs,
  );
}

export function product(tf: TensorFlow, a: TF.Tensor, b: TF.Tensor, transposeA = false, transposeB = false): TF.Tensor {
  const result =
    a.rank === 2 && b.rank === 2
      ? native(tf, "MatMul", [a, b], { transpose_a: transposeA, transpose_b: transposeB })
      : native(tf, "BatchMatMulV2", [a, b], { adj_x: transposeA, adj_y: transposeB });
  return result ?? tf.matMul(a, b, transposeA, transposeB);
}

let lacksOneDnn = false;

/**
 * Over the last axis. On a CPU, oneDNN's kernel is several times as fast as the usual one, but TensorFlow chooses it only
 * in whole graphs. Some builds of the library do not have it.
 */
export function softmax(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  const { isUsingGpuDevice } = tf.backend() as unknown as Partial<NativeBackend>;
  if (lacksOneDnn || isUsingGpuDevice || process.env.TF_ENABLE_ONEDNN_OPTS !== "1") return tf.softmax(x);
  try {
    return native(tf, "_MklSoftmax", [x], { _kernel: "MklNameChangeOp" }) ?? tf.softmax(x);
  } catch {
    lacksOneDnn = true;
    return tf.softmax(x);
  }
}

/** Adds a vector to each row of a matrix. */
export function addToRows(tf: TensorFlow, x: TF.Tensor, vector: TF.Tensor): TF.Tensor {
  return native(tf, "BiasAdd", [x, vector]) ?? tf.add(x, vector);
}

export function sumOfRows(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  return native(tf, "BiasAddGrad", [x]) ?? tf.sum(x, 0);
}

export function halfSumOfSquares(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  return native(tf, "L2Loss", [x]) ?? tf.mul(tf.sum(tf.square(x)), 0.5);
}
