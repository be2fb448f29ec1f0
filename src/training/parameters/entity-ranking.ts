import { amount, count, flag, group, share } from "./kinds.js";

/** CorefTrain's parameters for entity ranking. The defaults suit a CPU; the paper's values stand in its scenario. */
export const entityRanking = group("Entity ranking", {
  span_length: count(20, "The maximum number of subwords in a mention.", 1),
  span_ratio: amount(0.4, "The maximum number of mentions in a chunk, as a share of its subwords."),
  scorer_hidden: count(128, "The hidden size of the MLPs that score mentions and entities.", 1),
  scorer_dropout: share(0, "The dropout in those MLPs."),
  speakers: flag(true, "Put each sentence's speaker before it."),
  language_ids: flag(true, "Score entities with an embedding of the corpus's language."),
  crop: count(1, "The maximum number of chunks of a document in one example.", 1),
});
