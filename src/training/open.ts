/** Puts together what a run trains: the encoder, the datasets, the model and its manifest. */

import type { Random } from "../core/random.js";
import type { TensorFlow } from "../model/backends/tfjs/parameters.js";
import { type Manifest, MODEL_FORMAT } from "../model/common/manifest.js";
import { overlay } from "../model/nn/weights.js";
import { openEncoder } from "../model/store/encoders.js";
import type { Corpora } from "./corpora.js";
import type { DatasetBuilder } from "./dataset.js";
import { portableEncoder } from "./encoder-files.js";
import {
  embedsStyles,
  followingLanguages,
  inherited,
  leadingStyle,
  nearestStyles,
  withNearest,
} from "./fine-tuning.js";
import { type Caller, openFrozenStates } from "./frozen.js";
import { TrainableModel } from "./model.js";
import type { Settings } from "./settings.js";
import { encoderSpec, type Start } from "./start.js";

const builders: Record<Settings["architecture"], () => Promise<DatasetBuilder>> = {
  corpipe: () => import("./corpipe/dataset.js"),
  "entity-ranking": () => import("./entity-ranking/dataset.js"),
};

export async function openTraining(tf: TensorFlow, start: Start, train: Corpora, random: Random, caller: Caller) {
  const { settings, checkpoint, isFineTuning, manifest: previous, folder } = start;
  const architecture = (previous?.architecture ?? settings.architecture) as Settings["architecture"];
  const builder = await builders[architecture]();
  const corpora = [...new Set([...(previous?.corpora ?? []), ...train.keys()])];
  const spec = encoderSpec(settings, builder.addedTokens(settings, corpora, previous?.network), previous?.encoder);
  const encoder = await openEncoder(spec, caller, start.weights, folder);
  const portable = await portableEncoder(encoder.spec, settings.output, folder);
  const weights = portable.isLocal ? overlay(start.weights, encoder.weights) : start.weights;

  const from = checkpoint ? undefined : previous;
  const isFrozen = Boolean(encoder.pretrained) && settings.tune === "frozen";
  const triesStyles = from && encoder.pretrained && embedsStyles(from.network);
  const cache =
    isFrozen || triesStyles ? await openFrozenStates(encoder, portable, weights, settings, caller) : undefined;
  const untrained = new TrainableModel({ tf, encoder, weights, settings, cache });
  const models = [untrained];
  async function dispose(): Promise<void> {
    for (const model of models) model.dispose();
    await cache?.dispose();
  }

  try {
    const nearest = from ? await nearestStyles(untrained, from, train, settings.seed, caller) : new Map();
    const prepared = await builder.prepare({
      tf,
      settings,
      encoder,
      frozen: isFrozen,
      random,
      corpora,
      documents: train,
      previous: previous?.network,
      fineTuning: isFineTuning ? { weights, nearest } : undefined,
    });
    const initial = prepared.weights ? overlay(prepared.weights, weights) : weights;
    const reference = prepared.retains ? (checkpoint?.reference ?? overlay(initial, encoder.weights)) : undefined;
    const model = new TrainableModel({
      tf,
      encoder,
      weights: initial,
      settings,
      cache: isFrozen ? cache : undefined,
      reference,
    });
    models.push(model);

    const style = from && leadingStyle(train, from.corpora);
    const common = {
      format: MODEL_FORMAT,
      license: settings.license ?? previous?.license,
      encoder: portable.spec,
      mode: settings.mode,
    };
    const manifest: Manifest = {
      ...(from ? inherited(from, train, style) : previous),
      ...common,
      architecture,
      corpora,
      network: prepared.network,
    };
    const trainedIds = [...train.keys()].map((corpus) => corpora.indexOf(corpus) + 1);
    return {
      model,
      manifest: followingLanguages(manifest, train),
      portable,
      datasets: [...prepared.datasets.values()],
      /** In fine-tuning, the rows of the styles' embedding that may change. Row 0 stands for no style. */
      styleRows: isFineTuning ? [...(settings.corpus_dropout ? [0] : []), ...trainedIds] : undefined,
      baseline: from && {
        model: untrained,
        manifest: {
          ...followingLanguages(withNearest(from, nearest, style), train),
          ...common,
          network: prepared.unchanged ?? from.network,
        },
        source: weights.names().every((name) => start.weights.shape(name)) ? folder : undefined,
      },
      dispose,
    };
  } catch (error) {
    await dispose();
    throw error;
  }
}
