#!/bin/sh
# Trains a model on your own CorefUD files, scores it, and writes a page of its errors:
#   sh examples/train.sh TRAIN.conllu DEV.conllu MINUTES
# Without arguments it only shows the steps, on a sample that is far too small to learn from.
set -e

sample="$(dirname "$0")/sample.conllu"
train="${1:-$sample}"
dev="${2:-$sample}"

udcoref run train train="$train" dev="$dev" output=my-model minutes="${3:-0.1}"
udcoref ReadCoNLLU files="$dev" CorefPredict model=./my-model Evaluate WriteHTML files=errors.html
