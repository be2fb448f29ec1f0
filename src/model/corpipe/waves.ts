/**
 * Links a batch of passages in prediction. A passage's candidates depend on the entities of those before it, so a
 * batch goes in waves: the first passage of each document, then the second, and so on.
 */

import { PackedAntecedents } from "../common/antecedents.js";
import { meanSoftmax } from "../common/numbers.js";
import type { Antecedent } from "../common/spans.js";
import { free } from "../nn/free.js";
import type { Dense } from "../nn/weights.js";
import type { Antecedents } from "./clustering.js";
import type { CorPipeConfig } from "./config.js";
import { type Ballot, linkInputs } from "./linking.js";
import { type Embedded, MOST_MENTIONS, type Outputs, type Stage, scoreBallot } from "./stages.js";

/** How many antecedents a mention reports, and the least probability of one. Fainter ones would fill a novel's heap. */
const REPORTED = { most: 32, probability: 1e-4 };
/** It keeps a mention's probabilities from all becoming 0. */
const LEAST_CERTAINTY = 1e-3;

export function wavesOf<Part extends Embedded>(passages: Part[], config: CorPipeConfig): Part[][] {
  // Without a memory, the candidates are the mentions in the window, whatever their entities.
  const isChained = config.recent || config.memory || config.rerank;
  const waves: Part[][] = [];
  const counts = new Map<unknown, number>();
  for (const part of passages) {
    for (let first = 0; first < part.headed.length; first += MOST_MENTIONS) {
      const wave = (counts.get(part.context.memory) ?? 0) + Number(first > 0 && !isChained);
      counts.set(part.context.memory, isChained ? wave + 1 : wave);
      waves[wave] ??= [];
      waves[wave].push({
        ...part,
        headed: part.headed.slice(first, first + MOST_MENTIONS),
        firstRow: part.firstRow + first,
      });
    }
  }
  return waves;
}

/** @param onlyBest Whether each mention's likeliest antecedents will do. An ensemble must average whole distributions. */
export function* scoreWave(
  ballots: Ballot[],
  config: CorPipeConfig,
  embedded: Outputs[],
  states: Dense[],
  onlyBest: boolean,
): Stage<Antecedents[]> {
  if (config.rerank) {
    const all: Antecedents[] = [];
    for (const ballot of ballots) all.push((yield* scoreBallot(ballot, config, embedded, states)).antecedents);
    return all;
  }
  const inputs = linkInputs(ballots, config, true);
  const feeds = embedded.map(({ mentions }, member) => inputs.feeds(member, mentions, states[member]));
  const outputs = yield { graph: onlyBest ? "linkBest" : "linkBatch", feeds: (member) => feeds[member] };
  inputs.store(outputs);
  for (const fed of feeds) free(fed.remembered, fed.rememberedHeads, fed.patterns, fed.patternFeatures);
  for (const { lastingMentions, lastingHeads } of outputs) free(lastingMentions, lastingHeads);
  return ballots.map(({ candidates, own }, b) => {
    const ownRows = ({ data, shape: [, height, width] }: Dense): Dense => ({
      data: data.subarray(b * height * width, (b * height + candidates.length - own) * width),
      shape: [candidates.length - own, width],
    });
    if (!onlyBest) {
      const scores = outputs.map((member) => ownRows(member.scores));
      return { probabilities: meanSoftmax(scores), width: scores[0].shape[1] };
    }
    const [probabilities, columns] = [ownRows(outputs[0].probabilities), ownRows(outputs[0].columns)];
    return { probabilities: probabilities.data, width: columns.shape[1], columns: new Int32Array(columns.data) };
  });
}

/** In place, adds `bonus` to the log-odds of every link, and multiplies its odds by both mentions' certainties to the `power`. */
export function weighLinks(
  { candidates, own }: Ballot,
  { probabilities, width, columns }: Antecedents,
  bonus: number,
  power: number,
): void {
  if (!bonus && !power) return;
  const weights = candidates.map(({ span }) => Math.max(span.certainty ?? 1, LEAST_CERTAINTY) ** power);
  for (let self = own, start = 0; start < probabilities.length; self++, start += width) {
    const factor = Math.exp(bonus) * weights[self];
    let total = 0;
    for (let at = start; at < start + width; at++) {
      const candidate = columns ? columns[at] : at - start;
      // A column beyond the candidates is padding.
      if (candidate !== self) probabilities[at] *= factor * (weights[candidate] ?? 0);
      total += probabilities[at];
    }
    for (let at = start; at < start + width; at++) probabilities[at] /= total;
  }
}

/** The likeliest antecedents of the ballot's mention in `row`, best first. */
export function antecedentsOf(
  { candidates }: Ballot,
  { probabilities, width, columns }: Antecedents,
  row: number,
): Iterable<Antecedent> {
  const likely: Antecedent[] = [];
  for (let place = 0, at = row * width; place < width; place++, at++) {
    if (probabilities[at] >= REPORTED.probability)
      likely.push({ index: candidates[columns ? columns[at] : place].order, probability: probabilities[at] });
  }
  return new PackedAntecedents(likely.sort((a, b) => b.probability - a.probability).slice(0, REPORTED.most));
}
