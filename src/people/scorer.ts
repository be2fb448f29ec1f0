/** Scores over named clues. Every decision about people is a softmax over such scores. */
import { sum } from "../core/sum.js";
import type { Speech } from "../text/dialogue/speeches.js";
import type { Step } from "./chain.js";

/** What the text says about one choice. `true` counts as 1, and what is left out as 0. */
export type Clues = Record<string, number | boolean | undefined>;

/** For each table, the weight of each clue. In a list, it is followed by the clue's weights in the table's hidden units. */
export type Weights = Record<string, Record<string, number | number[]>>;

/** The hidden units of a table that has any. They let clues count in combination. */
export const UNITS = 12;

/** A score, or a clue and a value with the trees for those that do not exceed it and for those that do. */
export type Tree = number | [clue: string, value: number, low: Tree, high: Tree];

/** A choice to be scored. Its weights are the sum of a general table and of those for its circumstances. */
export interface Choice {
  tables: string[];
  clues: Clues;
  /** A score to start from, which has no weight. */
  prior?: number;
}

/** Scores the three kinds of decision. The script that fits the weights listens in, and needs to know what is decided. */
export class Judge {
  /** The weights of each list of tables, added up. */
  readonly #sums = new Map<string, Map<string, number[]>>();
  readonly #inputs = new Float64Array(1 + UNITS);

  /** `trees` judge two names. Their clues matter mostly in combination, which linear weights cannot tell. */
  constructor(
    private readonly weights: Weights,
    private readonly trees: Tree[] = [],
  ) {}

  /** The probability that two characters are one. A choice without tables is for the trees. */
  pair(choice: Choice, _one: object, _other: object): number {
    const score =
      choice.tables.length > 0 ? this.#score(choice) : sum(this.trees, (tree) => leafOf(tree, choice.clues));
    return softmax([score, 0])[0];
  }

  /** The probability that a mention belongs to each of some entities. */
  link(choices: Choice[], _mention: number, _entities: object[]): number[] {
    return softmax(choices.map((choice) => this.#score(choice)));
  }

  conversation(steps: Step<Choice>[], _speeches: Speech[]): Step<number>[] {
    return steps.map(({ people, ...parts }) => {
      const [speaks, hears, moves] = [parts.speaks, parts.hears, parts.moves].map((part) =>
        part.map((one) => this.#score(one)),
      );
      return { people, speaks, hears, moves };
    });
  }

  #score({ tables, clues, prior = 0 }: Choice): number {
    const [weights, inputs] = [this.#sumOf(tables), this.#inputs.fill(0)];
    for (const clue in clues) {
      const value = Number(clues[clue]);
      const row = value ? weights.get(clue) : undefined;
      for (let at = 0; row && at < row.length; at++) inputs[at] += row[at] * value;
    }
    return prior + scoreOf(inputs);
  }

  #sumOf(tables: string[]): Map<string, number[]> {
    const key = tables.length === 1 ? tables[0] : tables.reduce(nameOf, "");
    let sums = this.#sums.get(key);
    if (!sums) {
      sums = new Map();
      for (const name of tables) {
        for (const [clue, weight] of Object.entries(this.weights[name] ?? {})) {
          const row = sums.get(clue) ?? [];
          for (const [at, part] of [weight].flat().entries()) row[at] = (row[at] ?? 0) + part;
          sums.set(clue, row);
        }
      }
      this.#sums.set(key, sums);
    }
    return sums;
  }
}

/** From the linear sum and the input of each hidden unit. The units are rectified, and count for and against in turn. */
export function scoreOf(inputs: Float64Array): number {
  let total = inputs[0];
  for (let at = 1; at < inputs.length; at++) total += slopeOf(inputs, at) * inputs[at];
  return total;
}

export function slopeOf(inputs: Float64Array, at: number): number {
  return at === 0 ? 1 : inputs[at] <= 0 ? 0 : at % 2 ? 1 : -1;
}

function leafOf(tree: Tree, clues: Clues): number {
  while (typeof tree !== "number") tree = Number(clues[tree[0]] ?? 0) > tree[1] ? tree[3] : tree[2];
  return tree;
}

export function softmax(scores: number[]): number[] {
  const top = scores.reduce((most, one) => Math.max(most, one));
  const powers = scores.map((one) => Math.exp(one - top));
  const total = sum(powers, (one) => one);
  return powers.map((one) => one / total);
}

export function add<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

const names = new Map<string, Map<string, string>>();

/** Two words as a clue's name. A string that is made anew is slow to look up. */
export function nameOf(first: string, second: string): string {
  const known = names.get(first) ?? new Map<string, string>();
  if (!known.has(second)) names.set(first, known.set(second, `${first} ${second}`));
  return known.get(second) as string;
}
