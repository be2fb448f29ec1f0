import { Conll2012Writer } from "../src/formats/conll2012/writer.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteCoNLL2012 = defineWriter({
  name: "WriteCoNLL2012",
  description:
    "Writes the CoNLL-2012 format, which has no heads, no zeros and no mentions with gaps.\n\n" +
    "A `#begin document` line is written as it was read, and a space in a word becomes `_`. Of two mentions of one entity that cross or share just a word, the later is left out with a warning.",
  parameters: {},
  extension: "conll",
  open: (_, context) => new Conll2012Writer((message) => context.warn(message)),
});
