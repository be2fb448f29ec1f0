/** What CorefPredict, `load` and the server let their users choose of the network. */
export const modelParameters = {
  model: {
    type: "array",
    items: { type: "string" },
    default: ["lite"],
    description:
      "The model: lite, base, large, a model folder or an id on the Hugging Face hub. Several models make an ensemble.",
  },
  corpus: {
    type: "string",
    description:
      "The corpus whose annotation style to follow, such as en_gum, or a language code. By default, each text's language decides the style. With auto, it is the corpus that the reader found for each file, if the model knows it.",
  },
  mentions: {
    type: "string",
    enum: ["predict", "given"],
    default: "predict",
    description:
      "Where the mentions come from. With given, the model links the mentions that the input has, and ignores their entities.",
  },
  zeros: {
    type: "string",
    enum: ["auto", "predict", "given"],
    default: "auto",
    description:
      "Whether to add empty nodes for dropped pronouns to a document that has none. With auto, they are added only if the annotation style has them.",
  },
  singletons: {
    type: "boolean",
    description:
      "Keep entities that are mentioned only once. By default, they are kept if the annotation style has them.",
  },
  threshold: {
    type: "number",
    minimum: 0,
    maximum: 1,
    default: 0,
    description:
      "Make only links that have at least this probability. A higher value gives fewer links, of which more are right.",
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
      "How precisely to compute. exact uses float32. fast uses int8 on a CPU and float16 on a GPU, and lets sentences share a window in a model that has one for each. The default is fast for the shipped models, and exact for others.",
  },
  device: {
    type: "string",
    enum: ["auto", "cpu", "cuda", "webgpu"],
    default: "auto",
    description: "The device that runs the model. auto takes a GPU if `udcoref setup` has prepared one.",
  },
  runtime: {
    type: "string",
    enum: ["onnx", "tensorflow"],
    default: "onnx",
    description: "The library that runs the network.",
  },
  budget: {
    type: "integer",
    minimum: 1,
    description:
      "The batch size, in subwords. A batch may hold several documents. The default is 8192 on a GPU, and one window on a CPU, where that is fastest.",
  },
  segment: {
    type: "integer",
    minimum: 16,
    description:
      "The number of subwords that the encoder reads at once, in CorPipe's sentence window or in a chunk of entity ranking. By default, it is the value that the model was trained with.",
  },
  depth: {
    type: "integer",
    minimum: 1,
    maximum: 64,
    description:
      "How deeply mentions may nest. Fewer mentions than this may be open between two words. By default, it is the value that the model was trained with.",
  },
  decoding: {
    type: "string",
    enum: ["greedy"],
    description:
      "With greedy, each word gets its most probable tag, even if the brackets of mentions then do not balance.",
  },
  bonus: {
    type: "number",
    description:
      "A number that is added to each mention's log-probability, so a higher value finds more mentions. By default, it is the value that was tuned for the style.",
  },
  memory: {
    type: "integer",
    minimum: 0,
    maximum: 2000,
    description:
      "How many mentions from far back in the document remain candidate antecedents. By default, it is the value that the model was trained with.",
  },
} as const;
