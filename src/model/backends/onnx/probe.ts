/**
 * Finds the fastest way in which a GPU computes rightly. Many WebGPU devices lack float16, and on some drivers
 * ONNX Runtime's fused attention runs without an error and gives wrong numbers.
 */
import { Random } from "../../../core/random.js";
import type { Feeds, Graph } from "../../nn/ops.js";
import type { Target } from "./builder.js";

const [BATCH, LENGTH, HEADS, WIDTH] = [2, 40, 2, 128];
const TOLERANCE = { float32: 0.01, float16: 0.05 }; // CUDA rounds float32 products to TF32

type Run = (graph: Graph, feeds: Feeds, target: Target) => Promise<Float32Array>;

export async function bestTarget(run: Run, wantsFloat16: boolean): Promise<Target> {
  const random = new Random(1);
  const input = () => ({
    data: Float32Array.from({ length: BATCH * LENGTH * WIDTH }, () => random.normal()),
    shape: [BATCH, LENGTH, WIDTH],
  });
  const mask = { data: new Float32Array(BATCH * LENGTH).fill(-3e4, -7), shape: [BATCH, 1, 1, LENGTH] };
  const feeds = { q: input(), k: input(), v: input(), mask };
  const graph: Graph = (ops) => {
    const [q, k, v] = ["q", "k", "v"].map((name) => ops.floats(name, 3));
    return { y: ops.attention(q, k, v, { heads: HEADS, scale: 0.25, bias: ops.floats("mask", 4) }) };
  };
  const plain = { precision: "float32", gpu: true } as const;
  const expected = await run(graph, feeds, plain);
  const half = { precision: "float16", gpu: true } as const;
  for (const target of [...(wantsFloat16 ? [{ ...half, fuses: true }, half] : []), { ...plain, fuses: true }]) {
    const found = await run(graph, feeds, target).catch(() => undefined);
    if (found?.every((value, i) => Math.abs(value - expected[i]) < TOLERANCE[target.precision])) return target;
  }
  return plain;
}
