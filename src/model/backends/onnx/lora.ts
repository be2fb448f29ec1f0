import type { Dense, Weights } from "../../nn/weights.js";

/** A linear layer's weight, plus the product of its low-rank adapter if it has one. */
export function withAdapter(weights: Weights, layer: string): Dense {
  const base = weights.read(`${layer}.weight`);
  if (!weights.shape(`${layer}.lora_a`)) return base;
  const a = weights.read(`${layer}.lora_a`); // [rank, inputs]
  const b = weights.read(`${layer}.lora_b`).data; // [outputs, rank]
  const [rank, inputs] = a.shape;
  const data = base.data.slice();
  for (let output = 0; output < base.shape[0]; output++)
    for (let r = 0; r < rank; r++) {
      const factor = b[output * rank + r];
      for (let i = 0; i < inputs; i++) data[output * inputs + i] += factor * a.data[r * inputs + i];
    }
  return { data, shape: base.shape };
}
