/** What a fine-tuning run learns of the model that it starts from, and takes over from it. */
import type { Reporter } from "../core/reporter.js";
import { languageOf } from "../lang/languages.js";
import type { Manifest } from "../model/common/manifest.js";
import { styleOf } from "../model/common/styles.js";
import { type Corpora, namedByLanguage, wordsIn } from "./corpora.js";
import { evaluate } from "./evaluation.js";
import { sampleOf } from "./holdout.js";
import type { TrainableModel } from "./model.js";
import { type Kept, loaded } from "./shelf.js";

/** The words of a new corpus on which each known style is tried. */
const SAMPLE = 2000;
/** Scores on so few words are noisy, so a style must beat the one that the model would follow anyway by this many points. */
const HEAD_START = 3;

/** Whether styles differ only by a row of an embedding, so that one pass of the encoder serves them all. */
export function embedsStyles(network: object): boolean {
  return (network as { corpusIds?: string }).corpusIds === "embedding";
}

/** For each new corpus, the known style that its name is an alias of, or else that scores best on a sample of it. */
export async function nearestStyles(
  model: TrainableModel,
  manifest: Manifest,
  train: Corpora,
  seed: number,
  reporter: Reporter,
): Promise<Map<string, string>> {
  const nearest = new Map<string, string>();
  const styles = embedsStyles(manifest.network) ? manifest.corpora : [];
  for (const [corpus, documents] of train) {
    if (!styles.length || styles.includes(corpus)) continue;
    let best = new Map(Object.entries(manifest.aliases ?? {})).get(corpus);
    if (!best) {
      const sample = sampleOf(documents, SAMPLE, seed);
      const { scores } = await evaluate(model, manifest, new Map(styles.map((style) => [style, sample])), reporter);
      const usual = styleOf(manifest, loaded(documents[0]), {}).corpus;
      const merit = (style: string) => scores[style] + (style === usual ? HEAD_START : 0);
      best = styles.reduce((best, style) => (merit(style) > merit(best) ? style : best));
    }
    reporter.info(`The style ${corpus} starts from ${best}, the nearest that the model knows.`);
    nearest.set(corpus, best);
  }
  return nearest;
}

/** Each corpus's language, the largest corpus first. */
function languagesOf(train: Corpora): Map<string, string> {
  const bySize = [...train].sort((a, b) => wordsIn(b[1]) - wordsIn(a[1]));
  return new Map(
    bySize.map(([corpus, [document]]) => [
      corpus,
      declaredLanguage(corpus, document) ?? languageOf(loaded(document)) ?? "und",
    ]),
  );
}

/** CorefUD's file names give the language, also for those that we cannot tell by their words, such as Latin. */
function declaredLanguage(corpus: string, { source }: Kept): string | undefined {
  const [code] = Object.keys(namedByLanguage([corpus]));
  return code ?? /(?:^|[/\\])([a-z]{2,3})_\w+-corefud-[^/\\]*$/.exec(source?.file ?? "")?.[1];
}

/**
 * The style that a fine-tuned model follows unless told otherwise: the largest new one, or the only one trained.
 * A model that learns several languages has none, and goes by each text's language.
 */
export function leadingStyle(train: Corpora, known: string[]): string | undefined {
  const languages = languagesOf(train);
  if (new Set(languages.values()).size > 1) return undefined;
  const corpora = [...languages.keys()];
  return corpora.find((corpus) => !known.includes(corpus)) ?? (corpora.length === 1 ? corpora[0] : undefined);
}

/** The starting model, in which each new corpus's name stands for its nearest style. */
export function withNearest(previous: Manifest, nearest: Map<string, string>, style = ""): Manifest {
  return {
    ...previous,
    aliases: { ...previous.aliases, ...Object.fromEntries(nearest) },
    defaultStyle: previous.corpora.includes(style) || nearest.has(style) ? style : previous.defaultStyle,
  };
}

/** What still holds of `previous` after training. A corpus that was only an alias is now a style of its own. */
export function inherited(previous: Manifest, train: Corpora, style?: string): Manifest {
  const { aliases, calibrations, languages } = previous;
  const added = [...languagesOf(train)].filter(([corpus]) => !previous.corpora.includes(corpus));
  const styles = added.map(([corpus]) => corpus);
  const styleFor = new Map(Object.entries(languages ?? {}));
  for (const [corpus, code] of added) {
    // A language that only borrowed a style takes the corpus that is named for it.
    const present = styleFor.get(code);
    const isOwn = (style: string) => style.startsWith(`${code}_`) && [...previous.corpora, ...styles].includes(style);
    if (code !== "und" && (!present || (isOwn(corpus) && !isOwn(present)))) styleFor.set(code, corpus);
  }
  return {
    ...previous,
    aliases: aliases && without(aliases, styles),
    calibrations: calibrations && without(calibrations, styles),
    languages: languages && Object.fromEntries(styleFor),
    defaultStyle: style ?? previous.defaultStyle,
  };
}

/** The model follows the corpora that were named for their languages, each in its own. */
export function followingLanguages(manifest: Manifest, train: Corpora): Manifest {
  const own = Object.entries(namedByLanguage(train.keys())).filter(
    ([, corpus]) => manifest.corpora.includes(corpus) || manifest.aliases?.[corpus],
  );
  if (own.length < 2 || !manifest.languages) return manifest;
  return { ...manifest, languages: { ...manifest.languages, ...Object.fromEntries(own) }, defaultStyle: undefined };
}

export function without<Value>(table: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).filter(([name]) => !keys.includes(name)));
}
