import { defineBlock } from "../src/pipeline/block.js";
import { Repairer } from "../src/validation/repair.js";

export const Repair = defineBlock({
  name: "Repair",
  description:
    "Mends the faults that Validate finds, and drops what cannot be mended.\n\nEach fault gets a warning with its line and what was done. A document without faults stays as it is.",
  scope: "corpus",
  parameters: {},
  takesFaults: true,
  start: (_, context) => new Repairer((message) => context.warn(message)),
  process: (document, repairer) => repairer.repair(document),
});
