import { UsageError } from "../../core/errors.js";

export const METRICS = ["muc", "bcub", "ceafe", "ceafm", "blanc", "lea", "mor", "zero"] as const;
export const CONLL_METRICS = ["muc", "bcub", "ceafe"] as const;
export const MATCHES = ["exact", "partial", "head"] as const;
export const ZERO_METHODS = ["linear", "dependent"] as const;

export type Match = (typeof MATCHES)[number];
export type Metric = (typeof METRICS)[number];

/** The defaults are those of the official scorer and the shared task. */
export interface ScoreOptions {
  /** When a response mention stands for a key mention. Default: `head`, or `exact` in formats that mark no heads. */
  match?: Match;
  /** @internal Whether `match` gives way to `exact` where it needs heads that are not there. Default: if it is left out. */
  exactWithoutHeads?: boolean;
  /** Whether entities of one mention count. Default: false. */
  singletons?: boolean;
  /** Whether zeros are aligned by their position or by their DEPS. Default: `dependent`. */
  zeros?: (typeof ZERO_METHODS)[number];
  /** Default: all eight. */
  metrics?: readonly Metric[];
  /** Score renumbered zeros as they were aligned, where the official scorer confuses them. Default: false. */
  correctZeros?: boolean;
}

export type ScoreSettings = Required<ScoreOptions>;

export function withDefaults(options: ScoreOptions): ScoreSettings {
  const { match = "head", singletons = false, zeros = "dependent", metrics = METRICS, correctZeros = false } = options;
  const { exactWithoutHeads = options.match === undefined } = options;
  requireChoice("match", match, MATCHES);
  requireChoice("zeros", zeros, ZERO_METHODS);
  for (const metric of metrics) requireChoice("metrics", metric, METRICS);
  return { match, exactWithoutHeads, singletons, zeros, metrics: [...new Set(metrics)], correctZeros };
}

/** For callers without types, whose misspelling would otherwise give another setting's scores. */
function requireChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throw new UsageError(`${name} cannot be "${value}". Choose from ${choices.join(", ")}.`);
}
