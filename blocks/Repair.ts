import { Repairer } from "../src/corpus/validation/repair.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Repair = defineBlock({
  name: "Repair",
  description:
    "Mends the faults that Validate finds, and drops what cannot be mended.\n\nEach fault gets a warning with its line and what was done. A document without faults stays as it is, unless the file's header has to change.\n\n" +
    "A file gets one `global.Entity` that starts `eid-etype-head`, and a field that it lacks moves into `other`. `GRP` ids, and ids from an earlier document, get the document's number: `d2.e1`. " +
    "An entity gets one type and one identity, and the old ones stay in `other`, as `orig_etype` and `orig_identity`. A head outside its mention becomes the first node, so run MoveHead afterwards.\n\n" +
    "Brackets are put in order, crossing mentions of one entity are merged, and a misplaced `Bridge` or `SplitAnte` moves to its mention. Of two mentions with the same nodes, that whose entity id sorts first is kept. " +
    "Unpaired brackets and parts, malformed or dangling links, lone split antecedents and coreference on multiword tokens are dropped. Faults outside coreference, such as a cycle in the tree, are refused.",
  scope: "corpus",
  parameters: {},
  takesFaults: true,
  start: (_, context) => new Repairer((message) => context.warn(message)),
  process: (document, repairer) => repairer.repair(document),
});
