/**
 * A conversation as a linear-chain CRF. A speech's state is a pair, who speaks and who is spoken to, and a transition is
 * scored only by who keeps or changes their part. So a step costs the square of the people present, not the fourth power.
 */

/** How a speech's pair follows from the last one's, A to B. Any other change scores 0. */
export const MOVES = ["B to A", "A to B", "B to C", "C to A", "A to C", "C to B"] as const;

/** The scores of one speech. `undefined` among the people is nobody known, who is never the same twice. */
export interface Step<Score = number, Person = unknown> {
  people: Person[];
  speaks: Score[];
  hears: Score[];
  /** For each of the moves that lead to it. */
  moves: Score[];
}

/** The probability of each score's event, given the whole conversation. */
export type Marginals = Omit<Step, "people">;

/** A number for each pair of some people: [speaker, addressee] */
interface Pairs {
  people: unknown[];
  values: Float64Array;
}

/** The forward-backward algorithm. Each step must permit some pair. */
export function marginalsOf(steps: Step[]): { marginals: Marginals[]; logTotal: number } {
  const pairs = steps.map(pairsOf);
  const forward: Pairs[] = [];
  let logTotal = 0;
  steps.forEach(({ people, moves }, t) => {
    const values = t === 0 ? pairs[t].slice() : carry(forward[t - 1], people, moves.map(Math.exp));
    for (let at = 0; t > 0 && at < values.length; at++) values[at] *= pairs[t][at];
    logTotal += Math.log(normalize(values));
    forward.push({ people, values });
  });

  const marginals: Marginals[] = [];
  let backward: Float64Array | undefined;
  for (let t = steps.length - 1; t >= 0; t--) {
    const { people, values } = forward[t];
    const [speaks, hears] = sumsOf({ people, values: product(values, backward) });
    const own = { speaks: [...speaks], hears: [...hears], moves: MOVES.map(() => 0) };
    marginals.push(own);
    if (t === 0) break;

    const ahead = { people, values: product(pairs[t], backward) };
    // Seen from the other end, "B to C" and "C to A" change places.
    const mirrored = ([swap, same, reply, back, ...rest]: number[]) => [swap, same, back, reply, ...rest];
    const factors = mirrored(steps[t].moves.map(Math.exp));
    const tally = { by: forward[t - 1].values, sums: new Float64Array(MOVES.length) };
    backward = carry(ahead, forward[t - 1].people, factors, tally);
    let total = 0;
    for (let at = 0; at < backward.length; at++) total += backward[at] * tally.by[at];
    own.moves = mirrored([...tally.sums]).map((sum) => sum / total);
  }
  return { marginals: marginals.reverse(), logTotal };
}

/** Nobody is their own addressee. */
function pairsOf({ people, speaks, hears }: Step): Float64Array {
  const [size, says, listens] = [people.length, speaks.map(Math.exp), hears.map(Math.exp)];
  const values = new Float64Array(size * size);
  for (let s = 0; s < size; s++)
    for (let a = 0; a < size; a++) if (s !== a || people[s] === undefined) values[s * size + a] = says[s] * listens[a];
  return values;
}

/**
 * For each pair of `people`, the sum over the pairs of `from`, each times the factor of the move between the two.
 * `tally` sums each move's part of that, weighted `by` the pair.
 */
function carry(
  from: Pairs,
  people: unknown[],
  factors: number[],
  tally?: { by: Float64Array; sums: Float64Array },
): Float64Array {
  const [size, width] = [people.length, from.people.length];
  const places = people.map((person) => (person === undefined ? -1 : from.people.indexOf(person)));
  const [spoke, heard] = sumsOf(from).map((sums) => places.map((place) => (place < 0 ? 0 : sums[place])));
  const values = new Float64Array(size * size);
  const shares = new Float64Array(MOVES.length);
  for (let s = 0; s < size; s++) {
    for (let a = 0; a < size; a++) {
      const areBoth = s !== a && places[s] >= 0 && places[a] >= 0;
      shares[0] = areBoth ? from.values[places[a] * width + places[s]] : 0;
      shares[1] = areBoth ? from.values[places[s] * width + places[a]] : 0;
      shares[2] = heard[s] - shares[0];
      shares[3] = spoke[a] - shares[0];
      shares[4] = spoke[s] - shares[1];
      shares[5] = heard[a] - shares[1];
      let sum = 1;
      for (let move = 0; move < shares.length; move++) sum += shares[move] * (factors[move] - 1);
      values[s * size + a] = Math.max(sum, Number.EPSILON);
      if (!tally) continue;
      const weight = tally.by[s * size + a];
      for (let move = 0; move < shares.length; move++) tally.sums[move] += shares[move] * factors[move] * weight;
    }
  }
  return values;
}

function sumsOf({ people, values }: Pairs): [speakers: Float64Array, addressees: Float64Array] {
  const rows = new Float64Array(people.length);
  const columns = new Float64Array(people.length);
  for (let s = 0, at = 0; s < people.length; s++) {
    for (let a = 0; a < people.length; a++, at++) {
      rows[s] += values[at];
      columns[a] += values[at];
    }
  }
  return [rows, columns];
}

/** Normalized, in the place of the first. */
function product(values: Float64Array, factors?: Float64Array): Float64Array {
  for (let at = 0; factors && at < values.length; at++) values[at] *= factors[at];
  normalize(values);
  return values;
}

function normalize(values: Float64Array): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  for (let at = 0; at < values.length; at++) values[at] /= total;
  return total;
}
