/** Entity ranking's training examples: one document each, cropped at random. */

import { sum } from "../../core/sum.js";
import { distinct, type Span, spansOf } from "../../model/common/spans.js";
import { type Chunk, checkSegment, readChunks, SPEAKER_TOKENS } from "../../model/entity-ranking/chunks.js";
import { type EntityRankingConfig, languageId, languageOf } from "../../model/entity-ranking/config.js";
import type { Dataset, PreparedData, Setup } from "../dataset.js";
import { shuffled } from "../mixing.js";
import type { Settings } from "../settings.js";
import { factsOf, type Kept, loaded } from "../shelf.js";
import { objective } from "./objective.js";

export function addedTokens(settings: Settings, _: string[], previous?: object): string[] {
  return configOf(settings, previous).speakers ? SPEAKER_TOKENS : [];
}

function configOf(settings: Settings, previous?: object): EntityRankingConfig {
  if (previous) return previous as EntityRankingConfig;
  const { width, blocks, segment, speakers, bonus } = settings;
  return {
    width,
    blocks,
    segment,
    speakers,
    spanLength: settings.span_length,
    spanRatio: settings.span_ratio,
    bonus,
    hidden: settings.scorer_hidden,
    dropout: settings.scorer_dropout,
    languageIds: settings.language_ids,
    languages: [],
    withoutSingletons: [],
  };
}

/** Up to one mention in a hundred may be a singleton by an annotation error, in a corpus that means to have none. */
function hasSingletons(documents: Kept[]): boolean {
  const facts = documents.map(factsOf);
  return sum(facts, ({ singletons }) => singletons) > sum(facts, ({ mentions }) => mentions) / 100;
}

export async function prepare(setup: Setup): Promise<PreparedData> {
  const { settings, encoder, random, frozen } = setup;
  const design = configOf(settings, setup.previous);
  checkSegment(design, encoder);
  const without = [...setup.documents].flatMap(([corpus, documents]) => (hasSingletons(documents) ? [] : [corpus]));
  const config = {
    ...design,
    languages: [...new Set(setup.corpora.map(languageOf))],
    withoutSingletons: [...new Set([...design.withoutSingletons, ...without])],
  };
  const loss = objective(setup, config);

  /** A crop is a run of chunks. A frozen encoder's cache stores each crop, so its crops must not overlap, or it would grow manyfold. */
  function cropsOf(chunks: Chunk[]): Chunk[][] {
    const { crop } = settings;
    const [stride, count] = frozen
      ? [crop, Math.ceil(chunks.length / crop)]
      : [1, Math.max(chunks.length - crop + 1, 1)];
    return Array.from({ length: count }, (_, i) => chunks.slice(i * stride, i * stride + crop));
  }
  const windowsOf = (chunks: Chunk[]) => chunks.map(({ window }) => window);

  const datasets = new Map<string, Dataset>();
  for (const [corpus, documents] of setup.documents) {
    const golds: { crops: Chunk[][]; spans: Span[] }[] = [];
    for (const document of documents.map(loaded)) {
      const { text, chunks } = await readChunks(document, config, encoder);
      golds.push({ crops: cropsOf(chunks), spans: distinct(spansOf(text, document.mentions)) });
    }
    const order = shuffled(golds, random);
    datasets.set(corpus, {
      size: golds.length,
      windows: () => golds.flatMap(({ crops }) => crops.map(windowsOf)),
      next() {
        const { crops, spans } = order.next().value;
        const chunks = crops[random.below(crops.length)];
        const language = languageId(config, random.next() >= settings.corpus_dropout ? corpus : undefined);
        return {
          words: chunks[chunks.length - 1].end - chunks[0].start,
          windows: windowsOf(chunks),
          loss: (run, states) => loss(run, states, chunks, spans, language),
        };
      },
    });
  }
  return { network: config, datasets };
}
