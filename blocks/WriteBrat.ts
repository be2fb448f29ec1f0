import { BratWriter } from "../src/formats/brat/writer.js";
import { defineFolderWriter } from "../src/pipeline/blocks/folder-writer.js";

export const WriteBrat = defineFolderWriter({
  name: "WriteBrat",
  description:
    "Writes a brat collection: a `.txt` and an `.ann` for each document, named by its id, and `annotation.conf`.\n\n" +
    "A mention is a span of its entity's type, with a relation `Coreference` to the mention before it. A zero has no width.",
  parameters: {},
  open: (_, context) => new BratWriter((message) => context.warn(message)),
});
