# udcoref run examples/main-characters.yaml input=examples/story.txt
description: Lists who and what a text is mostly about, with a block from a plug-in.
plugins: [./keep-chains.js]
variables:
  input: { description: The text to read., default: "-" }
steps:
  - ReadText: { files: $input }
  - Tokenize
  - CorefPredict
  - KeepChains: { min: 3 }
  - WriteTerminal: { view: chains }
