description: Predicts coreference in CoNLL-U, and writes CoNLL-U.
variables:
  input: { description: The CoNLL-U files to read., default: "-" }
  output: { description: The file to write., default: "-" }
  model: { description: "lite, base, a folder or a hub id." }
  corpus: { description: "The corpus whose annotation style to follow, such as en_gum." }
steps:
  - ReadCoNLLU: { files: $input }
  - CorefPredict: { model: $model, corpus: $corpus }
  - MoveHead
  - WriteCoNLLU: { files: $output }
