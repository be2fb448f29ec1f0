/** How a fine-tuned CorPipe gets styles, tags and relations that its starting model lacks, without changing its outputs. */
import type { CorPipeConfig } from "../../model/corpipe/config.js";
import { type Dense, type Weights, weightsOf } from "../../model/nn/weights.js";
import { type FineTuning, STYLE_EMBEDDING } from "../dataset.js";
import { without } from "../fine-tuning.js";

/** A new label starts this far below the mean score of the known ones, so that it is not chosen before it is learned. */
const HANDICAP = 3;

/** The tensors that need further rows. */
export function extendedWeights({ weights, nearest }: FineTuning, config: CorPipeConfig, corpora: string[]): Weights {
  const tensors = new Map<string, Dense>();
  function extend(name: string, count: number, rowAt: (row: number, known: Float32Array[]) => Float32Array): void {
    const [stored = count, ...rest] = weights.shape(name) ?? [];
    if (stored >= count) return;
    const { data } = weights.read(name);
    const width = data.length / stored;
    const known = Array.from({ length: stored }, (_, row) => data.subarray(row * width, (row + 1) * width));
    const rows = Array.from({ length: count }, (_, row) => [...(known[row] ?? rowAt(row, known))]);
    tensors.set(name, { data: Float32Array.from(rows.flat()), shape: [count, ...rest] });
  }
  const mean = (rows: Float32Array[]) =>
    rows[0].map((_, i) => rows.reduce((sum, row) => sum + row[i] / rows.length, 0));

  extend(
    STYLE_EMBEDDING,
    corpora.length + 1,
    (row, known) => known[corpora.indexOf(nearest.get(corpora[row - 1]) ?? "") + 1],
  );
  for (const head of ["tags", "relations"] as const) {
    extend(`${head}.output.weight`, config[head].length, (_, known) => mean(known));
    extend(`${head}.output.bias`, config[head].length, (_, known) => mean(known).map((bias) => bias - HANDICAP));
  }
  return weightsOf(tensors);
}

/** A new style takes its nearest one's tuned bonuses, unless only one of the two has singletons: that changes the best values. */
export function withBonuses(config: CorPipeConfig, { nearest }: FineTuning): CorPipeConfig {
  const lacksSingletons = (corpus: string) => config.withoutSingletons.includes(corpus);
  function extended(table: Record<string, number>): Record<string, number> {
    const taken = [...nearest].flatMap(([corpus, style]) =>
      Object.hasOwn(table, style) && lacksSingletons(corpus) === lacksSingletons(style) ? [[corpus, table[style]]] : [],
    );
    return { ...without(table, [...nearest.keys()]), ...Object.fromEntries(taken) };
  }
  const { bonuses, linkBonuses } = config;
  return { ...config, bonuses: bonuses && extended(bonuses), linkBonuses: linkBonuses && extended(linkBonuses) };
}
