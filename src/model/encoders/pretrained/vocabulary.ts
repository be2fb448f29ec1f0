const encoder = new TextEncoder();

/** FNV-1a, which grows by a byte at a time, as the search for pieces does. */
export const EMPTY_HASH = 0x811c9dc5 | 0;
export const extendHash = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193);

/** A hash table of pieces, as plain data. It has no string, so that a quarter of a million are ready in milliseconds. */
export interface PieceTable {
  /** In UTF-8, one after another: piece `id` is `bytes` from `bounds[id]` to `bounds[id + 1]`. */
  bytes: Uint8Array;
  bounds: Int32Array;
  /** An id plus one, or 0 where free. */
  slots: Int32Array;
  /** In bytes. */
  longest: number;
}

export interface Pieces extends PieceTable {
  scoreOf(id: number): number;
}

export function piecesOf(list: [piece: string, score: number][]): Pieces {
  const bytes = new Uint8Array(list.reduce((sum, [piece]) => sum + 3 * piece.length, 0));
  const bounds = new Int32Array(list.length + 1);
  for (const [id, [piece]] of list.entries())
    bounds[id + 1] = bounds[id] + encoder.encodeInto(piece, bytes.subarray(bounds[id])).written;
  return { ...tableOf(bytes, bounds), scoreOf: (id) => list[id][1] };
}

export function tableOf(bytes: Uint8Array, bounds: Int32Array): PieceTable {
  const table = { bytes, bounds, slots: new Int32Array(2 ** Math.ceil(Math.log2(2 * bounds.length))), longest: 1 };
  for (let id = 0; id < bounds.length - 1; id++) {
    const start = bounds[id];
    const end = bounds[id + 1];
    table.slots[slotOf(table, hashOf(bytes, start, end), bytes, start, end)] = id + 1;
    table.longest = Math.max(table.longest, end - start);
  }
  return table;
}

/** The id of a stretch of `text` with this hash, or -1. */
export function findPiece(table: PieceTable, hash: number, text: Uint8Array, start: number, end: number): number {
  return table.slots[slotOf(table, hash, text, start, end)] - 1;
}

export function idOfPiece(table: PieceTable, piece: string): number | undefined {
  const text = encoder.encode(piece);
  const id = findPiece(table, hashOf(text, 0, text.length), text, 0, text.length);
  return id < 0 ? undefined : id;
}

function slotOf(
  { bytes, bounds, slots }: PieceTable,
  hash: number,
  text: Uint8Array,
  start: number,
  end: number,
): number {
  const mask = slots.length - 1;
  for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
    const entry = slots[slot];
    if (entry === 0) return slot;
    let own = bounds[entry - 1];
    if (bounds[entry] - own !== end - start) continue;
    let at = start;
    while (at < end && text[at] === bytes[own++]) at++;
    if (at === end) return slot;
  }
}

function hashOf(text: Uint8Array, start: number, end: number): number {
  let hash = EMPTY_HASH;
  for (let at = start; at < end; at++) hash = extendHash(hash, text[at]);
  return hash;
}
