/** The choice of the model that a run leaves in its folder. */
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import type { Document } from "../core/document.js";
import type { Reporter } from "../core/reporter.js";
import { writeAtomically } from "../disk/atomic.js";
import type { Manifest } from "../model/common/manifest.js";
import { readManifest, WEIGHTS, writeManifest, writeModel } from "../model/store/folder.js";
import type { Epoch, Position } from "./checkpoint.js";
import type { Corpora } from "./corpora.js";
import { type PortableEncoder, writeEncoderFiles } from "./encoder-files.js";
import { evaluate, type Findings, matchOf, measure } from "./evaluation.js";
import { describeEpoch, listValues, type Scores, tableOfScores, writeLog } from "./log.js";
import type { TrainableModel } from "./model.js";
import type { Settings } from "./settings.js";
import { type Kept, linkedIn } from "./shelf.js";

const STORAGE = { float32: "F32", float16: "F16", int8: "I8" } as const;

export type OpenSaved = (folder: string) => Promise<{
  predict(documents: Document[], requested?: object, signal?: AbortSignal): Promise<void>;
  dispose(): unknown;
}>;

/** Scores models on the dev sets, and keeps the best. Without dev sets it keeps the latest. */
export class Keeper {
  #saved?: Scores;

  constructor(
    private readonly dev: Corpora,
    private readonly encoder: PortableEncoder,
    private readonly settings: Settings,
    private readonly position: Position,
    private readonly reporter: Reporter,
  ) {}

  /**
   * Scores the model that fine-tuning starts from, as epoch 0, and keeps it until an epoch beats it.
   * @param source A folder whose weights can be copied as they are.
   */
  async begin(model: TrainableModel, manifest: Manifest, source?: string): Promise<void> {
    const findings = await evaluate(model, manifest, this.dev, this.reporter);
    this.position.start = { epoch: 0, steps: 0, seconds: 0, wordsPerSecond: 0, loss: {}, ...scoresOf(findings) };
    this.reporter.info(`The starting model; dev CoNLL: ${listValues(findings.scores, 2)}`);
    for (const { folder } of this.#places()) await this.#write(folder, model, withFindings(manifest, findings), source);
    await writeLog(this.settings.output, [this.position.start]);
  }

  async endEpoch(model: TrainableModel, manifest: Manifest, trained: Omit<Epoch, "dev">): Promise<void> {
    const findings = await evaluate(model, manifest, this.dev, this.reporter);
    const epoch = { ...trained, ...scoresOf(findings) };
    const { start, epochs } = this.position;
    const won = this.#places().filter(({ score, margin }) => {
      const beatsStart = !start || score(epoch) > score(start) + margin;
      return beatsStart && epochs.every((other) => score(epoch) >= score(other));
    });
    for (const { folder } of won) await this.#write(folder, model, withFindings(manifest, findings));
    epochs.push(epoch);
    this.reporter.info(describeEpoch(epoch, this.settings.keep !== "last" && won[0]?.folder === this.settings.output));
    await writeLog(this.settings.output, start ? [start, ...epochs] : epochs);
  }

  /**
   * Replaces the scores of the model in the output folder with those that its users get. The epochs' are the network's
   * alone, without the stage for people, before its weights are rounded, and on another runtime.
   */
  async scoreSaved(open: OpenSaved): Promise<void> {
    const { output } = this.settings;
    if (this.dev.size === 0) return;
    const manifest = await readManifest(output);
    const saved = await open(output);
    try {
      const predict = (documents: Document[]) => saved.predict(documents, {}, this.reporter.signal);
      this.#saved = scoresOf(await measure(predict, manifest, this.dev));
    } finally {
      await saved.dispose();
    }
    await writeManifest(output, { ...manifest, scores: this.#saved.dev });
  }

  /** The dev scores of the model in the output folder, beside those of the starting model. */
  get table(): string | undefined {
    const { start, epochs } = this.position;
    const [{ score, margin }] = this.#places();
    const best = epochs.findLast((epoch) => epochs.every((other) => score(epoch) >= score(other)));
    const kept = best && (!start || score(best) > score(start) + margin) ? best : start;
    const matches = new Map([...this.dev].map(([corpus, documents]) => [corpus, matchOf(documents)]));
    return kept && matches.size > 0 ? tableOfScores(matches, kept, start, this.#saved) : undefined;
  }

  /** Says what the folder holds at the end of a run. */
  conclude({ defaultStyle }: Manifest): void {
    const { start, epochs } = this.position;
    const [{ folder, score, margin }] = this.#places();
    if (start && epochs.every((epoch) => score(epoch) <= score(start) + margin)) {
      this.reporter.warn(
        `No epoch beat the starting model's ${score(start).toFixed(2)} by more than the ${margin.toFixed(1)} that chance can give on this dev data, so that model is kept. More documents help.`,
      );
    } else if (defaultStyle) this.reporter.info(`The model follows the style ${defaultStyle} unless corpus= is given.`);
    this.reporter.info(`The model is in ${folder}. Use it with CorefPredict model=${folder}`);
  }

  /** The output folder and, under `keep=each`, one for each dev set, each with the score that decides what it holds. */
  #places() {
    const { output, keep } = this.settings;
    if (keep === "last") return [{ folder: output, score: ({ epoch }: Epoch) => epoch, margin: 0 }];
    const own = (keep === "each" ? [...this.dev] : []).map(([corpus, documents]) => ({
      folder: join(output, "best", encodeURIComponent(corpus)),
      score: ({ dev }: Epoch) => dev[corpus] ?? 0,
      margin: standardError([documents]),
    }));
    return [
      { folder: output, score: ({ mean }: Epoch) => mean ?? 0, margin: standardError([...this.dev.values()]) },
      ...own,
    ];
  }

  async #write(folder: string, model: TrainableModel, manifest: Manifest, source?: string): Promise<void> {
    await writeEncoderFiles(folder, this.encoder);
    if (!source) return writeModel(folder, manifest, model.product, STORAGE[this.settings.storage]);
    await writeAtomically(join(folder, WEIGHTS), (temporary) => copyFile(join(source, WEIGHTS), temporary));
    await writeManifest(folder, manifest);
  }
}

/**
 * Of a mean score in points, if each linked mention were a coin toss. The best of several epochs on a few documents
 * often wins by luck, and is then worse on other text.
 */
function standardError(sets: Kept[][]): number {
  const variances = sets.map((documents) => 50 ** 2 / (linkedIn(documents) + 1));
  return Math.sqrt(variances.reduce((sum, variance) => sum + variance, 0)) / (sets.length || 1);
}

function scoresOf({ scores: dev }: Findings): Scores {
  const scores = Object.values(dev);
  const mean = scores.length ? scores.reduce((sum, score) => sum + score) / scores.length : undefined;
  return { dev, mean };
}

/** A starting model's fits stay, but for the styles that these dev sets measure. */
function withFindings(manifest: Manifest, { scores, calibration, calibrations }: Findings): Manifest {
  return {
    ...manifest,
    scores,
    calibration: manifest.calibration ?? calibration,
    calibrations: { ...manifest.calibrations, ...calibrations },
  };
}
