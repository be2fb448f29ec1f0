import { locate } from "../src/core/errors.js";
import { mergeSameSpan } from "../src/corpus/edit/spans.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const MergeSameSpan = defineBlock({
  name: "MergeSameSpan",
  description:
    "Removes duplicate mentions. Of those with the same nodes, it keeps the one whose entity id sorts first.\n\n" +
    "If the duplicates belong to one entity, it keeps the first. In Udapi, that choice varies between runs.",
  scope: "document",
  parameters: {
    same_entity_only: {
      type: "boolean",
      default: false,
      description: "Leave equal mentions of different entities alone.",
    },
  },
  process(document, options, context) {
    mergeSameSpan(document, options.same_entity_only, (kept, removed) => {
      const [winner, loser] = [kept, removed].map(({ entity }) => entity.id ?? "a new entity");
      context.warn(
        locate(
          `"${kept}" is a mention of both ${winner} and ${loser}; the latter loses it.`,
          document.locate(kept.first),
        ),
      );
    });
  },
});
