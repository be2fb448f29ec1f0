import type { Weights } from "./weights.js";

/** For each table: 8 MB, which hold the subwords that make up most of a text. */
const CACHED_NUMBERS = 2 ** 21;

/** Keeps the rows that were read last. Each row that is missed costs a system call. */
export function withCachedRows(weights: Weights): Weights {
  const tables = new Map<string, { numbers: Float32Array; held: Int32Array }>();

  function tableOf(name: string, rows: number, width: number) {
    const slots = Math.min(rows, Math.ceil(CACHED_NUMBERS / width));
    const table = tables.get(name) ?? {
      numbers: new Float32Array(slots * width),
      held: new Int32Array(slots).fill(-1),
    };
    tables.set(name, table);
    return table;
  }

  return {
    ...weights,
    rows(name, ids) {
      const [rows, width] = weights.shape(name) as number[];
      const { numbers, held } = tableOf(name, rows, width);
      const found = new Float32Array(ids.length * width);
      for (let i = 0; i < ids.length; i++) {
        const slot = ids[i] % held.length;
        if (held[slot] !== ids[i]) numbers.set(weights.rows(name, ids.subarray(i, i + 1)), slot * width);
        held[slot] = ids[i];
        found.set(numbers.subarray(slot * width, (slot + 1) * width), i * width);
      }
      return found;
    },
  };
}
