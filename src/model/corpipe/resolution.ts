/** What the model and the user's options settle, for a run and for each of its documents. */
import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { calibrator } from "../common/calibration.js";
import type { Text } from "../common/items.js";
import { checkNetwork } from "../common/manifest.js";
import type { Member, PredictOptions } from "../common/predictor.js";
import { givenSpans, type Resolved, type Span, spansOf } from "../common/spans.js";
import { type Style, styleOf, tunedFor } from "../common/styles.js";
import { type CorPipeConfig, extraBonusOf, PAPER } from "./config.js";
import { Memory } from "./memory.js";
import type { DocumentContext } from "./stages.js";
import { readText, type Windowing } from "./windows.js";
import { quotesOf } from "./words.js";

/** The stored configuration, with what the user may change for prediction. */
export function configure({ manifest, encoder }: Member, options: PredictOptions): CorPipeConfig {
  checkNetwork(manifest, PAPER);
  const stored = manifest.network as CorPipeConfig;
  const { segment = stored.segment, depth = stored.depth, memory = stored.memory, bonus = stored.bonus } = options;
  const longest = stored.window === "sentence" ? (encoder.pretrained?.maxLength ?? Infinity) : Infinity;
  const faults: [unknown, string][] = [
    [options.segment && stored.window !== "sentence", "This model has no sentence window. Leave segment= out."],
    [segment > longest, `segment=${segment} is more than this encoder can read. Give at most ${longest}.`],
    [
      options.zeros === "predict" && !knowsZeros(stored),
      "This model was not trained to predict zeros. Leave zeros= out.",
    ],
    [
      options.zeros === "given" && stored.zeros === "joint",
      "This model always predicts its own zeros. Leave zeros= out.",
    ],
    [options.decoding && stored.decoding.startsWith("crf"), "This model decodes with a CRF. Leave decoding= out."],
  ];
  for (const [fault, message] of faults) if (fault) throw new UsageError(message);
  const decoding = options.decoding ?? stored.decoding;
  const untuned = options.bonus !== undefined && { extraBonus: 0, bonuses: undefined };
  return {
    ...stored,
    segment,
    depth,
    memory,
    bonus,
    ...untuned,
    decoding,
    columns: Boolean(options.columns) && stored.columns,
  };
}

function knowsZeros({ zeros, relations }: CorPipeConfig): boolean {
  return zeros !== "items" && relations.length > 1;
}

/** A document on its way. */
export interface Resolution {
  text: Text;
  windowing: Windowing;
  context: DocumentContext;
  style: Style;
  /** The style whose gap is to be bridged, if it has one. A tokenized corpus in a named style keeps to that annotation. */
  bridged?: string;
  /** For each mention, and for each link. */
  bonus: number;
  linkBonus: number;
  certaintyPower: number;
  /** Spans that the input settles: its zeros, or under `mentions=given` all. */
  given: Span[];
  predictsZeros: boolean;
  keepsSingletons: boolean;
  calibrate(probability?: number): number;
  found: Resolved[];
}

export async function openResolution(
  document: Document,
  { manifest, encoder }: Member,
  config: CorPipeConfig,
  options: PredictOptions,
): Promise<Resolution> {
  const style = styleOf(manifest, document, options);
  const { corpus } = style;
  const linksOnly = options.mentions === "given";
  if (config.zeros === "joint" && !linksOnly) for (const sentence of document.sentences) sentence.removeEmptyNodes();
  const windowing = { config, encoder, corpus, packed: options.mode === "fast" };
  const text = await readText(document, windowing);
  const given = linksOnly ? givenSpans(text) : spansOf(text, [], () => knowsZeros(config));

  const styleHasZeros = config.zeros === "joint" || config.withZeros.includes(corpus ?? "");
  const wantsZeros = options.zeros === "predict" || (options.zeros !== "given" && styleHasZeros);
  const hasEmptyNodes = document.sentences.some(({ nodes, words }) => nodes.length > words.length);
  const tuned = tunedFor(style, config.bonuses);
  const calibrate = calibrator(manifest, style);
  const lacksSingletons = config.withoutSingletons.includes(corpus ?? "");
  return {
    text,
    windowing,
    style,
    bridged: style.isNamed && document.text === undefined ? undefined : corpus,
    bonus: Math.min(tuned ?? config.bonus, config.bonus),
    linkBonus: tunedFor(style, config.linkBonuses) ?? 0,
    certaintyPower: lacksSingletons ? (config.certaintyPower ?? 0) : 0,
    context: {
      config,
      memory: new Memory(config),
      quotes: quotesOf(text),
      corpus: manifest.corpora.indexOf(corpus ?? "") + 1,
      columns: false,
      speakers: true,
      extraBonus: tuned === undefined ? extraBonusOf(config, corpus) : Math.max(tuned - config.bonus, 0),
      accept: (probability) => calibrate(probability) >= (options.threshold ?? 0),
    },
    // A model that has never met a zero takes its parent for it.
    given: knowsZeros(config) ? given : given.map(({ zero: _, ...span }) => span),
    predictsZeros: wantsZeros && knowsZeros(config) && !hasEmptyNodes && !linksOnly,
    keepsSingletons: options.singletons ?? (linksOnly || !lacksSingletons),
    calibrate,
    found: [],
  };
}
