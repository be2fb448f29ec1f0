description: Resolves coreference in plain text, and writes JSON.
variables:
  input: { description: The text files to read., default: "-" }
  output: { description: The file to write., default: "-" }
  model: { description: "lite, base, a folder or a hub id." }
  writer: { description: "WriteJSON, WriteResolved, WriteTerminal, WriteHTML or WriteCoNLLU.", default: WriteJSON }
steps:
  - ReadText: { files: $input }
  - Tokenize
  - CorefPredict: { model: $model }
  - $writer: { files: $output }
