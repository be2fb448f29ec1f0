/** What CorefPredict, `load` and the server let their users choose of the network. */
export const modelParameters = {
  model: {
    type: "array",
    items: { type: "string" },
    default: ["lite"],
    description: "lite, base, large, a model folder or a hub id. Several make an ensemble.",
  },
  corpus: {
    type: "string",
    description:
      "The corpus whose annotation style to follow, such as en_gum, or a language code. Unless given, the style goes by each text's language. With auto, it is the corpus that the reader found for each file, if the model knows it.",
  },
  mentions: {
    type: "string",
    enum: ["predict", "given"],
    default: "predict",
    description: "With given, link the input's mentions, ignoring their entities.",
  },
  zeros: {
    type: "string",
    enum: ["auto", "predict", "given"],
    default: "auto",
    description:
      "Whether to add empty nodes for dropped pronouns to a document that has none. With auto, only if the corpus style has them.",
  },
  singletons: {
    type: "boolean",
    description: "Keep entities of one mention. Unless given, they are kept if the corpus style has them.",
  },
  threshold: {
    type: "number",
    minimum: 0,
    maximum: 1,
    default: 0,
    description: "Make only links of at least this probability, which trades recall for precision.",
  },
  columns: {
    type: "boolean",
    default: false,
    description:
      "Also read UPOS, FEATS and the tree, if the input has them and the model was trained to. The shipped models read only the forms.",
  },
  mode: {
    type: "string",
    enum: ["exact", "fast"],
    description:
      "exact runs in float32. fast runs in int8 on a CPU and float16 on a GPU, and puts several sentences into a sentence window. Unless given, fast for the shipped models, else exact.",
  },
  device: {
    type: "string",
    enum: ["auto", "cpu", "cuda", "webgpu"],
    default: "auto",
    description: "Where to run. auto takes a GPU if udcoref setup has prepared one.",
  },
  runtime: { type: "string", enum: ["onnx", "tensorflow"], default: "onnx", description: "What to run on." },
  budget: {
    type: "integer",
    minimum: 1,
    description:
      "The subwords in one pass, taken across documents. Unless given, 8192 on a GPU; a CPU is fastest with one window at a time.",
  },
  segment: {
    type: "integer",
    minimum: 16,
    description:
      "The subwords in CorPipe's sentence window, or in a chunk of entity ranking. Unless given, as in training.",
  },
  depth: {
    type: "integer",
    minimum: 1,
    maximum: 64,
    description: "Fewer mentions than this are open between two words. Unless given, as in training.",
  },
  decoding: {
    type: "string",
    enum: ["greedy"],
    description: "Take each word's best tag, whether the tags balance or not.",
  },
  bonus: {
    type: "number",
    description:
      "Added to each mention's log-probability: more finds more mentions. Unless given, as tuned for the style.",
  },
  memory: {
    type: "integer",
    minimum: 0,
    maximum: 2000,
    description: "How many mentions of older entities stay candidates. Unless given, as in training.",
  },
} as const;
