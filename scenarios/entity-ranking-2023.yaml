description: Trains the entity-ranking model as Porada and Cheung (2023) do, on the CorefUD release.
variables:
  data: { description: "The CorefUD zip, or a folder that holds its files.", required: true }
  output: { description: "The model folder to write.", required: true }
  corpora: { description: "A pattern of the corpora to train on and score, such as cs_*.", default: "*" }
  exclude: { description: "Languages or corpora to score but not train on." }
  encoder: { description: "The pretrained encoder (Table 1).", default: FacebookAI/xlm-roberta-large }
  segment: { description: "The subwords in a chunk: 512 for XLM-R, 1024 for mT5.", default: 512 }
  speakers: { description: "Put each sentence's speaker before it.", default: true }
  language_ids: { description: "Use language embeddings.", default: true }
  mix:
    {
      description: "The first phase's weighting: linear (proportional), uniform or maximum (Table 2).",
      default: linear,
    }
  second_mix: { description: "The second phase's weighting. Give it empty for a single phase.", default: maximum }
  epochs: { description: "The maximum number of epochs in each phase.", default: 50 }
  steps: { description: "The number of documents in an epoch. By default, it is as many as the data has." }
  patience: { description: "End a phase after this many epochs without a better dev score.", default: 10 }
  crop: { description: "The maximum number of chunks of a document in one step.", default: 3 }
  seed: { description: "The random seed." }
steps:
  - ReadCoNLLU: { files: "${data}/**/${corpora}-corefud-train.conllu" }
  - ReadCoNLLU: { files: "${data}/**/${corpora}-corefud-dev.conllu" }
  - CorefTrain:
      output: $output
      architecture: entity-ranking
      seed: $seed

      # Section 3: the model of Toshniwal et al. (2021)
      span_length: 20
      span_ratio: 0.4
      scorer_hidden: 3000
      scorer_dropout: 0.3
      smoothing: 0.1
      batch: 1
      crop: $crop
      optimizer: adam
      learning_rate: 3e-4
      warmup: 0
      weight_decay: 0
      encoder_learning_rate: 1e-5
      encoder_warmup: 0.1
      encoder_weight_decay: 0.01
      decay: linear
      beta2: 0.999
      epsilon: 1e-6
      clip: 1

      # Section 3.1: preprocessing
      speakers: $speakers
      language_ids: $language_ids

      # Section 3.2: the pretrained encoder
      encoder: $encoder
      tune: all
      segment: $segment

      # Sections 3.3 and 4.2: joint training
      mix: $mix
      second_mix: $second_mix
      exclude: $exclude
      epochs: $epochs
      steps: $steps
      patience: $patience

      # What udcoref adds to the paper is turned off.
      width: 0
      blocks: 0
      bonus: 0
      corpus_dropout: 0
      batch_words: 0
