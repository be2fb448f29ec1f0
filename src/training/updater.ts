import type { Gradients } from "../model/backends/tfjs/gradients.js";
import type { Parameters } from "../model/backends/tfjs/parameters.js";
import { inEncoder } from "../model/encoders/encoder.js";
import { adafactor } from "./adafactor.js";
import { adam } from "./adam.js";
import { STYLE_EMBEDDING } from "./dataset.js";
import type { OptimizerFactory, OptimizerStep } from "./optimizer.js";
import type { Settings } from "./settings.js";

const optimizers: Record<Settings["optimizer"], OptimizerFactory> = { adam, adafactor };

/** The weights of either architecture that come after the mentions are found. */
const LINKING = /^(?:heads|kinds|query|key|pairs|rerank|link)\./;

/** The less of an encoder changes, the faster it can. Adafactor's rate is relative to each weight's size. */
function encoderRate({ encoder_learning_rate, optimizer, tune }: Settings): number {
  return (
    encoder_learning_rate ?? (optimizer === "adafactor" ? 5e-4 : { frozen: 0, all: 2e-5, top: 5e-5, lora: 3e-4 }[tune])
  );
}

/** The slanted triangular schedule, or with a cosine for its fall. `progress` runs from 0 to 1. */
export function rateAt(progress: number, warmup: number, decay: Settings["decay"]): number {
  if (progress < warmup) return progress / warmup;
  const fallen = Math.min((progress - warmup) / (1 - warmup || 1), 1);
  return decay === "cosine" ? (1 + Math.cos(Math.PI * fallen)) / 2 : 1 - fallen;
}

/**
 * Applies the summed gradients of some `examples`, as update number `count`, when the share `progress` of the schedule
 * has passed. It changes nothing and returns false if a gradient is not finite.
 */
export type Update = (gradients: Gradients, examples: number, count: number, progress: number) => boolean;

/**
 * A pretrained encoder and the rest are two groups, each with its own rate and clipping.
 * @param styleRows Given in fine-tuning, where only these rows of the styles' embedding change.
 */
export function updater(
  parameters: Parameters,
  moments: Parameters,
  settings: Settings,
  native: boolean,
  styleRows?: number[],
): Update {
  const optimizer = optimizers[settings.optimizer](parameters, moments, { ...settings, native });

  function scheduleOf(name: string): [peak: number, warmup: number, decay: number] {
    const { warmup } = settings;
    if (inEncoder(name))
      return [encoderRate(settings), settings.encoder_warmup ?? warmup, settings.encoder_weight_decay];
    if (name.endsWith(".table")) return [settings.table_learning_rate, warmup, 0];
    if (name === STYLE_EMBEDDING && styleRows) return [settings.style_learning_rate, warmup, 0];
    const factor = styleRows && LINKING.test(name) ? settings.link_rate : 1;
    return [factor * settings.learning_rate, warmup, settings.weight_decay];
  }

  return (gradients, examples, count, progress) => {
    if (styleRows) gradients.keepRows(STYLE_EMBEDDING, styleRows);
    const [rest, encoder] = [false, true].map(
      (group) => gradients.norm((name) => inEncoder(name) === group) / examples,
    );
    if (!Number.isFinite(rest + encoder)) return false;

    const stepOf = (name: string, matrix: boolean): OptimizerStep => {
      const norm = inEncoder(name) ? encoder : rest;
      const [peak, warmup, decay] = scheduleOf(name);
      const clipped = settings.clip && norm > settings.clip ? settings.clip / norm : 1;
      return {
        count,
        rate: peak * rateAt(progress, warmup, settings.decay),
        decay: matrix ? decay : 0,
        scale: clipped / examples,
      };
    };
    for (const [name, gradient] of gradients.dense) optimizer.dense(name, gradient, stepOf(name, gradient.rank > 1));
    for (const [name, rows] of gradients.sparse) optimizer.sparse(name, rows, stepOf(name, true));
    return true;
  };
}
