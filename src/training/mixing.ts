import type { Random } from "../core/random.js";

export type Mix = "uniform" | "linear" | "sqrt" | "log" | "maximum";

/** Porada and Cheung (2023), section 3.3. */
const MAXIMUM = 500;

/** How often to draw from each corpus, given its number of examples (Straka 2023, section 3.3). */
export function mixRatios(sizes: number[], mix: Mix): number[] {
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const ratio = {
    uniform: () => 1,
    linear: (size: number) => size,
    sqrt: Math.sqrt,
    log: (size: number) => 1 + 9 * (Math.log(size / least) / Math.log(most / least) || 0),
    maximum: (size: number) => Math.min(size, MAXIMUM),
  }[mix];
  return sizes.map((size) => ratio(size));
}

export function drawIndex(ratios: number[], random: Random): number {
  let rest = random.next() * ratios.reduce((sum, ratio) => sum + ratio);
  const index = ratios.findIndex((ratio) => {
    rest -= ratio;
    return rest < 0;
  });
  return index < 0 ? ratios.length - 1 : index;
}

/** Goes through the items without end, each round in a new order. */
export function* shuffled<T>(items: readonly T[], random: Random): Generator<T, never> {
  for (;;) yield* random.shuffle([...items]);
}
