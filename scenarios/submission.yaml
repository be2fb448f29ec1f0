version: 1
description: Predicts coreference in the shared task's blind files, checks and validates it, and writes the zip to submit.
variables:
  input: { description: The folder or the zip of blind CoNLL-U files., required: true }
  output: { description: The zip to write., default: submission.zip }
  model: { description: "The model: lite, base, large, a folder or a hub id." }
  corpus: { description: "The annotation style. With auto, that of each file's corpus.", default: auto }
steps:
  - ReadCoNLLU: { files: $input }
  - CorefPredict: { model: $model, corpus: $corpus }
  - Repair
  - MoveHead
  - CheckSubmission: { blind: $input }
  - Validate
  - WriteCoNLLU: { path: $output }
