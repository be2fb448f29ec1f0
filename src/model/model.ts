/** Makes a model that predicts from stored ones, on any runtime. */
import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import type { Reporter } from "../core/reporter.js";
import { architectures } from "./architectures.js";
import { collectAfter } from "./common/heap.js";
import { damaged, type Manifest } from "./common/manifest.js";
import { openMember, type StoredModel } from "./common/member.js";
import type { Member, PredictOptions, Predictor } from "./common/predictor.js";
import { checkCorpus } from "./common/styles.js";
import type { OpenFiles } from "./encoders/pretrained/files.js";
import type { Session } from "./nn/ops.js";
import type { Runtime } from "./nn/runtime.js";

export type { StoredModel };
export type Described = Omit<StoredModel, "weights">;

export interface ModelOptions extends PredictOptions {
  /** The padded subwords in one pass. Unless given, a CPU takes each window on its own, which is faster there. */
  budget?: number;
}

export interface Model extends Predictor {
  manifest: Manifest;
  /** @param changes Options for this call alone. Such a call shares no batch with others. */
  predict(documents: Document[], signal?: AbortSignal, changes?: PredictOptions): Promise<void>;
  /** How many words must be in progress to keep the device busy. */
  capacity: number;
  /** Waits for the calls that have been made, and frees the runtime. */
  dispose(): Promise<void>;
}

const GPU_BUDGET = 8192;
/** About two passages. */
const WORDS_A_LANE = 2000;

/** What can be refused before a runtime starts. */
export function checkModels(models: Described[], { corpus }: PredictOptions): void {
  const [{ manifest, folder }] = models;
  if (!Object.hasOwn(architectures, manifest.architecture))
    throw damaged(folder, `"${manifest.architecture}" is not an architecture that this release knows`);
  checkEnsemble(models);
  checkCorpus(manifest, corpus);
}

/** Opens one model, or several as an ensemble. It takes the runtime over. `files` opens a model's encoder. */
export async function openModel(
  models: (StoredModel & { files: OpenFiles })[],
  runtime: Runtime,
  options: ModelOptions,
  reporter: Reporter,
): Promise<Model> {
  const [{ manifest }] = models;
  const mode = options.mode ?? manifest.mode ?? "exact";
  const budget = options.budget ?? (runtime.device === "cpu" ? 0 : GPU_BUDGET);
  const lanes = runtime.lanes ?? 1;
  const sessions: Promise<Session>[] = [];
  const calls = new Set<Promise<void>>();
  async function dispose(): Promise<void> {
    await Promise.allSettled(calls);
    await Promise.allSettled(sessions);
    await runtime.dispose?.();
    await Promise.allSettled(sessions.splice(0).map(async (session) => (await session).dispose()));
  }

  const said = new Set<string>();
  function notice(message: string): void {
    if (!said.has(message)) reporter.warn(message);
    said.add(message);
  }

  try {
    checkModels(models, options);
    const members: Member[] = [];
    for (const model of models) members.push(await openMember(model, runtime, { mode, budget }, sessions));
    const { createPredictor } = await architectures[manifest.architecture]();
    const predictor = createPredictor(members, { ...options, mode, notice });
    await Promise.all(sessions);
    return {
      manifest,
      capacity: (lanes + 2) * (budget || WORDS_A_LANE),
      predict(documents, signal, changes) {
        checkCorpus(manifest, changes?.corpus);
        const own = changes ? createPredictor(members, { ...options, ...changes, mode, notice }) : predictor;
        const call = own.predict(documents, signal).finally(() => {
          calls.delete(call);
          for (const document of documents) collectAfter(document.wordCount);
        });
        calls.add(call);
        return call;
      },
      dispose,
    };
  } catch (error) {
    await dispose();
    throw error;
  }
}

/** Members must cut a text alike and mean the same by each tag. */
function checkEnsemble([first, ...others]: Described[]): void {
  const design = ({ manifest: { architecture, encoder, corpora, network } }: Described) => ({
    architecture,
    encoder: encoder.kind === "hashed" ? encoder : encoder.id,
    corpora,
    ...network,
    // Of what was tuned, the first member's holds.
    ...{ bonus: undefined, extraBonus: undefined, bonuses: undefined, linkBonuses: undefined },
    certaintyPower: undefined,
    withoutRules: undefined,
  });
  for (const other of others) {
    const theirs = new Map(Object.entries(design(other)));
    const difference = Object.entries(design(first)).find(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(theirs.get(key)),
    );
    if (difference) {
      throw new UsageError(
        `${first.folder} and ${other.folder} differ in their ${difference[0]}. An ensemble needs models of one design, such as runs with different seeds.`,
      );
    }
  }
}
