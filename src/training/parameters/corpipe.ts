/** CorefTrain's parameters for CorPipe. The defaults are our recipe; the paper's values stand in its scenario. */
import { amount, choice, count, flag, group, list, share } from "./kinds.js";

export const words = group("CorPipe: words", {
  window: choice(
    ["strided", "sentence"],
    "Encode each word about once, as the mean of its subwords, or a whole window for each sentence as the paper does.",
  ),
  left: count(64, "The subwords of left context in a strided window."),
  body: count(400, "The most subwords in a strided window's body.", 1),
  right: count(32, "The subwords of right context."),
  chunk: count(512, "Under the strided window, the most words that are tagged and linked together.", 1),
  corpus_ids: choice(
    ["embedding", "token", "none"],
    "How the model is told the corpus: added to each word's vector, or as a subword.",
  ),
  keep_id: list("Corpora whose id is never hidden, so that their style is used only when asked for."),
  columns: share(0, "How often UD columns are shown where there are any. Above 0, CorefPredict can take columns=1."),
  hidden: count(384, "The hidden size of each MLP, or 0 for four times the word vector's."),
  dropout: {
    type: "number",
    minimum: 0,
    maximum: 0.9,
    description: "The dropout in the layers above the encoder. Unless given, 0.15, or with width=0 none.",
  },
  side_weight: amount(
    0.2,
    "The weight of learning parts of speech, relations, agreement and entity types on the side, where the data has them.",
  ),
});

export const mentions = group("CorPipe: mentions", {
  zeros: choice(
    ["slots", "items", "joint"],
    "slots link given zeros and predict missing ones; items reads empty nodes as words; joint always predicts, as one-stage CorPipe does.",
  ),
  decoding: choice(
    ["constrained", "greedy", "crf", "crf-constrained"],
    "How tags are chosen. A CRF implies depth_tags.",
  ),
  depth_tags: flag(false, "Make each tag depend on the depth of the stack."),
  depth: count(8, "Fewer mentions than this are open between two words.", 1),
  extra_bonus: {
    type: "number",
    minimum: 0,
    description:
      "In the style of a corpus without singletons, added to the bonus at each word that opens a mention; those that find no link are dropped. It also holds with from=, for styles without a tuned bonus.",
  },
  tag_weight: amount(2, "The weight of the tags' loss."),
  heads: flag(
    true,
    "Predict each mention's head, and make it part of the mention's vector, so that no tree is needed.",
  ),
});

export const links = group("CorPipe: links", {
  pair_features: flag(
    true,
    "Score links by distance, spelling, nesting, speaker and quotation too, with weights that the two mentions choose.",
  ),
  rerank: count(16, "How many of a mention's best candidates an MLP scores again."),
  link_loss: choice(
    ["marginal", "uniform"],
    "Whether the gold antecedents should share the probability in any way, or equally and smoothed.",
  ),
  max_links: { type: "integer", minimum: 1, description: "Train only on this many of the nearest gold antecedents." },
  linking: choice(
    ["entity", "antecedent"],
    "Take the entity with the greatest sum of probabilities, or the best antecedent's.",
  ),
  recent: count(96, "The latest mentions before the window that stay candidates."),
  memory: count(
    128,
    "The mentions of older entities that stay candidates: one for each wording of the largest and latest.",
  ),
});
