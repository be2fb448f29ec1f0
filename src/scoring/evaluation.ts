import { Document } from "../core/document.js";
import { UdcorefError } from "../core/errors.js";
import type { Reporter } from "../core/reporter.js";
import { Counterparts, type Documents } from "./documents.js";
import { type ScoreOptions, withDefaults } from "./metrics/options.js";
import { Scorer } from "./metrics/scorer.js";
import { formatEachCorpus, formatReport } from "./report.js";
import { type Scored, summarizeCorpora, summarizeCorpus } from "./summary.js";

/** Scores the documents of a pipeline as they pass, corpus by corpus. */
export class Evaluation {
  readonly #corpora = new Map<string, Scored & { hasGold: boolean }>();
  readonly #keys: Counterparts | undefined;

  /** @param keys Left out, each document's key is the coreference that it had before prediction. */
  constructor(
    private readonly options: ScoreOptions & { perDocument: boolean; json: boolean },
    keys: Documents | undefined,
    private readonly reporter: Reporter,
  ) {
    this.#keys = keys && new Counterparts("key", keys);
  }

  async add(document: Document): Promise<void> {
    const key = (await this.#keys?.next(document)) ?? document.gold ?? withoutEntities(document);
    const name = document.corpus ?? "(unnamed)";
    const corpus = this.#corpora.get(name) ?? {
      name,
      scorer: new Scorer(this.options, this.reporter.warn),
      hasGold: false,
    };
    this.#corpora.set(name, corpus);
    corpus.scorer.add(key, document);
    corpus.hasGold ||= key.entities.length > 0;
  }

  /** The report. */
  async finish(): Promise<string> {
    await this.#keys?.end();
    const corpora = [...this.#corpora.values()].filter(({ hasGold }) => hasGold);
    if (corpora.length === 0) {
      const remedy = "Give gold=FILE with Entity= annotation, or run CorefPredict on annotated input before Evaluate.";
      throw new UdcorefError(`Evaluate has no gold coreference to score against. ${remedy}`);
    }
    for (const { name, hasGold } of this.#corpora.values()) {
      if (!hasGold) this.reporter.warn(`The corpus ${name} has no gold coreference, so Evaluate leaves it out.`);
    }
    const { perDocument, json } = this.options;
    const isSeveral = corpora.length > 1;
    const report = isSeveral ? summarizeCorpora(corpora, perDocument) : summarizeCorpus(corpora[0], perDocument);
    if (json) return `${JSON.stringify(report)}\n`;
    return (isSeveral ? formatEachCorpus : formatReport)(report, withDefaults(this.options));
  }

  async close(): Promise<void> {
    await this.#keys?.close();
  }
}

function withoutEntities(document: Document): Document {
  return Object.assign(new Document(), document, { entities: [] });
}
