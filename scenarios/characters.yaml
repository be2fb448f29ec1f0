description: Lists the named characters of a novel, a play or a transcript, the most mentioned first.
variables:
  input: { description: The files or the folder to read. They share one cast., default: "-" }
  output: { description: "The table to write, as CSV or TSV.", default: "-" }
  model: { description: "The model: lite, base, large, a folder or a hub id." }
  cast: { description: "A file of the characters that you know, each with its names on one line." }
  overwrite: { description: "Replace an output that has been corrected since it was written." }
steps:
  - ReadText: { files: $input }
  - Tokenize
  - CorefPredict: { model: $model, cast: $cast }
  - LinkDocuments
  - WriteTable:
      files: $output
      overwrite: $overwrite
      merge: true
      types: [person, animal]
      kinds: [name]
      groups: false
      min_mentions: 2
      sort: mentions
