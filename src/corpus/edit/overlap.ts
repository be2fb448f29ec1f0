/** The runs of neighbouring nodes that make up a mention, in order, each by its first and its last index. */
export type Runs = [first: number, last: number][];

export function runsOf(indices: readonly number[]): Runs {
  const runs: Runs = [];
  for (const index of indices) {
    const run = runs.at(-1);
    if (run && index <= run[1] + 1) run[1] = Math.max(run[1], index);
    else runs.push([index, index]);
  }
  return runs;
}

/** How many nodes two mentions share, in a time that does not grow with their length. */
export function countShared(a: Runs, b: Runs): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    shared += Math.max(0, Math.min(a[i][1], b[j][1]) + 1 - Math.max(a[i][0], b[j][0]));
    if (a[i][1] < b[j][1]) i++;
    else j++;
  }
  return shared;
}
