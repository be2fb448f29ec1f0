import { DocumentLinker } from "../src/answer/identities.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const LinkDocuments = defineBlock({
  name: "LinkDocuments",
  description:
    "Gives one id and one name to the same named entity in many documents.\n\n" +
    "The shared ids are `n1`, `n2`, ... Namesakes stay apart if they differ in given name, title, gender, number or type, or are two entities of one document. Two predicted entities do join if their names are one thing's, or if other documents show that they are one person's. An acronym joins the one name that it fits. It follows the cast that CorefPredict was given. " +
    "CorefUD allows no entity id in two documents, so CoNLL-U has `shared_id` and `shared_name` in each mention's field `other`.",
  scope: "corpus",
  parameters: {
    threshold: {
      type: "number",
      minimum: 0,
      maximum: 1,
      default: 0.9,
      description:
        "A name that fits several entities joins the one that has at least this share of its uses. If none has, it joins none.",
    },
    batch_words: {
      type: "integer",
      minimum: 0,
      default: 100000,
      description:
        "Documents are held back until they have this many words, and are then linked together. 0 passes each on at once.",
    },
  },
  start: (options) => new DocumentLinker(options),
  process: (document, linker) => linker.take(document),
  flush: (linker) => linker.release(),
});
