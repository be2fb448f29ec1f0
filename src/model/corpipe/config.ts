/**
 * A CorPipe model, as `model.json` stores it. `PAPER` is Straka (2023); every other value is an addition of ours
 * or one of the paper's ablations. docs/training.md explains each.
 */
export interface CorPipeConfig {
  /** `sentence`: a pass for each sentence, within `segment` subwords. `strided`: passes of `left`, `body` and `right` subwords. */
  window: "sentence" | "strided";
  segment: number;
  left: number;
  body: number;
  right: number;
  /** Whether a body ends with a sentence where that takes no further pass. It then needs little context to its right. */
  cutsAtSentences?: boolean;
  /** Under the strided window, the words that are tagged and linked together. */
  chunk: number;
  /** Whether a pretrained encoder reads a sentence in capitals as if it were in ordinary case. */
  recases?: boolean;
  /** What follows `[TOKEN_EMPTY]` in an empty node's subwords. */
  emptyNode: "form" | "relation";
  /**
   * `items`: the input's empty nodes are read like words. `joint`: they are dropped, and predicted from slots that are
   * made together with the word vectors, as in one-stage CorPipe. `slots`: slots beside the word vectors serve for
   * given zeros, and predict them where none are given.
   */
  zeros: "items" | "joint" | "slots";
  corpusIds: "none" | "token" | "embedding";

  /** The size that word vectors are projected to, or 0 to use the encoder's as they are. */
  width: number;
  /** Gated convolutions over the projected vectors. */
  blocks: number;
  /** The hidden size of each MLP, or 0 for four times the word vector's. */
  hidden: number;
  /** Whether the model can also read UD columns. */
  columns: boolean;

  decoding: "constrained" | "greedy" | "crf" | "crf-constrained";
  depthTags: boolean;
  /** The stack stays below this depth between words. */
  depth: number;
  /** Added to the log-probability of every mention while decoding, since the linker can only lose a mention never found. */
  bonus: number;
  /** Added once more at each word that opens any mention, in a style without singletons. */
  extraBonus?: number;
  /**
   * Tuned for each style, in place of both bonuses above. What exceeds `bonus` counts once at a word, as `extraBonus`
   * does: from about 2 for each mention on, every word would open several.
   */
  bonuses?: Record<string, number>;
  /** Tuned for each style: added to the log-odds that a mention has an antecedent. */
  linkBonuses?: Record<string, number>;
  /**
   * A corpus without singletons teaches the linker that every mention corefers, and leaves the doubt to the tagger.
   * So in such a style, a link's odds are multiplied by the tagger's probabilities for both mentions, to this power.
   */
  certaintyPower?: number;
  /** The styles and languages on whose dev sets the network does better without the rules for people. */
  withoutRules?: string[];
  /**
   * For each style whose corpus leaves a kind of text unannotated: the `direction` from such texts to the others among the
   * encoder's vectors, of length 1 and with spaces between its numbers, and the `level` at which the others' words lie along it.
   */
  gaps?: Record<string, { direction: string; level: number }>;
  heads: boolean;

  pairFeatures: boolean;
  /** How many candidates are reranked, or 0. */
  rerank: number;
  /** Whether the reranker sees only the two mentions. In a stored model without this key it also sees the candidate's entity. */
  reranksPairs?: boolean;
  /** Choose the best antecedent, or the entity with the greatest sum over its antecedents. */
  linking: "antecedent" | "entity";
  /** Candidates from before the window: the latest mentions, and chosen mentions of older entities. */
  recent: number;
  memory: number;

  /** Found in the training data. The first tag is the empty one, and the first relation means no zero. */
  tags: string[];
  relations: string[];
  /** The corpora that annotate zeros, and those that leave singletons out. */
  withZeros: string[];
  withoutSingletons: string[];
  /** The labels of two further heads, where a model has them: entity types, and parts of speech. The first means none. */
  types?: string[];
  classes?: string[];
}

export const PAPER: CorPipeConfig = {
  window: "sentence",
  segment: 512,
  left: 96,
  body: 192,
  right: 50,
  chunk: 600,
  emptyNode: "form",
  zeros: "items",
  corpusIds: "token",
  width: 0,
  blocks: 0,
  hidden: 0,
  columns: false,
  decoding: "constrained",
  depthTags: false,
  depth: 5,
  bonus: 0,
  heads: false,
  pairFeatures: false,
  rerank: 0,
  linking: "antecedent",
  recent: 0,
  memory: 0,
  tags: [""],
  relations: ["[NONE]"],
  withZeros: [],
  withoutSingletons: [],
};

/**
 * A corpus without singletons teaches the tagger to guess which mentions will corefer, and it misses many. Finding too
 * many costs little there, since those that stay unlinked are dropped.
 */
export function extraBonusOf({ extraBonus = 0, withoutSingletons, bonuses = {} }: CorPipeConfig, corpus = ""): number {
  return withoutSingletons.includes(corpus) && !Object.hasOwn(bonuses, corpus) ? extraBonus : 0;
}

/** The zeros that one word can have. */
export const SLOTS = 2;

/** A mention's vector joins those of its first word, its last word and perhaps its head. */
export const partsOfMention = ({ heads }: CorPipeConfig) => (heads ? 3 : 2);
