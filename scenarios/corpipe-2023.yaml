description: Trains CorPipe as Straka (2023) does, on the CorefUD release.
variables:
  data: { description: "The CorefUD zip, or a folder that holds its files.", required: true }
  output: { description: "The model folder to write.", required: true }
  corpora: { description: "A pattern of the corpora to train on and score, such as cs_* (Table 6).", default: "*" }
  exclude: { description: "Languages or corpora to score but not train on (Table 6). Give corpus_ids=none too." }
  encoder: { description: "The pretrained encoder (Table 4).", default: google/mt5-large }
  optimizer: { description: "adafactor for mT5, adam for XLM-R and RemBERT.", default: adafactor }
  learning_rate: { description: "5e-4 for mT5, 2e-5 for XLM-R, 1e-5 for RemBERT.", default: 5e-4 }
  segment: { description: "The subwords in a training window.", default: 512 }
  decoding: { description: "constrained, greedy, crf or crf-constrained (Table 5).", default: constrained }
  depth_tags: { description: "Use depth-dependent tags (Table 5).", default: false }
  depth: { description: "The paper's depth plus one (Table 5).", default: 11 }
  smoothing: { description: "Label smoothing (Table 5).", default: 0.2 }
  mix: { description: "log, uniform, sqrt or linear (Table 7).", default: log }
  corpus_ids: { description: "token or none (Table 7).", default: token }
  batch: { description: "The windows in a batch; 12 for mT5-xl.", default: 8 }
  steps: { description: "The batches in an epoch.", default: 8000 }
  epochs: { description: "The number of epochs.", default: 15 }
  seed: { description: "The random seed. Runs that differ in it make an ensemble (Table 8)." }
steps:
  - ReadCoNLLU: { files: "${data}/**/${corpora}-corefud-train.conllu" }
  - ReadCoNLLU: { files: "${data}/**/${corpora}-corefud-dev.conllu" }
  - CorefTrain:
      output: $output
      architecture: corpipe
      keep: each
      seed: $seed

      # Section 3.1: the encoder, the window and the links
      encoder: $encoder
      tune: all
      window: sentence
      segment: $segment
      right: 50
      zeros: items
      hidden: 0
      link_loss: uniform
      linking: antecedent

      # Section 3.2: mention decoding
      decoding: $decoding
      depth_tags: $depth_tags
      depth: $depth
      tag_weight: 1

      # Section 3.3: multilingual training data
      mix: $mix
      corpus_ids: $corpus_ids
      exclude: $exclude

      # Section 3.4: training
      optimizer: $optimizer
      learning_rate: $learning_rate
      encoder_learning_rate: $learning_rate
      warmup: 0.1
      decay: linear
      batch: $batch
      steps: $steps
      epochs: $epochs
      smoothing: $smoothing
      beta2: 0.999

      # What udcoref adds to the paper is turned off.
      width: 0
      blocks: 0
      heads: false
      pair_features: false
      rerank: 0
      recent: 0
      memory: 0
      bonus: 0
      side_weight: 0
      corpus_dropout: 0
      batch_words: 0
      weight_decay: 0
      encoder_weight_decay: 0
      clip: 0
