import { setImmediate } from "node:timers/promises";
import { UdcorefError } from "../core/errors.js";
import type { Random } from "../core/random.js";
import type { Reporter } from "../core/reporter.js";
import { DropoutMasks } from "../model/backends/tfjs/dropout.js";
import { Gradients } from "../model/backends/tfjs/gradients.js";
import type { Epoch, Position } from "./checkpoint.js";
import type { Dataset, Example } from "./dataset.js";
import { drawIndex } from "./mixing.js";
import type { TrainableModel } from "./model.js";
import type { Settings } from "./settings.js";
import type { Update } from "./updater.js";

const SECONDS_BETWEEN_CHECKPOINTS = 120;
/** A large model is saved less often, so that saving takes at most this share of the time. */
const SHARE_FOR_SAVING = 0.05;

type Counts = Pick<Position, "steps" | "examples" | "seconds">;

export interface Loop {
  model: TrainableModel;
  update: Update;
  datasets: Dataset[];
  /** How often each dataset is drawn from. */
  ratios: number[];
  settings: Settings;
  /** Advanced in place. */
  position: Position;
  random: Random;
  reporter: Reporter;
  save(): Promise<void>;
  /** Scores the epoch, and adds it to `position`. */
  endEpoch(epoch: Omit<Epoch, "dev">): Promise<void>;
}

/** Steps through one phase, until its epochs or its minutes are used up. The schedule follows whichever runs out first. */
export async function runEpochs(loop: Loop): Promise<void> {
  const { model, update, datasets, ratios, settings, position, random, reporter, save, endEpoch } = loop;
  const gradients = new Gradients(model.parameters);
  const masks = new DropoutMasks(model.parameters.tf, random);
  const size = datasets.reduce((sum, corpus) => sum + corpus.size, 0);
  // The clock goes on from the checkpoint, and epochs and progress count from the start of this phase.
  const origin = performance.now() / 1000 - position.seconds;
  const now = () => performance.now() / 1000 - origin;
  const start = position.second ?? { steps: 0, examples: 0, seconds: 0, epochs: 0 };
  const deadline = 60 * (settings.minutes ?? Infinity) * (settings.second_mix && !position.second ? 0.5 : 1);
  const epochsDone = ({ steps, examples }: Counts = position) =>
    settings.steps ? (steps - start.steps) / settings.steps : (examples - start.examples) / size;
  const progress = (counts: Counts = position) =>
    deadline > start.seconds
      ? Math.max(epochsDone(counts) / settings.epochs, (counts.seconds - start.seconds) / (deadline - start.seconds))
      : 1;
  const goesOn = () => progress() < 1 && !stalled(position.epochs.slice(start.epochs), settings.patience);

  let nextSave = now() + SECONDS_BETWEEN_CHECKPOINTS;
  async function checkpoint(): Promise<void> {
    const begun = now();
    await save();
    nextSave = now() + Math.max(SECONDS_BETWEEN_CHECKPOINTS, (now() - begun) / SHARE_FOR_SAVING);
  }

  async function step(totals: Totals): Promise<void> {
    let [examples, words] = [0, 0];
    let pass: Example[] = [];
    async function learn(): Promise<void> {
      const terms = gradients.add(await model.lossesOf(pass, random), masks);
      for (const [at, { words }] of pass.entries()) totals.add(terms[at], words);
      pass = [];
    }
    for (; examples < settings.batch || words < settings.batch_words; examples++) {
      const example = await datasets[drawIndex(ratios, random)].next();
      if (pass.length > 0 && !model.fitsWith(pass, example)) await learn();
      pass.push(example);
      // One that nothing can join is learned before the next is drawn, so that the random numbers come in that order.
      if (!model.fitsWith(pass, example)) await learn();
      words += example.words;
    }
    if (pass.length > 0) await learn();
    const taken = { steps: position.steps + 1, examples: position.examples + examples, seconds: now() };
    // The rate is the schedule's at the middle of the step: at its start the first rate would be 0, and at its end the last.
    const middle = (progress() + Math.min(progress(taken), 1)) / 2;
    const applied = Number.isFinite(totals.loss) && update(gradients, examples, taken.steps, middle);
    gradients.clear();
    if (!applied) {
      throw new UdcorefError(
        `Training diverged at step ${taken.steps}: the loss or its gradient is not finite. The last good checkpoint in ${settings.output} is kept. Run again with a lower learning rate to go on from it.`,
      );
    }
    Object.assign(position, taken);
  }

  try {
    while (goesOn()) {
      const epoch = position.epochs.length + 1;
      const done = () => epochsDone() - (epoch - 1 - start.epochs);
      const [totals, begun] = [new Totals(), now()];
      const bar = reporter.progress(`epoch ${epoch}`, 100);
      try {
        do {
          await step(totals);
          bar.update(
            Math.min(Math.floor(100 * done()), 100),
            `loss ${totals.loss.toFixed(3)}, ${Math.round(totals.words / (now() - begun))} words/s`,
          );
          await setImmediate(); // a step never yields, and signals are only delivered in between
          reporter.signal?.throwIfAborted();
          if (now() > nextSave && progress() < 1) await checkpoint();
        } while (done() < 1 && progress() < 1);
      } finally {
        bar.stop();
      }
      const wordsPerSecond = Math.round(totals.words / (now() - begun));
      const trained = { epoch, steps: position.steps, seconds: Math.round(now()), wordsPerSecond, loss: totals.means };
      await endEpoch(trained);
      if (goesOn()) await checkpoint();
    }
  } finally {
    gradients.clear();
    masks.dispose();
  }
}

/** Whether the last `patience` epochs have not beaten the best one before them. */
function stalled(epochs: Epoch[], patience?: number): boolean {
  const means = epochs.map(({ mean }) => mean ?? Number.NaN);
  if (!patience || means.some(Number.isNaN)) return false;
  return means.length - 1 - means.indexOf(Math.max(...means)) >= patience;
}

/** An epoch's running means. */
class Totals {
  words = 0;
  readonly #terms = new Map<string, { sum: number; count: number }>();

  add(terms: Record<string, number>, words: number): void {
    this.words += words;
    for (const [name, value] of Object.entries(terms)) {
      const { sum = 0, count = 0 } = this.#terms.get(name) ?? {};
      this.#terms.set(name, { sum: sum + value, count: count + 1 });
    }
  }

  get means(): Record<string, number> {
    return Object.fromEntries(
      [...this.#terms].map(([name, { sum, count }]) => [name, Number((sum / count).toPrecision(4))]),
    );
  }

  get loss(): number {
    return Object.values(this.means).reduce((sum, mean) => sum + mean, 0);
  }
}
