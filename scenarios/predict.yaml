description: Predicts coreference in files of any format, and writes CoNLL-U.
variables:
  input: { description: The files to read., default: "-" }
  format: { description: "Their format. Give it if the format is not recognised, as with text on stdin." }
  output: { description: "The file to write, or the folder for brat and WebAnno.", default: "-" }
  writer: { description: "Another writer, such as WriteBrat, WriteWebAnno or WriteJSON.", default: WriteCoNLLU }
  model: { description: "The model: lite, base, large, a folder or a hub id." }
  corpus: { description: "The corpus whose annotation style to follow, such as en_gum." }
  overwrite: { description: "Replace an output that has been corrected since it was written." }
steps:
  - ReadAny: { files: $input, format: $format }
  - Tokenize
  - CorefPredict: { model: $model, corpus: $corpus }
  - MoveHead
  - $writer: { files: $output, overwrite: $overwrite }
