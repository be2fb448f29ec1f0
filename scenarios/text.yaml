description: Resolves coreference in plain text, Markdown or HTML, and writes JSON.
variables:
  input: { description: The text files to read., default: "-" }
  output: { description: The file to write., default: "-" }
  format: { description: "text, markdown, html, lines or jsonl. By default, what the extension says." }
  language: { description: "The language's code. By default, each text's words tell." }
  model: { description: "lite, base, large, a folder or a hub id." }
  writer: { description: "A writer, such as WriteResolved, WriteChunks or WriteHTML.", default: WriteJSON }
  overwrite: { description: "Replace an output that has been corrected since it was written." }
steps:
  - ReadText: { files: $input, format: $format }
  - Tokenize: { language: $language }
  - CorefPredict: { model: $model }
  - $writer: { files: $output, overwrite: $overwrite }
