/** CorefTrain's parameters for any architecture. */
import { adjustable, amount, choice, count, flag, group, list, optional, share, withFrom } from "./kinds.js";

const MIXES = ["linear", "uniform", "sqrt", "log", "maximum"] as const;

export const output = group("Output", {
  output: adjustable({ type: "string", required: true, description: "The model folder to write." }),
  overwrite: adjustable(flag(false, "Start anew, replacing any model or checkpoint in the folder.")),
  license: adjustable({ type: "string", description: "The licence to record in the model." }),
  storage: adjustable(
    withFrom("float16", choice(["float32", "float16", "int8"], "How the model's weights are stored.")),
  ),
  mode: optional(
    choice(
      ["exact", "fast"],
      "The model's default mode in CorefPredict. With fast, a frozen encoder runs in int8 here too. The default is the starting model's mode, or else exact.",
    ),
  ),
  keep: adjustable(
    choice(
      ["best", "each", "last"],
      "Which model to keep. best keeps the one with the best average dev score. each also keeps the best for each dev corpus, in best/CORPUS. last keeps the last epoch's, whatever it scores.",
    ),
  ),
});

export const fineTuning = group("Fine-tuning", {
  from: {
    type: "string",
    description:
      "The model to start from: lite, base, large, a folder or a hub id. Its architecture, encoder and design replace those given here.",
  },
  holdout: withFrom(0.1, {
    ...share(0, "The share of each corpus to hold out as a dev set, if there is none."),
    maximum: 0.5,
  }),
  retention: amount(
    1,
    "The weight of the loss that keeps the starting model from forgetting its other styles. 0 turns that loss off.",
  ),
  link_rate: adjustable(
    amount(
      0.15,
      "In fine-tuning, the learning rate of the layers that link mentions is multiplied by this, because they overfit and forget first.",
    ),
  ),
  style_learning_rate: adjustable(
    amount(0.01, "In fine-tuning, the peak learning rate of the embeddings of the styles that are trained."),
  ),
});

export const length = group("Length of the run", {
  epochs: adjustable(withFrom(12, count(8, "The maximum number of epochs.", 1))),
  steps: {
    type: "integer",
    minimum: 1,
    description: "The number of updates in an epoch. By default, an epoch draws as many examples as the data has.",
  },
  minutes: adjustable({
    type: "number",
    minimum: 0.001,
    description:
      "The time limit, by which the learning rate falls to 0. It does not count reading the data or running a frozen encoder over it.",
  }),
  patience: adjustable({
    type: "integer",
    minimum: 1,
    description: "Stop after this many epochs without a better dev score.",
  }),
  batch: count(1, "The minimum number of examples whose gradients are accumulated for one update.", 1),
  batch_words: count(300, "The minimum number of words for one update."),
  seed: count(
    1,
    "The random seed. Two runs with the same seed give the same model, unless they have minutes= or are interrupted.",
  ),
});

export const corpora = group("Corpora", {
  mix: choice(
    MIXES,
    "How a corpus's number of examples decides how often it is sampled. maximum is like linear, but counts at most 500 examples.",
  ),
  second_mix: optional(
    choice(
      MIXES,
      "Train a second phase with this mix, from the first one's best epoch. Each phase has its own epochs, patience and schedule, and the first takes at most half of the minutes.",
    ),
  ),
  boost: list("Sample some corpora or languages more often, by factors such as en_gum:1.5,hu:2."),
  exclude: list("Corpora or languages to leave out of training. Their dev sets are still scored."),
  corpus_dropout: withFrom(
    0,
    share(0.3, "The share of examples whose corpus id is hidden, so that the model works without corpus=."),
  ),
});

export const encoder = group("Encoder", {
  encoder: {
    type: "string",
    default: "hashed",
    description: "The encoder: hashed, which needs no download, or the hub id or folder of a BERT-like or T5-like one.",
  },
  layers: { type: "integer", minimum: 1, description: "Keep only this many of the encoder's lower layers." },
  tune: choice(
    ["frozen", "top", "lora", "all"],
    "What changes in a pretrained encoder: nothing, its top layers, low-rank adapters, or everything.",
  ),
  tune_layers: count(2, "The number of layers that tune=top trains.", 1),
  lora_rank: count(8, "The rank of the adapters.", 1),
  cache: adjustable({
    type: "string",
    description:
      "The folder for a frozen encoder's vectors, which take 2 bytes for each word and dimension. By default, it is in udcoref's cache.",
  }),
  table_rows: count(262144, "The number of rows in the hashed encoder's table.", 1),
  table_width: count(48, "The width of the hashed encoder's table.", 1),
});

export const network = group("Network", {
  architecture: choice(
    ["corpipe", "entity-ranking"],
    "CorPipe (Straka 2023), or entity ranking (Porada and Cheung 2023).",
  ),
  segment: count(
    512,
    "The number of subwords that the encoder reads at once, in CorPipe's sentence window or in a chunk of entity ranking.",
    16,
  ),
  width: count(192, "The size that the encoder's vectors are projected to, or 0 for none."),
  blocks: count(
    4,
    "The number of gated convolutions over those vectors. They have width 3, and dilations 1, 2, 4 and 8.",
  ),
  bonus: {
    type: "number",
    default: 0.5,
    description: "A number that is added to each mention's score in prediction, so a higher value finds more mentions.",
  },
  smoothing: withFrom(0.02, share(0.05, "Label smoothing.")),
});

export const optimizer = group("Optimizer", {
  optimizer: choice(
    ["adam", "adafactor"],
    "adam is AdamW, with lazy updates of embedding tables. adafactor scales the learning rate by the magnitude of each weight tensor.",
  ),
  learning_rate: adjustable(withFrom(1e-3, amount(1.5e-3, "The peak learning rate."))),
  encoder_learning_rate: adjustable({
    type: "number",
    minimum: 0,
    description:
      "The peak learning rate of a pretrained encoder. The default is 2e-5 for tune=all, 5e-5 for top and 3e-4 for lora. With Adafactor it is 5e-4.",
  }),
  table_learning_rate: adjustable(withFrom(1e-3, amount(5e-3, "The peak learning rate of the hashed tables."))),
  weight_decay: withFrom(0, amount(0.05, "The decoupled weight decay of matrices.")),
  encoder_weight_decay: amount(0.01, "The weight decay of a pretrained encoder."),
  warmup: share(0.05, "The share of the run in which the learning rate rises from 0."),
  encoder_warmup: optional(share(0, "The warmup of a pretrained encoder, if it should differ.")),
  decay: choice(["linear", "cosine"], "How the learning rate falls to 0 after the warmup."),
  clip: adjustable(
    amount(
      2,
      "The norm to which gradients are clipped, separately for a pretrained encoder and for the other layers. 0 turns clipping off.",
    ),
  ),
  beta2: share(0.98, "Adam's decay of the second moment."),
  epsilon: amount(1e-8, "Adam's epsilon."),
});
