import { amount, choice, count, flag, list, share } from "./kinds.js";

/** CorefTrain's parameters for any architecture. */
export const trainingParameters = {
  output: { type: "string", required: true, description: "The model folder to write." },
  overwrite: flag(false, "Start anew, replacing any model or checkpoint in the folder."),
  from: {
    type: "string",
    description: "Go on training this model. Its architecture, encoder and design replace those given here.",
  },
  architecture: choice(["corpipe"], "The kind of model."),
  license: { type: "string", description: "The licence to record in the model." },
  storage: choice(["float32", "float16", "int8"], "How the model's weights are stored."),
  mode: choice(
    ["exact", "fast"],
    "The model's default mode in CorefPredict. With fast, a frozen encoder runs in int8 here too.",
  ),
  keep: choice(
    ["best", "each"],
    "Keep the model that is best on average, or also the best for each dev corpus, in best/CORPUS.",
  ),

  encoder: {
    type: "string",
    default: "hashed",
    description: "hashed, or the hub id or folder of a BERT-like or T5-like encoder.",
  },
  layers: { type: "integer", minimum: 1, description: "Keep only this many of the encoder's lower layers." },
  tune: choice(
    ["frozen", "top", "lora", "all"],
    "What changes in a pretrained encoder: nothing, its top layers, low-rank adapters, or everything.",
  ),
  tune_layers: count(2, "The layers that tune=top trains.", 1),
  lora_rank: count(8, "The rank of the adapters.", 1),
  cache: {
    type: "string",
    description:
      "Where a frozen encoder's vectors are kept, 2 bytes for each word and dimension. Unless given, in udcoref's cache.",
  },
  table_rows: count(262144, "The rows of the hashed encoder's table.", 1),
  table_width: count(48, "The width of the hashed encoder's table.", 1),

  mix: choice(
    ["linear", "uniform", "sqrt", "log", "maximum"],
    "How often each corpus is drawn from, by its number of examples. maximum caps that at 500.",
  ),
  boost: list("Factors on the mix, such as en_gum:1.5,hu:2."),
  exclude: list("Corpora or languages to leave out of training. Their dev sets are still scored."),
  epochs: count(8, "The most epochs.", 1),
  steps: {
    type: "integer",
    minimum: 1,
    description: "The updates in an epoch. Unless given, an epoch draws as many examples as there are.",
  },
  minutes: {
    type: "number",
    minimum: 0.001,
    description:
      "The most time, without the reading and a frozen encoder's pass. The learning rate falls to 0 by then.",
  },
  patience: { type: "integer", minimum: 1, description: "Stop after this many epochs without a better dev score." },
  batch: count(1, "The least examples whose gradients are accumulated for one update.", 1),
  batch_words: count(300, "The least words for one update."),
  seed: count(1, "With the same seed and no minutes=, a run that is not interrupted repeats itself."),

  optimizer: choice(["adam"], "adam is AdamW, and lazy on embedding tables."),
  learning_rate: amount(1.5e-3, "The peak rate."),
  encoder_learning_rate: amount(2e-5, "The peak rate of a pretrained encoder, or of its adapters."),
  table_learning_rate: amount(5e-3, "The peak rate of the hashed tables."),
  weight_decay: amount(0.05, "Decoupled decay of matrices."),
  encoder_weight_decay: amount(0.01, "The same for a pretrained encoder."),
  warmup: share(0.05, "The share of the run in which the rate rises from 0."),
  encoder_warmup: {
    type: "number",
    minimum: 0,
    maximum: 1,
    description: "The same for a pretrained encoder, if it differs.",
  },
  decay: choice(["linear", "cosine"], "How the rate then falls to 0."),
  clip: amount(2, "The greatest norm of a pretrained encoder's gradient, and of the rest's. 0 clips nothing."),
  beta2: share(0.98, "Adam's decay of the second moment."),
  epsilon: amount(1e-8, "Adam's epsilon."),
} as const;
