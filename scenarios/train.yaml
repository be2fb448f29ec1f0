description: Trains a model on your own annotated files, in any format.
variables:
  train: { description: "The files to train on.", required: true }
  dev:
    {
      description: "The files to score after each epoch, to choose the best one. Without them, fine-tuning holds out a tenth of the training data.",
    }
  output: { description: "The model folder to write.", required: true }
  minutes: { description: "The time limit for training." }
  epochs: { description: "The maximum number of epochs." }
  architecture: { description: "The network: corpipe or entity-ranking." }
  encoder: { description: "The encoder: hashed, or the hub id or folder of a pretrained one." }
  layers: { description: "How many of the encoder's lower layers to keep." }
  tune: { description: "What to train in a pretrained encoder: frozen (nothing), top, lora or all." }
  from: { description: "A model to fine-tune, such as lite." }
  seed: { description: "The random seed." }
  overwrite: { description: "Start anew, replacing what the output folder holds." }
steps:
  - ReadAny: { files: $train, split: train }
  - ReadAny: { files: $dev, split: dev }
    if: $dev
  - CorefTrain:
      output: $output
      minutes: $minutes
      epochs: $epochs
      architecture: $architecture
      encoder: $encoder
      layers: $layers
      tune: $tune
      from: $from
      extra_bonus: 1.5
      seed: $seed
      overwrite: $overwrite
