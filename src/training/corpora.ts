/** The documents that a run trains and tunes on, by corpus. */
import { UdcorefError, UsageError } from "../core/errors.js";
import type { Settings } from "./settings.js";
import { factsOf, type Kept } from "./shelf.js";

export type Corpora = Map<string, Kept[]>;

/** The corpus of documents whose reader was told none. */
const UNNAMED = "default";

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
  const [train, dev]: Corpora[] = [new Map(), new Map()];
  const corpusOf = ({ corpus = UNNAMED }: Kept) =>
    known.find((name) => name.toLowerCase() === corpus.toLowerCase()) ?? corpus;
  for (const document of documents.toSorted(
    (a, b) => Number(corpusOf(a) > corpusOf(b)) - Number(corpusOf(a) < corpusOf(b)),
  )) {
    const [corpus, part] = [corpusOf(document), document.split === "dev" ? dev : train];
    if (!document.wordCount || (part === train && names(exclude, corpus))) continue;
    if (!part.has(corpus)) part.set(corpus, []);
    part.get(corpus)?.push(document);
  }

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
