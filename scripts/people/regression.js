// Fits weights by maximum likelihood under a Gaussian prior, with averaged AdaGrad (Duchi et al. 2011).
import { Random } from "../../dist/src/core/random.js";
import { marginalsOf } from "../../dist/src/people/chain.js";
import { scoreOf, slopeOf, softmax, UNITS } from "../../dist/src/people/scorer.js";

/** The clue that takes up a bias of the labels. It is fitted even where its table is fixed, and is never shipped. */
export const LABEL_BIAS = "is named in partial labels";
/** For the linear weights, and for those of hidden units. */
const RATES = [0.2, 0.05];
/** The spread of the hidden weights at the start. */
const NOISE = 0.1;
/** The result is the mean of the weights at so many moments of each epoch in the second half. */
const MOMENTS = 25;

/** Examples that share weights. Each is kept as sparse vectors, since there are hundreds of thousands. */
export class Regression {
  #ids = new Map();
  #names = [];
  #counts = [];
  /** For each weight, the last example that has it. */
  #lastSeen = [];
  /** For each weight, the texts whose examples have it, as far as those name theirs. */
  #texts = [];
  #examples = [];
  #only;
  #isFixed = [];

  /** @param only Matches the `table: clue` of each weight to fit, if not all. The others stay as they start. */
  constructor(only) {
    this.#only = only;
  }

  get size() {
    return this.#examples.length;
  }

  /** A softmax over `choices`, of which any that is `right` will do. */
  addChoice(choices, right, weight = 1, text = undefined) {
    if (!right.includes(true) || !right.includes(false)) return;
    const vectors = choices.map((choice) => this.#encode(choice));
    if (text) for (const { ids } of vectors) for (const id of ids) this.#texts[id].add(text);
    this.#add(vectors, (weights, gradient) => {
      const shares = softmax(vectors.map((vector) => dot(vector, weights)));
      const mass = shares.reduce((sum, share, i) => (right[i] ? sum + share : sum), 1e-300);
      vectors.forEach((vector, i) => {
        spread(vector, weight * (shares[i] - (right[i] ? shares[i] / mass : 0)), weights, gradient);
      });
      return -weight * Math.log(mass);
    });
  }

  /**
   * A conversation. Each step has `people`, choices for `speaks`, `hears` and `moves`, and, as far as they are known,
   * which people are `right` for each part. The rest is summed over.
   */
  addConversation(steps, weight = 1) {
    const parts = ["speaks", "hears", "moves"];
    const encoded = steps.map((step) => parts.map((part) => step[part].map((choice) => this.#encode(choice))));
    this.#add(encoded.flat(2), (weights, gradient) => {
      const free = encoded.map((step, t) => {
        const [speaks, hears, moves] = step.map((vectors) => vectors.map((vector) => dot(vector, weights)));
        return { people: steps[t].people, speaks, hears, moves };
      });
      const bound = free.map((step, t) => {
        const only = (part) => step[part].map((one, i) => (steps[t].right[part]?.[i] === false ? -Infinity : one));
        return { ...step, speaks: only("speaks"), hears: only("hears") };
      });
      const [all, right] = [free, bound].map(marginalsOf);
      for (const [t, step] of encoded.entries())
        for (const [p, part] of parts.entries())
          for (const [i, vector] of step[p].entries())
            spread(vector, weight * (all.marginals[t][part][i] - right.marginals[t][part][i]), weights, gradient);
      return weight * (all.logTotal - right.logTotal);
    });
  }

  /**
   * The tables of weights, from those of `start` on. `penalty` is the prior's precision. The tables that `hidden` names
   * get hidden units, with that precision, for their frequent clues. A clue needs `rarest` examples, from so many `texts`.
   */
  fit(start, { penalty, epochs, rarest, texts = 0, hidden = {} }) {
    const [counts, random] = [this.#counts, new Random(1)];
    const weights = this.#names.map(([table, clue], id) => {
      const known = [start[table]?.[clue] ?? 0].flat();
      if (this.#isFixed[id]) return Float64Array.from(known);
      const isWide = table in hidden && counts[id] >= 4 * rarest;
      const length = counts[id] < rarest || this.#texts[id].size < texts ? 0 : isWide ? 1 + UNITS : 1;
      return Float64Array.from({ length }, (_, at) => known[at] ?? (random.next() - 0.5) * NOISE);
    });
    const [gradient, squares, mean] = [0, 0, 0].map(() => weights.map(({ length }) => new Float64Array(length)));
    let [loss, moments] = [0, 0];
    const takeIn = () => {
      moments++;
      for (const [id, row] of weights.entries())
        for (let at = 0; at < row.length; at++) mean[id][at] += (row[at] - mean[id][at]) / moments;
    };
    const stride = Math.ceil(this.size / MOMENTS);
    for (let epoch = 0; epoch < epochs; epoch++) {
      loss = 0;
      for (const [place, { ids, lossOf }] of random.shuffle(this.#examples).entries()) {
        loss += lossOf(weights, gradient);
        for (const id of ids) {
          if (this.#isFixed[id] && this.#names[id][1] !== LABEL_BIAS) continue;
          const [row, slopes, sums] = [weights[id], gradient[id], squares[id]];
          for (let at = 0; at < row.length; at++) {
            // Each example bears its share of the prior.
            const slope = slopes[at] + ((at ? hidden[this.#names[id][0]] : penalty) * row[at]) / counts[id];
            sums[at] += slope * slope;
            row[at] -= (RATES[Math.min(at, 1)] * slope) / Math.sqrt(sums[at] + 0.1);
            slopes[at] = 0;
          }
        }
        if (2 * epoch >= epochs && place % stride === 0) takeIn();
      }
    }
    const tables = {};
    this.#names.forEach(([table, clue], id) => {
      if (this.#isFixed[id]) return;
      tables[table] ??= {};
      if (mean[id].length > 0) tables[table][clue] = mean[id].length > 1 ? [...mean[id]] : mean[id][0];
    });
    return { tables, loss };
  }

  #add(vectors, lossOf) {
    if (vectors.every(({ ids }) => ids.every((id) => this.#isFixed[id]))) return;
    const ids = [];
    for (const vector of vectors) {
      for (const id of vector.ids) {
        if (this.#lastSeen[id] === this.size) continue;
        this.#lastSeen[id] = this.size;
        this.#counts[id]++;
        ids.push(id);
      }
    }
    this.#examples.push({ ids, lossOf });
  }

  #encode({ tables, clues, more = [], prior = 0 }) {
    const [ids, values] = [[], []];
    const entries = [clues, ...more].flatMap((some = {}) => (some instanceof Map ? [...some] : Object.entries(some)));
    for (const table of tables) {
      if (!this.#ids.has(table)) this.#ids.set(table, new Map());
      const known = this.#ids.get(table);
      for (const [clue, value] of entries) {
        if (!value) continue;
        if (!known.has(clue)) {
          known.set(clue, this.#names.push([table, clue]) - 1);
          this.#isFixed.push(this.#only?.test(`${table}: ${clue}`) === false);
          this.#counts.push(0);
          this.#lastSeen.push(-1);
          this.#texts.push(new Set());
        }
        ids.push(known.get(clue));
        values.push(Number(value));
      }
    }
    return { ids, values, prior };
  }
}

const inputs = new Float64Array(1 + UNITS);

/** It leaves the vector's `inputs` behind. */
function dot({ ids, values, prior }, weights) {
  inputs.fill(0);
  for (let i = 0; i < ids.length; i++) {
    const row = weights[ids[i]];
    for (let at = 0; at < row.length; at++) inputs[at] += row[at] * values[i];
  }
  return prior + scoreOf(inputs);
}

function spread(vector, slope, weights, gradient) {
  if (Math.abs(slope) < 1e-4) return;
  dot(vector, weights);
  for (let at = 0; at < inputs.length; at++) inputs[at] = slope * slopeOf(inputs, at);
  const { ids, values } = vector;
  for (let i = 0; i < ids.length; i++) {
    const row = gradient[ids[i]];
    for (let at = 0; at < row.length; at++) row[at] += inputs[at] * values[i];
  }
}
