/** V8 copies a shorter piece of a text by itself. */
const SHORTEST_SLICE = 13;

/** A piece of some input that is safe to keep. V8 stores a long one as a slice, which keeps all of that input alive. */
export function detached(piece: string): string {
  return piece.length < SHORTEST_SLICE ? piece : structuredClone(piece);
}
