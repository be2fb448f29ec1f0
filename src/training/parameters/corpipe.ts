/** CorefTrain's parameters for CorPipe. The defaults are our recipe; the paper's values stand in its scenario. */
import { amount, choice, count, flag, group, list, share } from "./kinds.js";

export const words = group("CorPipe: words", {
  window: choice(
    ["strided", "sentence"],
    "How the encoder reads the text. strided encodes each word about once, and takes the mean of its subwords. sentence encodes a whole window for each sentence, as the paper does.",
  ),
  left: count(64, "The number of subwords of left context in a strided window."),
  body: count(400, "The maximum number of subwords in a strided window, without its context.", 1),
  right: count(32, "The number of subwords of right context."),
  chunk: count(512, "With window=strided, the maximum number of words that are tagged and linked together.", 1),
  corpus_ids: choice(
    ["embedding", "token", "none"],
    "How the model is told the corpus: by an embedding that is added to each word's vector, by a token in its input, or not at all.",
  ),
  keep_id: list("Corpora whose id is never hidden, so that their style is used only when asked for."),
  columns: share(
    0,
    "The share of examples in which the model sees their UD tags and trees. If it is above 0, CorefPredict can take columns=1.",
  ),
  hidden: count(384, "The hidden size of each MLP, or 0 for four times the word vector's."),
  dropout: {
    type: "number",
    minimum: 0,
    maximum: 0.9,
    description: "The dropout in the layers above the encoder. The default is 0.15, or 0 with width=0.",
  },
  side_weight: amount(
    0.2,
    "The weight of the auxiliary loss, which teaches parts of speech, relations, agreement and entity types where the data has them.",
  ),
});

export const mentions = group("CorPipe: mentions", {
  zeros: choice(
    ["slots", "items", "joint"],
    "How zeros are modelled. slots links the input's zeros, and predicts them if it has none. items reads empty nodes as words. joint always predicts them, as one-stage CorPipe does.",
  ),
  decoding: choice(
    ["constrained", "greedy", "crf", "crf-constrained"],
    "How tags are chosen. A CRF implies depth_tags.",
  ),
  depth_tags: flag(false, "Make each tag depend on the depth of the stack."),
  depth: count(8, "How deeply mentions may nest. Fewer mentions than this may be open between two words.", 1),
  extra_bonus: {
    type: "number",
    minimum: 0,
    description:
      "For a corpus without singletons, this is added to the bonus at each word that opens a mention, and mentions that find no link are dropped. In fine-tuning, it applies to the styles that have no tuned bonus.",
  },
  tag_weight: amount(2, "The weight of the loss for finding mentions."),
  heads: flag(
    true,
    "Predict each mention's head, and make it part of the mention's vector, so that no tree is needed.",
  ),
});

export const links = group("CorPipe: links", {
  pair_features: flag(
    true,
    "Also score links by distance, spelling, nesting, speaker and quotation. The weights of these features are computed from the two mentions.",
  ),
  rerank: count(16, "How many of a mention's best candidate antecedents an MLP scores again."),
  link_loss: choice(
    ["marginal", "uniform"],
    "The loss for links. marginal rewards the total probability of the gold antecedents. uniform asks for the same probability for each, with label smoothing.",
  ),
  max_links: { type: "integer", minimum: 1, description: "Train only on this many of the nearest gold antecedents." },
  linking: choice(
    ["entity", "antecedent"],
    "Whether a mention joins the entity with the greatest total probability, or the entity of its most probable antecedent.",
  ),
  recent: count(96, "How many of the last mentions before the window remain candidate antecedents."),
  memory: count(
    128,
    "How many mentions from further back remain candidate antecedents. They come from the largest and most recent entities, one for each wording.",
  ),
});
