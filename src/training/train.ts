import { rm } from "node:fs/promises";
import { Random } from "../core/random.js";
import { loadTensorFlow } from "../model/backends/tfjs/load.js";
import { Parameters } from "../model/backends/tfjs/parameters.js";
import { overlay, weightsOf } from "../model/nn/weights.js";
import { readModel } from "../model/store/folder.js";
import { checkpointFile, checkRun, describeRun, type Position, writeCheckpoint } from "./checkpoint.js";
import { boosts, nameByLanguage, splitCorpora, UNNAMED, wordsIn } from "./corpora.js";
import { writeEncoderFiles } from "./encoder-files.js";
import { matchOf } from "./evaluation.js";
import type { Caller } from "./frozen.js";
import { holdOut } from "./holdout.js";
import { runEpochs } from "./loop.js";
import { type Mix, mixRatios } from "./mixing.js";
import { openTraining } from "./open.js";
import { Keeper, type OpenSaved } from "./run-folder.js";
import type { Given } from "./settings.js";
import type { Kept } from "./shelf.js";
import { type Start, startOf } from "./start.js";
import { updater } from "./updater.js";

/**
 * Trains a model into `given.output`, which holds the best one so far at any time.
 * @param open Opens a model folder as its users will, for the final scores.
 */
export async function train(documents: Kept[], given: Given, caller: Caller, open?: OpenSaved): Promise<void> {
  const start = await startOf(given, caller);
  const { settings, checkpoint, isFineTuning } = start;
  const { output } = settings;
  const corpora = divide(documents, start, caller);
  for (const [corpus, keys] of corpora.dev) {
    if (matchOf(keys) === "exact")
      caller.info(`The dev set ${corpus} lacks heads or trees, so it is scored by exact match.`);
  }
  const factors = boosts([...corpora.train.keys()], settings);
  const run = describeRun(settings, corpora);
  if (checkpoint) {
    checkRun(checkpoint, run, output);
    if (!checkpoint.run.devDigest && corpora.dev.size > 0) {
      caller.warn("This checkpoint has no record of its dev data. If that has changed, start anew with overwrite=1.");
    }
    caller.info(`Resuming from step ${checkpoint.position.steps} of the checkpoint in ${output}.`);
  }
  const position: Position = checkpoint?.position ?? {
    steps: 0,
    examples: 0,
    seconds: 0,
    random: settings.seed,
    epochs: [],
  };
  const random = new Random(position.random);

  const { tf, native } = await loadTensorFlow(caller);
  const training = await openTraining(tf, start, corpora.train, random, caller);
  const { model, manifest, datasets, portable, baseline } = training;
  const keeper = new Keeper(corpora.dev, portable, settings, position, caller);
  const earlier = checkpoint?.moments ?? weightsOf(new Map());
  const moments = new Parameters(tf, earlier, { seed: 0, trainable: () => true });

  async function save(): Promise<void> {
    position.random = random.state;
    await writeEncoderFiles(output, portable);
    await writeCheckpoint(output, {
      run,
      isFineTuning,
      manifest,
      position,
      weights: model.weights,
      reference: model.startingWeights,
      moments: overlay(moments.learned, earlier),
    });
  }

  function runPhase(mix: Mix): Promise<void> {
    const sizes = datasets.map(({ size }) => size);
    return runEpochs({
      model,
      update: updater(model.parameters, moments, settings, native, training.styleRows),
      datasets,
      ratios: mixRatios(sizes, mix).map((ratio, i) => ratio * factors[i]),
      settings,
      position,
      random,
      reporter: caller,
      save,
      endEpoch: (epoch) => keeper.endEpoch(model, manifest, epoch),
    });
  }

  try {
    await model.prepare(datasets, random, caller);
    if (baseline && corpora.isMeasured) {
      await keeper.begin(baseline.model, baseline.manifest, given.storage ? undefined : baseline.source);
      baseline.model.dispose();
      // Without a checkpoint, the folder would look finished to the same command after a kill.
      await save();
    }
    if (!position.second) await runPhase(settings.mix);
    if (settings.second_mix && !position.second) {
      model.restore((await readModel(output)).weights);
      const { steps, examples, seconds, epochs } = position;
      position.second = { steps, examples, seconds, epochs: epochs.length };
      await save();
      caller.info(`The second phase starts from the best epoch so far, with mix=${settings.second_mix}.`);
    }
    if (settings.second_mix) await runPhase(settings.second_mix);
    if (open) await keeper.scoreSaved(open);
    await rm(checkpointFile(output), { force: true });
    keeper.conclude(manifest);
    const { table } = keeper;
    if (table) caller.report?.(table);
  } finally {
    moments.dispose();
    await training.dispose();
  }
}

/** The corpora to train on and to score. `isMeasured` says whether a dev set is read in a style that is trained. */
function divide(documents: Kept[], { settings, manifest, isFineTuning, checkpoint }: Start, caller: Caller) {
  // Only a model that lists its languages can choose a style by them. A run keeps the corpora that it began with.
  if (manifest?.languages && !`, ${checkpoint?.run.data}`.includes(`, ${UNNAMED} (`)) nameByLanguage(documents, caller);
  const known = manifest?.corpora ?? [];
  const given = splitCorpora(documents, settings, [...known, ...Object.keys(manifest?.aliases ?? {})]);
  const isMeasured = [...given.dev.keys()].some((corpus) => given.train.has(corpus) || !known.includes(corpus));
  if ((isFineTuning ? isMeasured : given.dev.size) || !settings.holdout) return { ...given, isMeasured };
  const { train, dev } = holdOut(given.train, settings.holdout, settings.seed);
  const [held, all] = [dev, given.train].map((corpora) => wordsIn([...corpora.values()].flat()));
  if (held) caller.info(`The training data has no dev set, so ${held} of its ${all} words are held out as one.`);
  else caller.warn("There are too few links to hold any out as a dev set, so nothing shows whether training helps.");
  return { train, dev: new Map([...given.dev, ...dev]), isMeasured: held > 0 };
}
