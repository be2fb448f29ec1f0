/**
 * The guard against forgetting, after Learning without Forgetting (Li and Hoiem 2016). The old corpora are not at hand, so
 * a training passage is also read in an old style, where the model should give what the starting model gave.
 */

import type { Passage } from "../../model/common/items.js";
import type { CorPipeConfig } from "../../model/corpipe/config.js";
import { Memory } from "../../model/corpipe/memory.js";
import { findZeros, merge, spanFinder } from "../../model/corpipe/mentions.js";
import { corPipeNetwork } from "../../model/corpipe/network.js";
import { type DocumentContext, tagFeeds } from "../../model/corpipe/stages.js";
import type { Dense } from "../../model/nn/weights.js";
import type { Pass, Setup, Terms } from "../dataset.js";
import { embedsStyles } from "../fine-tuning.js";
import { divergenceLoss } from "../losses.js";
import { linkOnTape } from "./objective.js";

/** The share of the passages that are read again. That takes longer than their training does. */
const GUARDED = 0.5;
/** How often such a passage keeps its own style instead. No gold data trains types and parts of speech, so they need the guard there too. */
const OWN_STYLE = 0.2;

/** Makes the function that gives a passage's loss, or none if there is nothing to forget. */
export function retention({ tf, settings, encoder, corpora, documents, random }: Setup, config: CorPipeConfig) {
  const others = corpora.flatMap((corpus, i) => (documents.has(corpus) ? [] : [i + 1]));
  const styles = settings.corpus_dropout ? others : [0, ...others];
  if (!settings.retention || !embedsStyles(config) || !styles.length) return undefined;
  const network = corPipeNetwork(config, encoder, corpora.length);
  const findSpans = spanFinder({ ...config, decoding: "constrained" });

  return (passes: [model: Pass, reference: Pass], passage: Passage, trained: DocumentContext): Terms => {
    if (random.next() >= GUARDED) return {};
    const isOwn = Boolean(config.types ?? config.classes) && random.next() < OWN_STYLE;
    const corpus = isOwn ? trained.corpus : styles[random.below(styles.length)];
    const reading = { ...trained, corpus };
    const zeros = config.zeros === "joint" || config.withZeros.includes(corpora[corpus - 1]);
    const tagger = network.tag({ zeros, columns: reading.columns });
    const tagged = passes.map(({ run, states }) => run(tagger, { ...tagFeeds(passage, reading), states }));
    const { tags, relations } = tagged[1];
    const spans = merge(findSpans(passage, [tags], 0), relations ? findZeros(passage, [relations], config) : []);

    const [own, wanted] = passes.map(({ run, states }, i): Record<string, Dense> => {
      if (!spans.length) return tagged[i];
      const alone = { ...reading, memory: new Memory(config) };
      const { embedded, scores } = linkOnTape(run, network, passage, spans, states, tagged[i].rows, alone);
      return { ...tagged[i], ...embedded, scores };
    });
    const labels = { classes: 1, types: 1 };
    const weights = isOwn ? labels : { ...labels, tags: settings.tag_weight, relations: 1, heads: 0.3, scores: 1 };
    const losses = Object.entries(weights).flatMap(([name, weight]) =>
      own[name] ? [divergenceLoss(tf, own[name], wanted[name], weight * settings.retention)] : [],
    );
    return losses.length ? { retention: losses.reduce((sum, loss) => tf.add(sum, loss)) } : {};
  };
}
