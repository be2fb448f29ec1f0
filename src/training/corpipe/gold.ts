/** A training document as CorPipe's targets. */
import type { Document } from "../../core/document.js";
import type { Text } from "../../model/common/items.js";
import { distinct, type Span, spansIn, spansOf } from "../../model/common/spans.js";
import { encodeTags } from "../../model/corpipe/tags.js";
import { readText, type Windowing } from "../../model/corpipe/windows.js";
import { quotesOf } from "../../model/corpipe/words.js";

export interface Gold {
  text: Text;
  spans: Span[];
  /** One for each item: a word, or an empty node that is read like one. */
  tags: string[];
  quotes: Int32Array;
  /** Whether its mentions' heads mean anything: without trees they are often just the first words. */
  hasHeads: boolean;
}

export async function readGold(document: Document, windowing: Windowing): Promise<Gold> {
  const text = await readText(document, windowing);
  // Empty pronouns count as zeros even where they are no mention: a small corpus has few examples to learn zeros from.
  const spans = distinct(
    spansOf(text, document.mentions, (node) => windowing.config.zeros === "slots" && node.upos === "PRON"),
  );
  const tags = text.bounds.slice(1).flatMap((end, i) => {
    const extents = spansIn(spans, text.bounds[i], end).flatMap(({ start, end, zero }) =>
      zero ? [] : [[start, end] as const],
    );
    return encodeTags(extents, text.bounds[i], end, windowing.config.depthTags);
  });
  return { text, spans, tags, quotes: quotesOf(text), hasHeads: spans.some(({ start, head }) => head > start) };
}
