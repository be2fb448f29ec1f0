description: Resolves coreference in text, web pages, books and other documents, and writes JSON.
variables:
  input: { description: The text files to read., default: "-" }
  output: { description: The file to write., default: "-" }
  format:
    { description: "Their format, such as text, markdown, html, pdf or jsonl. By default, the extension decides." }
  language: { description: "The language's code. By default, each text's language is detected." }
  model: { description: "The model: lite, base, large, a folder or a hub id." }
  writer: { description: "A writer, such as WriteResolved, WriteChunks or WriteHTML.", default: WriteJSON }
  overwrite: { description: "Replace an output that has been corrected since it was written." }
steps:
  - ReadText: { files: $input, format: $format }
  - Tokenize: { language: $language }
  - CorefPredict: { model: $model }
  - $writer: { files: $output, overwrite: $overwrite }
