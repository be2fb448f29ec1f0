/** Scores over named clues. Every decision about people is a softmax over such scores. */
import { sum } from "../core/sum.js";
import type { Speech } from "../text/dialogue/speeches.js";
import type { Step } from "./chain.js";

/** What the text says about one choice. `true` counts as 1, and what is left out as 0. */
export type Clues = Record<string, number | boolean | undefined>;

/** Clues whose names depend on the text. An object with such keys would slow the reading of all others. */
export type Notes = Map<string, number>;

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
  /** Further clues, which other choices may share. */
  more?: (Clues | Notes | undefined)[];
  /** A score to start from, which has no weight. */
  prior?: number;
}

/** For each clue, its weight, and then those in the hidden units. */
type Rows = Map<string, Float64Array>;

/** Scores the three kinds of decision. The script that fits the weights listens in, and needs to know what is decided. */
export class Judge {
  /** The weights of each list of tables, added up. */
  readonly #sums = new Map<string, Rows>();
  readonly #inputs = new Float64Array(1 + UNITS);

  /** `trees` judge two names. Their clues matter mostly in combination, which linear weights cannot tell. */
  constructor(
    private readonly weights: Weights,
    private readonly trees: Tree[] = [],
  ) {}

  /** The probability that two characters are one. A choice without tables is for the trees. */
  pair(choice: Choice, _one: object, _other: object): number {
    const score =
      choice.tables.length > 0 ? this.#scores([choice])[0] : sum(this.trees, (tree) => leafOf(tree, choice.clues));
    return softmax([score, 0])[0];
  }

  /** The probability that a mention belongs to each of some entities. */
  link(choices: Choice[], _mention: number, _entities: object[]): number[] {
    return softmax(this.#scores(choices));
  }

  conversation(steps: Step<Choice>[], _speeches: Speech[]): Step<number>[] {
    return steps.map(({ people, speaks, hears, moves }) => ({
      people,
      speaks: this.#scores(speaks),
      hears: this.#scores(hears),
      moves: this.#scores(moves),
    }));
  }

  #scores(choices: Choice[]): number[] {
    let rows: Rows;
    return choices.map(({ tables, clues, more = [], prior = 0 }, at) => {
      if (at === 0 || tables !== choices[at - 1].tables) rows = this.#sumOf(tables);
      const inputs = this.#inputs.fill(0);
      weighClues(clues, rows, inputs);
      for (const some of more) {
        if (some instanceof Map) weighNotes(some, rows, inputs);
        else if (some) weighClues(some, rows, inputs);
      }
      return prior + scoreOf(inputs);
    });
  }

  #sumOf(tables: string[]): Rows {
    const key = tables.reduce(nameOf, "");
    let sums = this.#sums.get(key);
    if (!sums) {
      sums = new Map();
      for (const [clue, weight] of tables.flatMap((name) => Object.entries(this.weights[name] ?? {}))) {
        const [parts, known = []] = [[weight].flat(), sums.get(clue)];
        const length = Math.max(parts.length, known.length);
        sums.set(
          clue,
          Float64Array.from({ length }, (_, at) => (known[at] ?? 0) + (parts[at] ?? 0)),
        );
      }
      this.#sums.set(key, sums);
    }
    return sums;
  }
}

function weighClues(clues: Clues, rows: Rows, inputs: Float64Array): void {
  for (const clue in clues) {
    const value = clues[clue];
    if (value) weigh(rows.get(clue), value === true ? 1 : value, inputs);
  }
}

function weighNotes(notes: Notes, rows: Rows, inputs: Float64Array): void {
  for (const clue of notes.keys()) weigh(rows.get(clue), notes.get(clue) as number, inputs);
}

function weigh(row: Float64Array | undefined, value: number, inputs: Float64Array): void {
  if (row) for (let at = 0; at < row.length; at++) inputs[at] += row[at] * value;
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

export const notesOf = (...clues: string[]): Notes => new Map(clues.map((clue) => [clue, 1]));

const names = new Map<string, Map<string, string>>();

/** Two words as a clue's name. A string that is made anew is slow to look up. */
export function nameOf(first: string, second: string): string {
  const known = names.get(first)?.get(second);
  if (known !== undefined) return known;
  const name = `${first} ${second}`;
  names.set(first, (names.get(first) ?? new Map()).set(second, name));
  return name;
}
