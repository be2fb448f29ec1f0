description: Adapts a model to all corpora of the CorefUD release, and prints its dev scores.
variables:
  data:
    {
      description: "The CorefUD zip, or a folder that holds its files. Only train and dev files are read.",
      required: true,
    }
  output: { description: "The model folder to write.", required: true }
  from: { description: "The model: lite, base, large, a folder or a hub id.", default: lite }
  corpora: { description: "A pattern of the corpora to train on and score, such as cs_*.", default: "*" }
  epochs: { description: "The maximum number of epochs.", default: 3 }
  minutes: { description: "The time limit for training. It does not count running the encoder over the data." }
  seed: { description: "The random seed." }
  overwrite: { description: "Start anew, replacing what the output folder holds." }
steps:
  - ReadCoNLLU: { files: "${data}/**/${corpora}-corefud-train.conllu" }
  - ReadCoNLLU: { files: "${data}/**/${corpora}-corefud-dev.conllu" }
  - CorefTrain:
      output: $output
      from: $from
      epochs: $epochs
      minutes: $minutes
      # The corpora differ a hundredfold in size, and each counts equally in the average.
      mix: sqrt
      # The release's licences are the corpora's own, and several forbid commercial use.
      license: other
      extra_bonus: 1.5
      seed: $seed
      overwrite: $overwrite
