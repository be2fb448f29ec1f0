/** A training document as CorPipe's targets. */
import type { Document } from "../../core/document.js";
import type { Text } from "../../model/common/items.js";
import { distinct, type Span, spansIn, spansOf } from "../../model/common/spans.js";
import type { CorPipeConfig } from "../../model/corpipe/config.js";
import { encodeTags } from "../../model/corpipe/tags.js";
import { readText, type Windowing } from "../../model/corpipe/windows.js";
import { quotesOf } from "../../model/corpipe/words.js";
import { sum } from "../../scoring/metrics/metrics.js";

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

/** Appends the data's tags, relations and corpus traits to a configuration's lists. Known entries keep their ids. */
export function withInventories(config: CorPipeConfig, corpora: Map<string, Gold[]>): CorPipeConfig {
  const all = [...corpora.values()].flat();
  const extend = (known: string[], found: string[]) => [...new Set([...known, ...[...new Set(found)].sort()])];
  const where = (test: (golds: Gold[]) => boolean) =>
    [...corpora].flatMap(([corpus, golds]) => (test(golds) ? [corpus] : []));
  const count = (golds: Gold[], test: (span: Span) => unknown) => sum(golds, ({ spans }) => spans.filter(test).length);
  /** Whether over one mention in a hundred passes the test. Fewer may be annotation errors. */
  const common = (test: (span: Span) => unknown) => (golds: Gold[]) =>
    count(golds, test) > count(golds, () => true) / 100;
  const hasSingletons = common(({ source }) => source?.entity.mentions.length === 1);
  return {
    ...config,
    tags: extend(
      config.tags,
      all.flatMap(({ tags }) => tags),
    ),
    relations: extend(
      config.relations,
      all.flatMap(({ spans }) => spans.flatMap(({ zero }) => zero?.relation ?? [])),
    ),
    withZeros: extend(config.withZeros, where(common(({ zero }) => zero))),
    withoutSingletons: extend(
      config.withoutSingletons,
      where((golds) => !hasSingletons(golds)),
    ),
  };
}
