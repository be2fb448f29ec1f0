// Fits regression trees to yes-or-no examples, by gradient boosting with Newton steps (Friedman 2001).
import { Random } from "../../dist/src/core/random.js";

/** A clue's values are cut into at most so many ranges. */
const BINS = 24;

export class Boosting {
  #examples = [];

  get size() {
    return this.#examples.length;
  }

  add(clues, isTrue, weight = 1) {
    this.#examples.push({ clues, isTrue, weight });
  }

  /**
   * Each tree sees a random half of the clues, and each example once, twice or not at all. `penalty` shrinks the leaves, and `fewest` is the least number of
   * examples in one.
   */
  fit({ count, depth, rate, penalty, fewest }) {
    const examples = this.#examples;
    const columns = [...new Set(examples.flatMap(({ clues }) => Object.keys(clues)))].map((clue) =>
      binned(clue, examples),
    );
    const [scores, slopes, curves] = [0, 0, 0].map(() => new Float64Array(examples.length));
    const random = new Random(1);

    function bestSplit(rows, some, slope, curve) {
      let best = { gain: slope ** 2 / (curve + penalty) + 1 };
      for (const column of some) {
        const sums = column.cuts.map(() => [0, 0, 0]);
        for (const row of rows) {
          const sum = sums[column.bins[row]];
          sum[0] += slopes[row];
          sum[1] += curves[row];
          sum[2]++;
        }
        let [s, c, n] = [0, 0, 0];
        sums.forEach((sum, bin) => {
          [s, c, n] = [s + sum[0], c + sum[1], n + sum[2]];
          const [low, high] = [s / (c + penalty), (slope - s) / (curve - c + penalty)];
          const gain = low * s + high * (slope - s);
          if (Math.min(n, rows.length - n) >= fewest && gain > best.gain) best = { gain, column, bin };
        });
      }
      return best;
    }

    function grow(rows, some, levels) {
      const [slope, curve] = [slopes, curves].map((values) => rows.reduce((sum, row) => sum + values[row], 0));
      const { column, bin } = levels > 0 ? bestSplit(rows, some, slope, curve) : {};
      if (!column) {
        const leaf = Number(((rate * slope) / (curve + penalty)).toFixed(2));
        for (const row of rows) scores[row] += leaf;
        return leaf;
      }
      const sides = [true, false].map((isLow) => rows.filter((row) => column.bins[row] <= bin === isLow));
      return [column.clue, column.cuts[bin], ...sides.map((side) => grow(side, some, levels - 1))];
    }

    const trees = [];
    let loss = 0;
    while (trees.length < count) {
      loss = 0;
      examples.forEach(({ isTrue, weight }, row) => {
        const share = 1 / (1 + Math.exp(-scores[row]));
        const drawn = weight * Math.floor(random.next() * 3);
        slopes[row] = drawn * (Number(isTrue) - share);
        curves[row] = drawn * share * (1 - share);
        loss -= weight * Math.log(isTrue ? share : 1 - share);
      });
      trees.push(grow([...examples.keys()], random.shuffle([...columns]).slice(columns.length >> 1), depth));
    }
    return { trees, loss };
  }
}

/** An example's bin is that of the first cut that its value does not exceed. */
function binned(clue, examples) {
  const values = examples.map(({ clues }) => Number(clues[clue] ?? 0));
  const sorted = values.filter(Boolean).sort((a, b) => a - b);
  const quantiles = Array.from({ length: BINS }, (_, at) => sorted[Math.floor((at * sorted.length) / BINS)] ?? 0);
  const cuts = [...new Set([0, ...quantiles.map((value) => Number(value.toFixed(2))), Infinity])].sort((a, b) => a - b);
  return { clue, cuts, bins: Uint8Array.from(values, (value) => cuts.findIndex((cut) => value <= cut)) };
}
