version: 1
description: Mends the coreference in a CoNLL-U file so that the UD validator passes it, and says what it changed.
variables:
  input:
    description: The file to mend, or - for stdin.
    default: "-"
  output:
    description: Where to write the result, or - for stdout.
    default: "-"
steps:
  - ReadCoNLLU: { files: $input }
  - Repair
  - Validate
  - WriteCoNLLU: { files: $output }
