import { EMPTY_HASH, extendHash, findPiece, idOfPiece, type Pieces } from "./vocabulary.js";

/** A SentencePiece model, with the names of `tokenizer.json`. */
export interface UnigramModel {
  pieces: Pieces;
  unk_id: number;
  byte_fallback?: boolean;
}

/** SentencePiece's cost of an unknown character, below the rarest piece. */
const UNKNOWN_PENALTY = 10;

/** Finds the subwords of a text that is already normalized and cut into parts. */
export interface SubwordModel {
  idOf(piece: string): number | undefined;
  split(parts: string[]): number[];
}

const encoder = new TextEncoder();

/**
 * Splits text into its most probable pieces (Kudo 2018). `@huggingface/tokenizers` does the same, but builds a trie
 * first: for a multilingual vocabulary, a second of each start and hundreds of megabytes.
 */
export function unigram({ pieces, unk_id: unknown, byte_fallback }: UnigramModel): SubwordModel {
  const { scoreOf } = pieces;
  let lowest: number | undefined;
  let lattice = latticeOf(256);

  function unknownScore(): number {
    lowest ??= pieces.bounds.subarray(1).reduce((least, _, id) => Math.min(least, scoreOf(id)), Infinity);
    return lowest - UNKNOWN_PENALTY;
  }

  function spell(bytes: Uint8Array): number[] {
    if (!byte_fallback) return [unknown];
    const ids = Array.from(bytes, (byte) =>
      idOfPiece(pieces, `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`),
    );
    return ids.includes(undefined) ? [unknown] : (ids as number[]);
  }

  function offer(start: number, end: number, id: number, score: number): void {
    const { best, starts, last } = lattice;
    if (best[start] + score <= best[end]) return;
    best[end] = best[start] + score;
    starts[end] = start;
    last[end] = id;
  }

  /** Offers every piece that starts at a character, and gives the end of that character. */
  function extend(start: number, length: number): number {
    const { text } = lattice;
    let next = 0;
    for (let end = start + 1, hash = EMPTY_HASH; end <= length; end++) {
      hash = extendHash(hash, text[end - 1]);
      if (end < length && (text[end] & 0xc0) === 0x80) continue;
      const id = findPiece(pieces, hash, text, start, end);
      if (id >= 0) offer(start, end, id, scoreOf(id));
      else if (!next) offer(start, end, unknown, unknownScore());
      next ||= end;
      if (end - start >= pieces.longest) break;
    }
    return next;
  }

  function split(part: string): number[] {
    if (lattice.text.length < 3 * part.length) lattice = latticeOf(3 * part.length);
    const { text, best, starts, last } = lattice;
    const length = encoder.encodeInto(part, text).written;
    best.fill(-Infinity, 1, length + 1);
    for (let start = 0; start < length; ) start = extend(start, length);
    const ids: number[] = [];
    for (let end = length, start = 0; end > 0; end = start) {
      start = starts[end];
      // Unknown characters in a row count as one.
      while (last[end] === unknown && start > 0 && last[start] === unknown) start = starts[start];
      if (last[end] !== unknown) ids.push(last[end]);
      else for (const id of spell(text.subarray(start, end)).reverse()) ids.push(id);
    }
    return ids.reverse();
  }

  return {
    idOf: (piece) => idOfPiece(pieces, piece),
    split: (parts) => (parts.length === 1 ? split(parts[0]) : parts.flatMap(split)),
  };
}

/** For each byte of a text: the best score of the text before it, and the start and id of that path's last piece. */
function latticeOf(bytes: number) {
  const [starts, last] = [new Int32Array(bytes + 1), new Int32Array(bytes + 1)];
  return { text: new Uint8Array(bytes), best: new Float64Array(bytes + 1), starts, last };
}
