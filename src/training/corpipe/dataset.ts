/** CorPipe's training examples: passages, each with the earlier mentions that prediction would offer it. */
import { UsageError } from "../../core/errors.js";
import type { Passage } from "../../model/common/items.js";
import { spansIn } from "../../model/common/spans.js";
import { type CorPipeConfig, extraBonusOf, PAPER } from "../../model/corpipe/config.js";
import { Memory } from "../../model/corpipe/memory.js";
import { traitsOf } from "../../model/corpipe/traits.js";
import { CLS_TOKEN, corpusToken, EMPTY_TOKEN, passagesOf, windowsOf } from "../../model/corpipe/windows.js";
import { hasColumns } from "../../model/corpipe/words.js";
import { names } from "../corpora.js";
import type { Dataset, Example, PreparedData, Setup } from "../dataset.js";
import { shuffled } from "../mixing.js";
import type { Settings } from "../settings.js";
import { type Kept, loaded } from "../shelf.js";
import { type Gold, readGold } from "./gold.js";
import { extendedWeights, withBonuses } from "./inherit.js";
import { objective } from "./objective.js";
import { retention } from "./retention.js";
import { Survey } from "./survey.js";

/** How often the speakers are hidden, so that a model also works on text that names none. */
const SPEAKER_DROPOUT = 0.15;

export function addedTokens(settings: Settings, corpora: string[], previous?: object): string[] {
  const { zeros, window, corpusIds } = configOf(settings, previous);
  return [
    ...(zeros === "items" ? [EMPTY_TOKEN] : []),
    ...(window === "sentence" ? [CLS_TOKEN] : []),
    ...(corpusIds === "token" ? corpora.map(corpusToken) : []),
  ];
}

function configOf(settings: Settings, previous?: object): CorPipeConfig {
  if (previous) return previous as CorPipeConfig;
  const depthTags = settings.depth_tags || settings.decoding.startsWith("crf");
  const given = {
    ...settings,
    corpusIds: settings.corpus_ids,
    columns: settings.columns > 0,
    pairFeatures: settings.pair_features,
    depthTags,
    tags: [depthTags ? "0|" : ""],
  };
  const config = Object.fromEntries(
    Object.entries(PAPER).map(([name, value]) => [name, given[name as "tags"] ?? value]),
  ) as unknown as CorPipeConfig;
  return config.rerank ? { ...config, reranksPairs: true } : config;
}

function check(config: CorPipeConfig, { encoder, frozen, settings }: Setup): void {
  const longest = encoder.pretrained?.maxLength ?? Infinity;
  const faults: [boolean, string][] = [
    [
      !encoder.pretrained && config.window === "sentence",
      "window=sentence counts subwords. Give a pretrained encoder=, or window=strided.",
    ],
    [
      !encoder.pretrained && config.corpusIds === "token",
      "corpus_ids=token needs a pretrained encoder=. Give corpus_ids=embedding.",
    ],
    [
      frozen && config.corpusIds === "token" && settings.corpus_dropout > 0,
      "A frozen encoder's cache holds one corpus id. Give corpus_ids=embedding or corpus_dropout=0.",
    ],
    [config.rerank > 0 && !config.pairFeatures, "Reranking uses the pair features. Give pair_features=1 or rerank=0."],
    [config.rerank === 1, "rerank=1 leaves the reranker nothing to choose from. Give 0, or at least 2."],
    [
      config.window === "sentence" && config.segment > longest,
      `This encoder reads at most ${longest} subwords. Lower segment=.`,
    ],
    [
      config.window === "strided" && config.left + config.body + config.right + 3 > longest,
      `This encoder reads at most ${longest} subwords. Lower left=, body= or right=.`,
    ],
  ];
  for (const [fault, message] of faults) if (fault) throw new UsageError(message);
}

export async function prepare(setup: Setup): Promise<PreparedData> {
  const { settings, encoder, random, fineTuning } = setup;
  const design = configOf(settings, setup.previous);
  check(design, setup);
  const golds = new Map<Kept, Gold>();
  async function goldOf(kept: Kept, corpus: string): Promise<Gold> {
    const document = loaded(kept);
    const gold = golds.get(kept) ?? (await readGold(document, { config: design, encoder, corpus }));
    // What is read from the shelf must not stay in memory.
    if (document === kept) golds.set(kept, gold);
    return gold;
  }

  const survey = new Survey(settings.side_weight > 0);
  const sizes = new Map<string, number>();
  for (const [corpus, documents] of setup.documents) {
    for (const document of documents) {
      const gold = await goldOf(document, corpus);
      survey.add(corpus, gold);
      sizes.set(corpus, (sizes.get(corpus) ?? 0) + passagesOf(gold.text, { config: design, encoder, corpus }).length);
    }
  }
  const unchanged = { ...design, extraBonus: settings.extra_bonus ?? design.extraBonus };
  const extended = survey.extend(unchanged);
  const config = fineTuning ? withBonuses(extended, fineTuning) : extended;
  if (setup.previous && config.decoding.startsWith("crf") && config.tags.length > design.tags.length) {
    throw new UsageError(
      "This data nests mentions in ways that the CRF of from= has no tags for. Train a new model on the old data and the new.",
    );
  }
  const loss = objective(setup, config, survey);
  const retain = fineTuning && retention(setup, config);

  function example(corpus: string, gold: Gold, passage: Passage, memory: Memory): Example {
    const named = names(settings.keep_id, corpus) || random.next() >= settings.corpus_dropout;
    const reading = {
      config,
      memory,
      quotes: gold.quotes,
      corpus: named ? setup.corpora.indexOf(corpus) + 1 : 0,
      columns: config.columns && random.next() < settings.columns && hasColumns(passage),
      speakers: random.next() >= SPEAKER_DROPOUT,
      extraBonus: extraBonusOf(config, corpus),
    };
    const predictsZeros = config.zeros === "joint" || config.withZeros.includes(corpus);
    return {
      words: passage.end - passage.start,
      windows: windowsOf(passage, { config, encoder, corpus: named ? corpus : undefined }),
      loss: (run, states) => loss(run, states, gold, passage, reading, predictsZeros),
      retention: retain && ((model, reference) => retain([model, reference], passage, reading)),
    };
  }

  async function* passagesIn(corpus: string, documents: Kept[]): AsyncIterable<[Gold, Passage]> {
    for (const document of documents) {
      const gold = await goldOf(document, corpus);
      for (const passage of passagesOf(gold.text, { config, encoder, corpus })) yield [gold, passage];
    }
  }

  /** Without a memory, passages are independent: the gold mentions in a window's left context are all that it needs. */
  async function* scattered(corpus: string, documents: Kept[]): AsyncGenerator<Example, never> {
    const passages: [Gold, Passage][] = [];
    for await (const passage of passagesIn(corpus, documents)) passages.push(passage);
    for (const order = shuffled(passages, random); ; ) {
      const [gold, passage] = order.next().value;
      const memory = new Memory(config);
      const earlier = spansIn(gold.spans, passage.from, passage.start);
      const clusters = new Map(earlier.map((span) => [span.source?.entity ?? span, { size: 1 }]));
      memory.add(
        earlier.map((span, order) => ({
          span,
          order,
          traits: traitsOf(gold.text, span, gold.quotes, true),
          cluster: clusters.get(span.source?.entity ?? span) ?? { size: 1 },
        })),
      );
      yield example(corpus, gold, passage, memory);
    }
  }

  /** With a memory, a document's passages come in order, and each finds the vectors and entities that the earlier ones left, without their gradients. */
  async function* sequential(corpus: string, documents: Kept[]): AsyncGenerator<Example, never> {
    for (const order = shuffled(documents, random); ; ) {
      const gold = await goldOf(order.next().value, corpus);
      const memory = new Memory(config);
      for (const passage of passagesOf(gold.text, { config, encoder, corpus }, setup.frozen ? 0 : random.next()))
        yield example(corpus, gold, passage, memory);
    }
  }

  const datasets = new Map<string, Dataset>();
  for (const [corpus, documents] of setup.documents) {
    const examples = (config.recent || config.memory ? sequential : scattered)(corpus, documents);
    datasets.set(corpus, {
      size: sizes.get(corpus) ?? 0,
      async *windows() {
        for await (const [, passage] of passagesIn(corpus, documents))
          yield windowsOf(passage, { config, encoder, corpus });
      },
      next: async () => (await examples.next()).value,
    });
  }
  const weights = fineTuning && extendedWeights(fineTuning, config, setup.corpora);
  return { network: config, datasets, unchanged, weights, retains: Boolean(retain) };
}
