import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../disk/atomic.js";
import { formatTable } from "../scoring/table.js";
import type { Epoch } from "./checkpoint.js";
import { curvesPage } from "./curves.js";

export function listValues(values: Record<string, number>, digits: number): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} ${value.toFixed(digits)}`)
    .join(", ");
}

export function describeEpoch({ epoch, seconds, wordsPerSecond, loss, dev }: Epoch, best: boolean): string {
  const scores = Object.keys(dev).length ? `; dev CoNLL: ${listValues(dev, 2)}${best ? " (best)" : ""}` : "";
  return `Epoch ${epoch}, ${(seconds / 60).toFixed(1)} min, ${wordsPerSecond} words/s; loss: ${listValues(loss, 3)}${scores}`;
}

export type Scores = Pick<Epoch, "dev" | "mean">;

/**
 * @param matches For each dev set, how its mentions were matched.
 * @param saved What CorefPredict gives with the model that was kept.
 */
export function tableOfScores(matches: Map<string, string>, kept: Epoch, start?: Epoch, saved?: Scores): string {
  const row = (corpus: string, match: string, score: (scores: Scores) => number | undefined) => ({
    labels: { "dev set": corpus, match },
    figures: {
      ...(start && { start: score(start)?.toFixed(2) ?? "" }),
      [kept === start ? "kept" : `epoch ${kept.epoch}`]: score(kept)?.toFixed(2) ?? "",
      ...(saved && { "as saved": score(saved)?.toFixed(2) ?? "" }),
    },
  });
  const rows = [...matches].map(([corpus, match]) => row(corpus, match, ({ dev }) => dev[corpus]));
  return formatTable(rows.length > 1 ? [...rows, row("macro average", "", ({ mean }) => mean)] : rows, "text");
}

/** Writes `log.jsonl`, a line for each epoch, and `curves.html`. */
export async function writeLog(folder: string, epochs: Epoch[]): Promise<void> {
  const lines = epochs.map((epoch) => `${JSON.stringify(epoch)}\n`);
  await writeAtomically(join(folder, "log.jsonl"), (temporary) => writeFile(temporary, lines));
  await writeAtomically(join(folder, "curves.html"), (temporary) => writeFile(temporary, curvesPage(epochs)));
}
