/** The layers that either architecture may put between an encoder and its own heads. Neither paper has them. */
import type { Ops, Tensor } from "../nn/ops.js";

/** Of a pretrained encoder's vectors, and inside our layers. */
const DROPOUT = { input: 0.25, hidden: 0.15 };

export interface ContextConfig {
  /** The size that the encoder's vectors are projected to, or 0 to use them as they are. */
  width: number;
  /** Gated convolutions over the projected vectors. */
  blocks: number;
}

/** How far a block's convolution looks to either side. */
export const dilationOf = (block: number) => 2 ** (block % 4);

export function contextLayers(
  config: ContextConfig,
  encoder: { width: number; pretrained?: unknown },
  hiddenDropout?: number,
) {
  const width = config.width || encoder.width; // W
  const dropout = hiddenDropout ?? (config.width ? DROPOUT.hidden : 0);

  /** A pretrained encoder's vectors have a few huge dimensions, which would drown the rest. */
  function standard(ops: Ops, states: Tensor): Tensor {
    if (!encoder.pretrained || !config.width) return states;
    const shifted = ops.add(states, ops.weight("standard.shift", [encoder.width], { fill: 0 }));
    return ops.mul(shifted, ops.weight("standard.scale", [encoder.width], { fill: 1 }));
  }

  /** [words, D] -> [words, W] */
  function project(ops: Ops, states: Tensor): Tensor {
    if (!config.width) return states;
    return ops.linear(ops.dropout(standard(ops, states), encoder.pretrained ? DROPOUT.input : 0), "project", width);
  }

  /** `inside(offset)`, [words, 1], is 0 where the word that far away belongs to another passage. */
  function convolve(ops: Ops, x: Tensor, inside?: (offset: number) => Tensor): Tensor {
    for (let block = 0; block < config.blocks; block++) {
      const y = ops.layerNorm(x, `context.${block}.norm`, 1e-5);
      const at = (offset: number) => (inside ? ops.mul(ops.shift(y, offset), inside(offset)) : ops.shift(y, offset));
      const neighbours = ops.concat([at(-dilationOf(block)), y, at(dilationOf(block))]); // [words, 3W]
      const [value, gate] = ops.split(ops.linear(neighbours, `context.${block}.convolution`, 2 * width), 2);
      x = ops.add(x, ops.dropout(ops.mul(value, ops.activate(gate, "sigmoid")), dropout));
    }
    return config.blocks ? ops.layerNorm(x, "context.norm", 1e-5) : x;
  }

  return { width, dropout, standard, project, convolve };
}
