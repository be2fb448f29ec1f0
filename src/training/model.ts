/** The model in training: its encoder and weights, which of them may change, and a way to predict with them as they are. */

import type { Random } from "../core/random.js";
import type { Reporter } from "../core/reporter.js";
import { sum } from "../core/sum.js";
import type { Losses, Run } from "../model/backends/tfjs/gradients.js";
import { evaluate, Value } from "../model/backends/tfjs/ops.js";
import { type Learning, Parameters, type TensorFlow } from "../model/backends/tfjs/parameters.js";
import { sessionOn } from "../model/backends/tfjs/runtime.js";
import type { Manifest } from "../model/common/manifest.js";
import type { Member } from "../model/common/predictor.js";
import { type Encoder, encodeGroups, inEncoder, lengthOf, paddedSize, type Window } from "../model/encoders/encoder.js";
import { type Dense, overlay, type Weights } from "../model/nn/weights.js";
import { type Dataset, type Example, SIDE } from "./dataset.js";
import type { FrozenStates } from "./frozen.js";
import type { Settings } from "./settings.js";

/** The passages from which each dimension's mean and deviation are taken. */
const STANDARD_SAMPLE = 32;
/** The most subwords that examples may have together in a pass, since its tape holds them all, and how padding may swell them. */
const PASS = { subwords: 1024, padding: 1.1 };
/** Up to this depth times width, an encoder has room for twice as many, and the calls into TensorFlow count for most. */
const SMALL_ENCODER = 6 * 384;

interface Parts {
  tf: TensorFlow;
  encoder: Encoder;
  /** What earlier training has learned, and a local encoder's weights. */
  weights: Weights;
  settings: Settings;
  /** Stands in for the encoder, which then stays as it is. */
  cache?: FrozenStates;
  /** The values that the trainable weights had in the starting model, for the examples' `retention`. */
  reference?: Weights;
}

export class TrainableModel {
  readonly parameters: Parameters;
  /** The part of the starting model that training changes, if the examples need it. */
  readonly startingWeights?: Weights;
  readonly #reference?: Parameters;
  readonly #encoder: Encoder;
  readonly #own: Weights;
  readonly #frozen?: FrozenStates;

  constructor({ tf, encoder, weights, settings, cache, reference }: Parts) {
    [this.#encoder, this.#own, this.#frozen] = [encoder, weights, cache];
    const source = overlay(weights, encoder.weights);
    const learning = learningOf(encoder, settings);
    this.parameters = new Parameters(tf, source, learning);
    if (!reference) return;
    this.startingWeights = only(reference, learning.trainable);
    const whole = overlay(
      this.startingWeights,
      only(source, (name) => !learning.trainable(name)),
    );
    this.#reference = new Parameters(tf, whole, { seed: settings.seed, trainable: () => false });
  }

  /** Everything learned, now and earlier. */
  get weights(): Weights {
    return overlay(this.parameters.learned, this.#own);
  }

  /** What a model folder holds. */
  get product(): Weights {
    return only(this.weights, (name) => !name.startsWith(SIDE));
  }

  /** Sets what has been learned back to a model that this run kept. A starting model lacks the rows of new labels, which stay. */
  restore(model: Weights): void {
    const { tf, tables, learned } = this.parameters;
    for (const name of learned.names().filter((name) => model.shape(name))) {
      const { data: current, shape } = learned.read(name);
      const data = current.slice();
      data.set(model.read(name).data);
      if (tables.has(name)) tables.set(name, { data, shape });
      else this.parameters.assign(name, tf.tensor(data, shape));
    }
  }

  /** Fills a frozen encoder's cache, and measures a pretrained encoder's vectors for the networks that standardise them. */
  async prepare(datasets: Dataset[], random: Random, reporter: Reporter): Promise<void> {
    if (!this.#encoder.pretrained) return;
    const total = sum(datasets, ({ size }) => size);
    await this.#frozen?.fill(windowsIn(datasets), total, reporter);
    if (!this.#own.names().every(inEncoder)) return; // earlier training has measured them

    const all: Window[][] = [];
    for (const corpus of datasets) {
      for await (const windows of corpus.windows())
        if (random.next() < STANDARD_SAMPLE / corpus.size) all.push(windows);
    }

    const { width } = this.#encoder;
    const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
    let count = 0;
    for (const { data, shape } of await this.#encode(random.shuffle(all).slice(0, STANDARD_SAMPLE))) {
      data.forEach((value, i) => {
        sums[i % width] += value;
        squares[i % width] += value * value;
      });
      count += shape[0];
    }
    const { tf } = this.parameters;
    const scales = Float32Array.from(
      sums,
      (sum, i) => (Math.max(squares[i] / count - (sum / count) ** 2, 0) + 1e-6) ** -0.5,
    );
    this.parameters.assign("standard.shift", tf.tensor(Float32Array.from(sums, (sum) => -sum / count)));
    this.parameters.assign("standard.scale", tf.tensor(scales));
  }

  /** Whether an example can share a pass through the encoder with some others, which saves calls into TensorFlow. */
  fitsWith(others: Example[], example: Example): boolean {
    if (this.#frozen || !this.#encoder.pretrained || this.#reference) return false;
    const lengths = [...others, example].flatMap(({ windows }) =>
      windows.map((one) => ("ids" in one ? one.ids.length : 0)),
    );
    const padded = lengths.length * Math.max(...lengths);
    const { depth, width } = this.#encoder.pretrained;
    const most = PASS.subwords * (depth * width <= SMALL_ENCODER ? 2 : 1);
    return padded <= most && padded <= PASS.padding * sum(lengths, (length) => length);
  }

  /** The loss of each example. Their words' vectors come from the cache, or else from one pass through the encoder. */
  async lossesOf(examples: Example[], random?: Random): Promise<Losses> {
    const windows = examples.flatMap((example) => example.windows);
    const cached = await this.#frozen?.get(windows);
    const reference = this.#reference;
    return (run, runWithoutDropout) => {
      const feeds = cached ? {} : this.#encoder.feeds(windows, random);
      const isPadded = paddedSize(windows) > sum(windows, lengthOf);
      const graph = isPadded ? this.#encoder.graph : this.#encoder.unpadded;
      const statesBy = (run: Run) => cached ?? run(graph, feeds).states;
      const states = statesBy(run);
      if (examples.length > 1) {
        const sizes = examples.map(({ windows }) => sum(windows, (one) => ("picks" in one ? one.picks.length : 0)));
        const parts = this.parameters.tf.split((states as Value).tensor, sizes);
        return examples.map(({ loss }, at) => loss(run, new Value(parts[at])));
      }
      const [{ loss, retention }] = examples;
      const terms = loss(run, states);
      if (!retention || !reference) return [terms];
      // With dropout, even an unchanged model would differ from the starting one.
      const before: Run = (graph, inputs) => evaluate(graph, inputs, reference);
      return [
        { ...terms, ...retention({ run: runWithoutDropout, states }, { run: before, states: statesBy(before) }) },
      ];
    };
  }

  member(manifest: Manifest): Member {
    return {
      manifest,
      encoder: this.#encoder,
      weights: this.weights,
      budget: 0,
      lanes: 1,
      encode: async (windows) => (await this.#encode([windows]))[0],
      run: (_, graph, feeds) => sessionOn(graph, this.parameters).run(feeds),
    };
  }

  dispose(): void {
    this.parameters.dispose();
    this.#reference?.dispose();
  }

  async #encode(groups: Window[][]): Promise<Dense[]> {
    if (!this.#frozen) return encodeGroups(this.#encoder, sessionOn(this.#encoder.graph, this.parameters), groups, 0);
    const states: Dense[] = [];
    for (const windows of groups) states.push(await this.#frozen.get(windows));
    return states;
  }
}

function only(weights: Weights, wanted: (name: string) => boolean): Weights {
  return {
    ...weights,
    names: () => weights.names().filter(wanted),
    shape: (name) => (wanted(name) ? weights.shape(name) : undefined),
  };
}

/** One at a time, since those of a large corpus take gigabytes. */
async function* windowsIn(datasets: Dataset[]): AsyncGenerator<Window[]> {
  for (const corpus of datasets) yield* corpus.windows();
}

function learningOf({ pretrained }: Encoder, { seed, tune, tune_layers, lora_rank }: Settings): Learning {
  const layerOf = (name: string) => pretrained?.layerOf(name) ?? -1;
  const tuned = {
    frozen: () => false,
    top: (name: string) => layerOf(name) >= Math.max((pretrained?.depth ?? 0) - tune_layers, 0),
    lora: (name: string) => name.includes(".lora_"),
    all: () => true,
  }[tune];
  return {
    seed,
    trainable: (name) => (inEncoder(name) ? tuned(name) : !name.startsWith("standard.")),
    adapterRank: (layer) => (tune === "lora" && inEncoder(layer) && layerOf(`${layer}.weight`) >= 0 ? lora_rank : 0),
  };
}
