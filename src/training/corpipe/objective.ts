/** CorPipe's loss on one passage: the same stages as in prediction, over gold mentions. */
import type * as TF from "@tensorflow/tfjs-core";
import type { Run } from "../../model/backends/tfjs/gradients.js";
import { type Passage, sentencesOf } from "../../model/common/items.js";
import { indices } from "../../model/common/numbers.js";
import { type Span, spansIn } from "../../model/common/spans.js";
import { type CorPipeConfig, SLOTS } from "../../model/corpipe/config.js";
import { HEAD_CANDIDATES, headCandidate } from "../../model/corpipe/mentions.js";
import { corPipeNetwork, type Network } from "../../model/corpipe/network.js";
import { type DocumentContext, type Linked, linkSpans, tagFeeds } from "../../model/corpipe/stages.js";
import type { Graph } from "../../model/nn/ops.js";
import type { Dense } from "../../model/nn/weights.js";
import type { Setup, Terms } from "../dataset.js";
import { softmaxLoss } from "../losses.js";
import { crfLoss } from "./crf.js";
import type { Gold } from "./gold.js";
import { sideTask } from "./side.js";
import type { Survey } from "./survey.js";

const HEAD_WEIGHT = 0.3;

/** Embeds and links spans, and also gives the outputs of the embedding. */
export function linkOnTape(
  run: Run,
  network: Network,
  passage: Passage,
  spans: Span[],
  states: Dense,
  rows: Dense,
  reading: DocumentContext,
): Linked & { embedded: Record<string, Dense> } {
  const outputs: Record<string, Record<string, Dense>> = {};
  const stages = linkSpans(passage, spans, [states], [rows], reading);
  let step = stages.next();
  while (!step.done) {
    const { graph, feeds } = step.value;
    outputs[graph] = run(network[graph], feeds(0));
    step = stages.next([outputs[graph]]);
  }
  return { ...step.value, embedded: outputs.embed };
}

/**
 * How much a passage's mean losses for tags, zeros and links count. Strided windows are about equally long, and count
 * equally. Sentences are not: each counts by its words or mentions, as in a padded batch, or else a one-word heading
 * would weigh as much as 50 words.
 */
function passageWeights({ window }: CorPipeConfig, { sentences, words, mentions }: Survey) {
  if (window !== "sentence") return { byWords: () => 1, byMentions: () => 1 };
  return {
    byWords: ({ start, end }: Passage) => ((end - start) * sentences) / words,
    byMentions: (count: number) => (count * sentences) / mentions,
  };
}

export function objective({ tf, settings, encoder, corpora }: Setup, config: CorPipeConfig, survey: Survey) {
  const network = corPipeNetwork(config, encoder, corpora.length, settings.dropout);
  const tagIds = new Map(config.tags.map((tag, id) => [tag, id]));
  const side = survey.sideLabels && sideTask(tf, survey.sideLabels, settings.side_weight);
  const { smoothing } = settings;
  const { byWords, byMentions } = passageWeights(config, survey);
  const tagWeight = (passage: Passage) => settings.tag_weight * byWords(passage);
  const crf: Graph<"transitions"> = (ops) => ({
    transitions: ops.weight("crf.transitions", [config.tags.length, config.tags.length], { fill: 0 }),
  });

  function tagLoss(gold: Gold, passage: Passage, scores: Dense, transitions?: Dense): TF.Tensor {
    const idOf = (tag: string) => tagIds.get(tag) as number;
    if (transitions) {
      const chains = sentencesOf(passage).map(([start, end]) => ({
        row: start - passage.start,
        tags: gold.tags.slice(start, end).map(idOf),
      }));
      return crfLoss(tf, scores, transitions, chains, tagWeight(passage));
    }
    const targets = (row: number) => [idOf(gold.tags[passage.start + row])];
    return softmaxLoss(tf, scores, { targets, smoothing, weight: tagWeight(passage) });
  }

  /** A word's slots hold the relations of its zeros in order. The first free slot must say "none", and later ones do not count. */
  function zeroLoss(passage: Passage, spans: Span[], scores: Dense): TF.Tensor {
    const { from, start, end } = passage;
    const filled = new Map(
      spans.flatMap(({ start, zero }) =>
        zero && zero.slot < SLOTS ? [[(start - from) * SLOTS + zero.slot, zero.relation]] : [],
      ),
    );
    const targets = (row: number) => {
      if (row < (start - from) * SLOTS || row >= (end - from) * SLOTS || (row % SLOTS && !filled.has(row - 1)))
        return [];
      return [Math.max(config.relations.indexOf(filled.get(row) ?? ""), 0)];
    };
    return softmaxLoss(tf, scores, { targets, smoothing, weight: tagWeight(passage) });
  }

  function linkLosses({ candidates, own, scores, reranked }: Linked): Terms {
    const antecedents = candidates.slice(own).map(({ span }, row) => {
      const entity = span.source?.entity;
      const earlier = candidates.flatMap((other, c) =>
        entity && other.span.source?.entity === entity && other.span.start < span.start ? [c] : [],
      );
      return earlier.length ? earlier.slice(-(settings.max_links ?? Infinity)) : [own + row];
    });
    const options = {
      kind: settings.link_loss,
      smoothing: settings.link_loss === "uniform" ? smoothing : 0,
      weight: byMentions(antecedents.length),
    };
    const links = softmaxLoss(tf, scores, { ...options, targets: (row) => antecedents[row] });
    if (!reranked) return { links };
    const width = reranked.scores.shape[1];
    const targets = (row: number) =>
      [...reranked.columns.subarray(row * width, (row + 1) * width)].flatMap((c, place) =>
        antecedents[row].includes(c) ? [place] : [],
      );
    return { links, reranked: softmaxLoss(tf, reranked.scores, { ...options, targets }) };
  }

  function headLoss(spans: Span[], { window, own }: Linked, scores: Dense): TF.Tensor {
    const places = Array.from({ length: HEAD_CANDIDATES }, (_, place) => place);
    const targets = (row: number) => {
      const span = spans[row - (own - window)];
      return span?.source && span.end > span.start
        ? places.filter((place) => headCandidate(span, place) === span.head)
        : [];
    };
    return softmaxLoss(tf, scores, { targets, weight: HEAD_WEIGHT });
  }

  return (
    run: Run,
    states: Dense,
    gold: Gold,
    passage: Passage,
    reading: DocumentContext,
    predictsZeros: boolean,
  ): Terms => {
    const { from, start, end } = passage;
    const mentions = spansIn(gold.spans, start, end);
    const zeros = predictsZeros || mentions.some(({ zero }) => zero);
    const { rows, tags, relations } = run(
      network.tag({ zeros, columns: reading.columns, skipsContext: from < start }),
      {
        ...tagFeeds(passage, reading),
        tagged: indices(Array.from({ length: end - start }, (_, i) => start - from + i)),
        states,
      },
    );
    const transitions = config.decoding.startsWith("crf") ? run(crf, {}).transitions : undefined;
    const terms: Terms = { tags: tagLoss(gold, passage, tags, transitions) };
    if (predictsZeros) terms.zeros = zeroLoss(passage, mentions, relations);
    const sideLoss = reading.columns ? undefined : side?.(run, gold, passage, rows);
    if (sideLoss) terms.side = sideLoss;
    if (!mentions.length) return terms;

    const linked = linkOnTape(run, network, passage, mentions, states, rows, reading);
    if (linked.heads && gold.hasHeads) terms.heads = headLoss(mentions, linked, linked.heads);
    return { ...terms, ...linkLosses(linked) };
  };
}
