// Fits linear weights by maximum likelihood under a Gaussian prior, with averaged AdaGrad (Duchi et al. 2011).
import { Random } from "../../dist/src/core/random.js";
import { marginalsOf } from "../../dist/src/people/chain.js";
import { softmax } from "../../dist/src/people/scorer.js";

const RATE = 0.3;

/** Examples that share weights. Each is kept as sparse vectors, since there are hundreds of thousands. */
export class Regression {
  #ids = new Map();
  #names = [];
  #counts = [];
  /** For each weight, the last example that has it. */
  #lastSeen = [];
  #examples = [];

  get size() {
    return this.#examples.length;
  }

  /** A softmax over `choices`, of which any that is `right` will do. */
  addChoice(choices, right, weight = 1) {
    if (!right.includes(true) || !right.includes(false)) return;
    const vectors = choices.map((choice) => this.#encode(choice));
    this.#add(vectors, (weights, gradient) => {
      const shares = softmax(vectors.map((vector) => dot(vector, weights)));
      const mass = shares.reduce((sum, share, i) => (right[i] ? sum + share : sum), 1e-300);
      vectors.forEach((vector, i) => {
        spread(vector, weight * (shares[i] - (right[i] ? shares[i] / mass : 0)), gradient);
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
            spread(vector, weight * (all.marginals[t][part][i] - right.marginals[t][part][i]), gradient);
      return weight * (all.logTotal - right.logTotal);
    });
  }

  /** The tables of weights, from those of `start` on. `penalty` is the prior's precision. */
  fit(start, { penalty, epochs, rarest }) {
    const counts = this.#counts;
    const weights = Float64Array.from(
      this.#names,
      ([table, clue], id) => (counts[id] >= rarest && start[table]?.[clue]) || 0,
    );
    const [gradient, squares, mean] = [0, 0, 0].map(() => new Float64Array(weights.length));
    const random = new Random(1);
    let loss;
    for (let epoch = 0; epoch < epochs; epoch++) {
      loss = 0;
      for (const { ids, lossOf } of random.shuffle(this.#examples)) {
        loss += lossOf(weights, gradient);
        for (const id of ids) {
          // Each example bears its share of the prior.
          const slope = counts[id] < rarest ? 0 : gradient[id] + (penalty * weights[id]) / counts[id];
          squares[id] += slope * slope;
          weights[id] -= (RATE * slope) / Math.sqrt(squares[id] + 0.1);
          gradient[id] = 0;
        }
      }
      if (2 * epoch >= epochs)
        for (const [id, weight] of weights.entries()) mean[id] += weight / Math.floor(epochs / 2);
    }
    const tables = {};
    this.#names.forEach(([table, clue], id) => {
      tables[table] ??= {};
      tables[table][clue] = mean[id];
    });
    return { tables, loss };
  }

  #add(vectors, lossOf) {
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

  #encode({ tables, clues, prior = 0 }) {
    const [ids, values] = [[], []];
    for (const table of tables) {
      if (!this.#ids.has(table)) this.#ids.set(table, new Map());
      const known = this.#ids.get(table);
      for (const clue in clues) {
        if (!clues[clue]) continue;
        if (!known.has(clue)) {
          known.set(clue, this.#names.push([table, clue]) - 1);
          this.#counts.push(0);
          this.#lastSeen.push(-1);
        }
        ids.push(known.get(clue));
        values.push(Number(clues[clue]));
      }
    }
    return { ids, values, prior };
  }
}

function dot({ ids, values, prior }, weights) {
  let sum = prior;
  for (let i = 0; i < ids.length; i++) sum += weights[ids[i]] * values[i];
  return sum;
}

function spread({ ids, values }, slope, gradient) {
  if (Math.abs(slope) > 1e-6) for (let i = 0; i < ids.length; i++) gradient[ids[i]] += slope * values[i];
}
