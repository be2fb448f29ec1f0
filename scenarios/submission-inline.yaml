version: 1
description: Copies a language model's answers onto the shared task's blind files, checks and validates them, and writes the zip to submit.
variables:
  input: { description: The folder or the zip of blind CoNLL-U files., required: true }
  answers: { description: "The model's output: a file for each corpus, named as it is.", required: true }
  output: { description: The zip to write., default: submission.zip }
steps:
  - ReadCoNLLU: { files: $input }
  - Transfer: { from: $answers }
  - Repair
  - MoveHead
  - CheckSubmission: { blind: $input }
  - Validate
  - WriteCoNLLU: { path: $output }
