/** How a document is cut into passages, and each passage into the encoder's windows. */
import type { Document } from "../../core/document.js";
import type { Node } from "../../core/node.js";
import {
  firstIndex,
  itemsOf,
  lengthBetween,
  type Passage,
  runsOf,
  sentenceBounds,
  type Text,
} from "../common/items.js";
import { recased } from "../common/recase.js";
import type { Encoder, Window } from "../encoders/encoder.js";
import type { Pretrained } from "../encoders/pretrained/index.js";
import { type Subwords, subwordsOf } from "../encoders/subwords.js";
import type { CorPipeConfig } from "./config.js";

export const EMPTY_TOKEN = "[TOKEN_EMPTY]";
export const CLS_TOKEN = "[TOKEN_CLS]";
export const corpusToken = (corpus: string) => `[CORPUS_${corpus}]`;

const MOST_AVERAGED = 8;

/** The settings of one run over documents. */
export interface Windowing {
  config: CorPipeConfig;
  encoder: Encoder;
  /** The annotation style, if the model knows it. */
  corpus?: string;
  /** Under the sentence window: put several sentences into one. */
  packed?: boolean;
}

export async function readText(document: Document, windowing: Windowing): Promise<Text> {
  const { config, encoder } = windowing;
  const items = itemsOf(document, config.zeros === "items");
  if (!encoder.pretrained) return { document, items, bounds: sentenceBounds(items, config.chunk) };

  const bySentence = config.window === "sentence";
  const forms = config.recases ? recased(document, items) : items.map(({ form }) => form);
  const words = items.map((item, i) => (item.isEmpty ? describeEmptyNode(item, config) : forms[i]));
  const prefixes = items.map((item) => (item.isEmpty ? EMPTY_TOKEN : undefined));
  const subwords = await subwordsOf(encoder.pretrained, words, prefixes, bySentence ? roomOf(windowing) : undefined);
  const bounds = bySentence ? sentenceBounds(items, roomOf(windowing), subwords) : sentenceBounds(items, config.chunk);
  return { document, items, bounds, subwords };
}

function describeEmptyNode(node: Node, config: CorPipeConfig): string {
  if (config.emptyNode === "relation") return node.dependencies[0]?.relation.split(":")[0] ?? "_";
  return node.form === "_" ? node.lemma : node.form;
}

/** CLS and the corpus id. The id takes the place of CLS where the tokenizer has none. */
function opening({ config, encoder, corpus }: Windowing): number[] {
  const { tokenizer } = encoder.pretrained as Pretrained;
  const id = config.corpusIds === "token" && corpus ? [tokenizer.added(corpusToken(corpus))] : [];
  if (tokenizer.cls !== undefined) return [tokenizer.cls, ...id];
  return id.length || config.window === "strided" ? id : [tokenizer.added(CLS_TOKEN)];
}

/** The subwords of text that fit into `CLS left SEP sentence SEP right SEP`. */
function roomOf(windowing: Windowing): number {
  return windowing.config.segment - opening(windowing).length - 3;
}

/** Reserves some right context, fills the left from the document so far, and gives the rest to the right. */
function contextOf(
  { ids, offsets }: Subwords,
  start: number,
  end: number,
  windowing: Windowing,
): [left: number, right: number] {
  const room = roomOf(windowing) - (offsets[end] - offsets[start]);
  const left = Math.min(room - Math.min(room >> 1, windowing.config.right), offsets[start]);
  return [left, Math.min(room - left, ids.length - offsets[end])];
}

export function passagesOf(text: Text, windowing: Windowing, jitter = 0): Passage[] {
  const { bounds, subwords } = text;
  if (!subwords || windowing.config.window === "strided") {
    return runsOf(bounds, windowing.config.chunk, undefined, jitter).map(([start, end]) => ({
      text,
      from: start,
      start,
      end,
    }));
  }
  // A packed window keeps its first half for the context, where the antecedents are.
  return runsOf(bounds, windowing.packed ? roomOf(windowing) / 2 : 0, subwords).map(([start, end]) => {
    const reach = subwords.offsets[start] - contextOf(subwords, start, end, windowing)[0];
    return { text, from: firstIndex(start, (item) => subwords.offsets[item] >= reach), start, end };
  });
}

/** The windows that give, one after another, a vector for each item of the passage. */
export function windowsOf(passage: Passage, windowing: Windowing): Window[] {
  const { items, subwords } = passage.text;
  if (!subwords) return [{ forms: items.slice(passage.from, passage.end).map((item) => item.form) }];
  return windowing.config.window === "sentence"
    ? [sentenceWindow(passage, subwords, windowing)]
    : stridedWindows(passage, subwords, windowing);
}

function sentenceWindow({ from, start, end }: Passage, subwords: Subwords, windowing: Windowing): Window {
  const { ids, offsets } = subwords;
  const { sep } = (windowing.encoder.pretrained as Pretrained).tokenizer;
  const [left, right] = contextOf(subwords, start, end, windowing);
  const [first, last, cls] = [offsets[start], offsets[end], opening(windowing)];
  return {
    ids: [
      ...cls,
      ...ids.subarray(first - left, first),
      sep,
      ...ids.subarray(first, last),
      sep,
      ...ids.subarray(last, last + right),
      sep,
    ],
    picks: Array.from(offsets.subarray(from, end), (at) => cls.length + left + at - first + Number(at >= first)),
  };
}

/** A word's vector is the mean of its subwords', so that it shows its ending too. The paper takes the first. */
function stridedWindows({ text, start, end }: Passage, subwords: Subwords, windowing: Windowing): Window[] {
  const { ids, offsets } = subwords;
  const { left, body, right, cutsAtSentences } = windowing.config;
  const { sep } = (windowing.encoder.pretrained as Pretrained).tokenizer;
  const cls = opening(windowing);
  const windows: Window[] = [];
  for (let first = start; first < end; ) {
    const rest = lengthBetween(first, end, subwords);
    const share = rest / Math.ceil(rest / body);
    const even = first + firstIndex(end - first, (count) => lengthBetween(first, first + count, subwords) >= share);
    const fits = (cut: number) =>
      lengthBetween(first, cut, subwords) <= body &&
      lengthBetween(cut, end, subwords) <= (Math.ceil(rest / body) - 1) * body;
    const next =
      (cutsAtSentences && boundsAround(text, even).find((cut) => cut > first && cut <= end && fits(cut))) || even;
    const origin = Math.max(offsets[first] - left, 0);
    const limit = Math.min(offsets[next], offsets[first] + body) + right;
    const starts = [...offsets.subarray(first, next)];
    windows.push({
      ids: [...cls, ...ids.subarray(origin, limit), sep],
      picks: starts.map((at) => cls.length + at - origin),
      lengths: starts.map((at, i) => Math.min(offsets[first + i + 1], limit, at + MOST_AVERAGED) - at),
    });
    first = next;
  }
  return windows;
}

/** The starts of sentences just before and after an item, the nearer first. */
function boundsAround({ bounds }: Text, item: number): number[] {
  const after = firstIndex(bounds.length, (at) => bounds[at] >= item);
  return bounds.slice(Math.max(after - 1, 0), after + 1).sort((a, b) => Math.abs(a - item) - Math.abs(b - item));
}
