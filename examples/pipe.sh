#!/bin/sh
# Each command reads stdin and writes stdout, with CoNLL-U between them.
# This prints the sentences about Marta, even those that only say "she".
set -e

udcoref -s ReadText Tokenize < "$(dirname "$0")/story.txt" |
  udcoref -q -s CorefPredict |
  udcoref WriteResolved |
  tr '.' '\n' |
  grep Marta
