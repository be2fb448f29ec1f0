/** A document as subwords, in chunks that are each encoded alone (Porada and Cheung 2023, sections 3.1 and 3.2). */
import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { itemsOf, type Passage, runsOf, sentenceBounds, type Text } from "../common/items.js";
import type { Encoder, Window } from "../encoders/encoder.js";
import type { EntityRankingConfig } from "./config.js";

export const SPEAKER_TOKENS = ["<speaker>", "</speaker>"];

export interface Chunk extends Passage {
  window: Window;
  /** The place of the chunk's first subword in the document, and the number of its subwords. */
  offset: number;
  length: number;
  /** The places in the document of an item's first and last subword. */
  first(item: number): number;
  last(item: number): number;
}

export function checkSegment({ segment }: EntityRankingConfig, { pretrained }: Encoder): void {
  if (pretrained && segment > pretrained.maxLength)
    throw new UsageError(
      `segment=${segment} is more than this encoder can read. Give at most ${pretrained.maxLength}.`,
    );
}

export async function readChunks(
  document: Document,
  config: EntityRankingConfig,
  encoder: Encoder,
): Promise<{ text: Text; chunks: Chunk[] }> {
  const items = itemsOf(document, true);
  const words: string[] = [];
  const markers = new Set<number>();
  const places = items.map((item, i) => {
    const speaker = config.speakers && item.sentence !== items[i - 1]?.sentence && item.sentence.getComment("speaker");
    if (speaker) {
      markers.add(words.length).add(words.length + 2);
      words.push(SPEAKER_TOKENS[0], speaker, SPEAKER_TOKENS[1]);
    }
    return words.push(item.isEmpty ? "_" : item.form) - 1;
  });

  const tokenizer = encoder.pretrained?.tokenizer;
  const [cls, sep] = [tokenizer?.cls, tokenizer?.sep].map((id) => (id === undefined ? [] : [id]));
  const room = config.segment - cls.length - sep.length;
  const most = (room - 2) >> 1; // a speaker and one word always fit
  const pieces = tokenizer
    ? (await tokenizer.encodeWords(words)).map((ids, i) =>
        markers.has(i) ? [tokenizer.added(words[i])] : ids.slice(0, most),
      )
    : words.map((_, i) => [i]);
  const starts = [0];
  for (const [i, { length }] of pieces.entries()) starts.push(starts[i] + length);

  // For cutting, a speaker's subwords count as those of the sentence's first item.
  const offsets = Int32Array.from([-1, ...places], (place) => starts[place + 1]);
  const subwords = { ids: Int32Array.from(pieces.flat()), offsets };
  const text = { document, items, subwords, bounds: sentenceBounds(items, room, subwords) };
  const chunks = runsOf(text.bounds, room, subwords).map(([start, end]): Chunk => {
    const ids = [...subwords.ids.subarray(offsets[start], offsets[end])];
    return {
      text,
      from: start,
      start,
      end,
      window: tokenizer
        ? { ids: [...cls, ...ids, ...sep], picks: ids.map((_, i) => cls.length + i) }
        : { forms: ids.map((id) => words[id]) },
      offset: offsets[start],
      length: ids.length,
      first: (item) => starts[places[item]],
      last: (item) => offsets[item + 1] - 1,
    };
  });
  return { text, chunks };
}
