import { UdcorefError } from "../src/core/errors.js";
import { printable } from "../src/core/printable.js";
import { adviceOn } from "../src/corpus/validation/rules.js";
import { Validator } from "../src/corpus/validation/validator.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Validate = defineBlock({
  name: "Validate",
  description:
    "Runs the coreference checks of the UD validator, and lists every fault with its line.\n\nRight after a reader, it checks the input. After a block that changes coreference, it checks what would be written. The run fails if there are errors.\n\n" +
    "The checks have the names of `--level 2 --coref`, and each file is checked on its own. Tags, trees and text are not checked. " +
    "It is stricter than udtools 0.2.9, where two checks do not fire: an entity id in two documents is an error after `# newdoc id` too, and a `Bridge` that is misplaced, repeated or points to its own entity is a warning.",
  scope: "corpus",
  parameters: {},
  takesFaults: true,
  start: () => ({ validator: new Validator(), documents: 0, errors: 0, warnings: 0 }),
  process(document, state, context) {
    state.documents++;
    for (const { rule, message } of state.validator.check(document)) {
      const { remedy, isWarning } = adviceOn(rule);
      state[isWarning ? "warnings" : "errors"]++;
      context.report(`${printable(message)} ${remedy} [${isWarning ? "warning" : "error"}: ${rule}]\n`);
    }
  },
  end({ documents, errors, warnings }, context) {
    // The UD validator passes an empty file, but it is more often a run that broke off.
    if (documents === 0) context.warn("Validate got no documents. See if the input was written to its end.");
    const counts = `Documents: ${documents}, errors: ${errors}, warnings: ${warnings}.`;
    if (errors > 0) throw new UdcorefError(`The coreference is not valid. ${counts} "udcoref run repair" mends it.`);
    context.report(`The coreference is valid. ${counts}\n`);
  },
});
