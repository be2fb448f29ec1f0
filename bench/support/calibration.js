import { defineBlock } from "../../dist/src/pipeline/blocks/block.js";
import { alignMentions } from "../../dist/src/scoring/metrics/alignment.js";

const BINS = 10;

/**
 * The expected calibration error (Naeini et al. 2015) of `mention.probability`, over the predicted mentions that align
 * with a gold one. A link is right if an earlier mention of the chosen entity has the same gold entity; a new entity is
 * right if no earlier predicted mention has. Also the percentage of those mentions whose entity has the gold type, where
 * there is one.
 */
export const Calibration = defineBlock({
  name: "Calibration",
  description: "Reports how well the probabilities of predicted mentions say how often they are right.",
  scope: "corpus",
  parameters: { match: { type: "string", enum: ["head", "exact"], default: "head", description: "As in Evaluate." } },
  start: ({ match }) => ({ match, count: 0, typed: [], gaps: new Float64Array(BINS) }),
  process(document, state) {
    if (!document.gold) return;
    const aligned = alignMentions(document.gold, document, { match: state.match, singletons: true });
    const goldEntities = new Map([...aligned].map(([gold, predicted]) => [predicted, gold.entity]));
    const seen = new Set();
    const seenIn = new Map();
    for (const mention of document.mentions) {
      const gold = goldEntities.get(mention);
      const earlier = seenIn.get(mention.entity);
      if (gold && mention.probability !== undefined) {
        const isRight = earlier ? earlier.has(gold) : !seen.has(gold);
        state.gaps[Math.min(BINS - 1, Math.floor(mention.probability * BINS))] += mention.probability - Number(isRight);
        state.count++;
      }
      if (gold?.type) state.typed.push(gold.type === mention.entity.type);
      seen.add(gold);
      seenIn.set(mention.entity, (earlier ?? new Set()).add(gold));
    }
  },
  end({ count, gaps, typed }, context) {
    const calibration = count ? gaps.reduce((total, gap) => total + Math.abs(gap), 0) / count : undefined;
    context.report(
      JSON.stringify({
        calibration,
        types: typed.length ? (100 * typed.filter(Boolean).length) / typed.length : undefined,
      }),
    );
  },
});
