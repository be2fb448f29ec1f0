import { amount, count, flag, share } from "./kinds.js";

/** CorefTrain's parameters for entity ranking. The defaults suit a CPU; the paper's values stand in its scenario. */
export const entityRankingParameters = {
  span_length: count(20, "Entity ranking: the most subwords in a mention.", 1),
  span_ratio: amount(0.4, "Entity ranking: the most mentions for each subword of a chunk."),
  scorer_hidden: count(128, "Entity ranking: the hidden size of the MLPs that score mentions and entities.", 1),
  scorer_dropout: share(0, "Entity ranking: the dropout in those MLPs."),
  speakers: flag(true, "Entity ranking: put each sentence's speaker before it."),
  language_ids: flag(true, "Entity ranking: score entities with an embedding of the corpus's language."),
  crop: count(1, "Entity ranking: the most chunks of a document in one example.", 1),
} as const;
