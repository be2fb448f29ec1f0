/** The documents that a run trains and tunes on, by corpus. */
import { compareStrings } from "../core/attributes.js";
import { UdcorefError, UsageError } from "../core/errors.js";
import { groupBy } from "../core/group-by.js";
import type { Reporter } from "../core/reporter.js";
import { languageOf } from "../lang/languages.js";
import type { Settings } from "./settings.js";
import { factsOf, type Kept, loaded } from "./shelf.js";

export type Corpora = Map<string, Kept[]>;

/** The corpus of documents whose reader was told none. */
export const UNNAMED = "default";
/** A language with less of the words than this is more likely a stray document, or one that was misjudged. */
const LEAST_SHARE = 0.05;

/** Makes documents without a corpus one for each language, such as `de_default`, if they have several. */
export function nameByLanguage(documents: Kept[], reporter: Reporter): void {
  const unnamed = documents.filter(({ corpus }) => corpus === undefined);
  const codes = unnamed.map((document) => languageOf(loaded(document)) ?? "und");
  const train = unnamed.filter(({ split }) => split !== "dev");
  const wordsOf = (code: string) => wordsIn(unnamed.filter(({ split }, at) => split !== "dev" && codes[at] === code));
  const languages = [...new Set(codes)]
    .filter((code) => code !== "und" && wordsOf(code) > LEAST_SHARE * wordsIn(train))
    .sort((a, b) => wordsOf(b) - wordsOf(a));
  if (languages.length < 2) return;
  for (const [at, document] of unnamed.entries())
    document.corpus = `${languages.includes(codes[at]) ? codes[at] : languages[0]}_${UNNAMED}`;
  const corpora = languages.map((code) => `${code}_${UNNAMED}`).join(", ");
  reporter.info(`The files' names give no corpus, so each of their languages is one: ${corpora}.`);
}

/** For each language, the corpus that `nameByLanguage` made of it. */
export function namedByLanguage(corpora: Iterable<string>): Record<string, string> {
  const own = [...corpora].filter((corpus) => corpus.replace(/^[a-z]{2,3}_/, "_") === `_${UNNAMED}`);
  return Object.fromEntries(own.map((corpus) => [corpus.split("_")[0], corpus]));
}

/** Whether a list names the corpus, or its language: `no` names `no_bokmaalnarc`. */
export function names(list: string[], corpus: string): boolean {
  return list.some((name) => [corpus, corpus.split("_")[0]].some((own) => own.toLowerCase() === name.toLowerCase()));
}

export function wordsIn(documents: Kept[]): number {
  return documents.reduce((words, { wordCount }) => words + wordCount, 0);
}

/** @param known The names that a starting model has, whose spelling a corpus takes. */
export function splitCorpora(
  documents: Kept[],
  { exclude }: Pick<Settings, "exclude">,
  known: string[] = [],
): { train: Corpora; dev: Corpora } {
  const corpusOf = ({ corpus = UNNAMED }: Kept) =>
    known.find((name) => name.toLowerCase() === corpus.toLowerCase()) ?? corpus;
  const sorted = documents
    .filter(({ wordCount }) => wordCount)
    .sort((a, b) => compareStrings(corpusOf(a), corpusOf(b)));
  const trains = (document: Kept) => document.split !== "dev" && !names(exclude, corpusOf(document));
  const [train, dev] = [trains, ({ split }: Kept) => split === "dev"].map((is) => groupBy(sorted.filter(is), corpusOf));

  const stray = exclude.find((name) => !documents.some((document) => names([name], corpusOf(document))));
  if (stray)
    throw new UsageError(
      `exclude=${stray} names no corpus or language of the input. Check it against the files' names.`,
    );
  if (!train.size)
    throw new UdcorefError("There is nothing to train on. Put a reader with split=train before CorefTrain.");
  for (const [corpus, some] of [...train, ...dev]) {
    if (some.some((document) => factsOf(document).mentions)) continue;
    throw new UdcorefError(
      `the corpus ${corpus} has no coreference, so it can neither train nor score a model. Give annotated files, such as CoNLL-U with Entity= in MISC.`,
      some[0].source && { file: some[0].source.file },
    );
  }
  return { train, dev };
}

/** For each corpus, the factor that `boost=en_gum:1.5,hu:2` gives it. */
export function boosts(corpora: string[], { boost }: Pick<Settings, "boost">): number[] {
  const factors = corpora.map(() => 1);
  for (const item of boost) {
    const [name, factor] = item.split(":");
    if (!(Number(factor) > 0) || !corpora.some((corpus) => names([name], corpus))) {
      throw new UsageError(`boost=${item} is not CORPUS:FACTOR. The corpora are ${corpora.join(", ")}.`);
    }
    corpora.forEach((corpus, i) => {
      if (names([name], corpus)) factors[i] *= Number(factor);
    });
  }
  return factors;
}
