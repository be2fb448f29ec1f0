/**
 * Takes a SentencePiece vocabulary out of a `tokenizer.json` without parsing it. `JSON.parse` would spend a third of a
 * second of every start on XLM-R's, making strings and numbers of which a text needs few.
 */
import { type Pieces, type PieceTable, tableOf } from "./vocabulary.js";

const [QUOTE, BACKSLASH, COMMA, OPEN, CLOSE, SPACE] = Array.from('"\\,[] ', (sign) => sign.charCodeAt(0));
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Where the list after `"vocab":` opens, or -1. */
function findList(json: Uint8Array): number {
  for (let at = json.indexOf(QUOTE); at >= 0; at = json.indexOf(QUOTE, at + 1)) {
    const key = /^"vocab"\s*:\s*([[{])/.exec(decoder.decode(json.subarray(at, at + 32)));
    if (key) return key[1] === "[" ? at + key[0].length - 1 : -1;
  }
  return -1;
}

/** What a scan of the file finds. The list of pieces lies between `opening` and `closing`. */
export interface PieceIndex extends PieceTable {
  scoreStarts: Int32Array;
  opening: number;
  closing: number;
}

/** Nothing if the file has no list of pieces and scores. */
export function indexPieces(file: Uint8Array): PieceIndex | undefined {
  const json = new Uint8Array(file.buffer, file.byteOffset, file.length);
  const opening = findList(json);
  if (opening < 0) return undefined;
  // Memory that is never written costs nothing, so these are as long as any file could need.
  const bytes = new Uint8Array(json.length);
  const bounds = new Int32Array(Math.ceil(json.length / 6));
  const scoreStarts = new Int32Array(bounds.length);
  let count = 0;
  let at = opening;
  do {
    at = skipSpace(json, at + 1);
    if (json[at] !== OPEN) return undefined;
    at = skipSpace(json, at + 1);
    if (json[at] !== QUOTE) return undefined;
    at = skipSpace(json, copyString(json, at, bytes, bounds, count));
    if (json[at] !== COMMA) return undefined;
    scoreStarts[count++] = at + 1;
    at = skipSpace(json, skipNumber(json, skipSpace(json, at + 1)));
    if (json[at] !== CLOSE) return undefined;
    at = skipSpace(json, at + 1);
  } while (json[at] === COMMA);

  const table = tableOf(bytes.slice(0, bounds[count]), bounds.slice(0, count + 1));
  return { ...table, scoreStarts: scoreStarts.slice(0, count), opening, closing: at };
}

/** The pieces, and the file with an empty list in their place. */
export function extractPieces(json: Uint8Array, index: PieceIndex): { pieces: Pieces; rest: Uint8Array } {
  const { scoreStarts, opening, closing, ...table } = index;
  const rest = new Uint8Array(opening + 1 + Math.max(0, json.length - closing));
  rest.set(json.subarray(0, opening + 1));
  rest.set(json.subarray(closing), opening + 1);
  const scores = new Float64Array(scoreStarts.length);
  const scoreOf = (id: number) => {
    scores[id] ||= Number(decoder.decode(json.subarray(scoreStarts[id], json.indexOf(CLOSE, scoreStarts[id]))));
    return scores[id];
  };
  return { pieces: { ...table, scoreOf }, rest };
}

function skipSpace(json: Uint8Array, from: number): number {
  let at = from;
  while (json[at] <= SPACE && json[at] > 0) at++;
  return at;
}

/** Over digits, signs, the point and the exponent's letter. */
function skipNumber(json: Uint8Array, from: number): number {
  let at = from;
  while ((json[at] >= 0x2d && json[at] <= 0x39) || json[at] === 0x2b || (json[at] | 0x20) === 0x65) at++;
  return at;
}

/** Copies the string that opens at `quote` as piece `id`, and gives the place after it. */
function copyString(json: Uint8Array, quote: number, bytes: Uint8Array, bounds: Int32Array, id: number): number {
  let end = bounds[id];
  let at = quote + 1;
  let escaped = false;
  for (; at < json.length && json[at] !== QUOTE; at++) {
    if (json[at] !== BACKSLASH) bytes[end++] = json[at];
    else {
      escaped = true;
      at++;
    }
  }
  if (escaped) {
    const piece = JSON.parse(decoder.decode(json.subarray(quote, at + 1)));
    end = bounds[id] + encoder.encodeInto(piece, bytes.subarray(bounds[id])).written;
  }
  bounds[id + 1] = end;
  return at + 1;
}
