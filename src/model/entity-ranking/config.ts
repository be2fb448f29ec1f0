import type { ContextConfig } from "../common/context-layers.js";

/** An entity-ranking model (Porada and Cheung 2023), as `model.json` stores it. */
export interface EntityRankingConfig extends ContextConfig {
  /** The subwords in a chunk. To the hashed encoder each word is one subword. */
  segment: number;
  speakers: boolean;
  /** The most subwords in a span, and the spans kept for each subword of a chunk. */
  spanLength: number;
  spanRatio: number;
  /** Added to each span's score in prediction. */
  bonus: number;
  /** Of each MLP. */
  hidden: number;
  dropout: number;
  languageIds: boolean;

  /** Found in the training data: its languages, and the corpora that leave singletons out. */
  languages: string[];
  withoutSingletons: string[];
}

export const PAPER: EntityRankingConfig = {
  width: 0,
  blocks: 0,
  segment: 512,
  speakers: true,
  spanLength: 20,
  spanRatio: 0.4,
  bonus: 0,
  hidden: 3000,
  dropout: 0.3,
  languageIds: true,
  languages: [],
  withoutSingletons: [],
};

export function languageOf(corpus: string): string {
  return corpus.split("_")[0];
}

/** The row of a corpus's language embedding. Row 0 stands for any other language. */
export function languageId({ languages }: EntityRankingConfig, corpus?: string): number {
  return corpus ? languages.indexOf(languageOf(corpus)) + 1 : 0;
}
