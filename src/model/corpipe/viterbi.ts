import { argmax } from "../common/numbers.js";
import { runsAt, type Tag } from "./tags.js";

/** Picks a tag for each word of a sentence from scores of the shape [words, tags]. */
export type Decoder = (scores: Float32Array) => number[];

export function greedy(tags: readonly Tag[]): Decoder {
  const count = tags.length;
  return (scores) => Array.from({ length: scores.length / count }, (_, word) => argmax(scores, word * count, count));
}

/**
 * The best balanced sequence whose stack stays below `depths` between words. The only state is the depth, and of
 * the tags that treat the depth alike only a word's best can win, so a word costs `tags + depths x kinds of tag`.
 */
export function constrained(tags: readonly Tag[], depths: number): Decoder {
  const keys = tags.map(({ needs, change, depth }) => `${needs} ${change} ${depth}`);
  const distinct = [...new Set(keys)];
  const kindOf = Int32Array.from(keys, (key) => distinct.indexOf(key));
  const moves = distinct.flatMap((key, kind) => {
    const tag = tags[keys.indexOf(key)];
    return Array.from({ length: depths }, (_, from) => ({ kind, from, to: from + tag.change })).filter(
      ({ from, to }) => runsAt(tag, from) && to < depths,
    );
  });

  const [kinds, origins, targets] = (["kind", "from", "to"] as const).map((part) =>
    Int32Array.from(moves, (move) => move[part]),
  );
  const [bestTag, bestScore] = [new Int32Array(distinct.length), new Float64Array(distinct.length)];
  return (scores) => {
    const words = scores.length / tags.length;
    const totals = new Float64Array((words + 1) * depths).fill(-Infinity, 1); // [words so far, depth]
    const chosen = new Int32Array(totals.length);
    for (let word = 0; word < words; word++) {
      bestScore.fill(-Infinity);
      for (let tag = 0, at = word * tags.length; tag < tags.length; tag++, at++) {
        if (scores[at] <= bestScore[kindOf[tag]]) continue;
        bestScore[kindOf[tag]] = scores[at];
        bestTag[kindOf[tag]] = tag;
      }
      for (let move = 0; move < kinds.length; move++) {
        const kind = kinds[move];
        const total = totals[word * depths + origins[move]] + bestScore[kind];
        const at = (word + 1) * depths + targets[move];
        if (!(total > totals[at])) continue;
        totals[at] = total;
        chosen[at] = bestTag[kind];
      }
    }
    const path = new Array<number>(words);
    for (let word = words, depth = 0; word > 0; word--) {
      path[word - 1] = chosen[word * depths + depth];
      depth -= tags[path[word - 1]].change;
    }
    return path;
  };
}

/** Whether one depth-dependent tag can follow another; `undefined` is either end of the sentence. */
export function follows(previous: Tag | undefined, next: Tag | undefined): boolean {
  return (previous ? (previous.depth ?? 0) + previous.change : 0) === (next?.depth ?? 0);
}

/** The best sequence of a linear-chain CRF with `transitions` [previous, next], if `balanced` among the valid ones. */
export function chain(tags: readonly Tag[], transitions: Float32Array, balanced: boolean): Decoder {
  const count = tags.length;
  const penalty = (previous?: Tag, next?: Tag) => (!balanced || follows(previous, next) ? 0 : -Infinity);
  const arrivals = tags.map((next, to) =>
    Float64Array.from(tags, (previous, from) => transitions[from * count + to] + penalty(previous, next)),
  );
  return (scores) => {
    let totals = tags.map((tag, i) => scores[i] + penalty(undefined, tag));
    const origins: number[][] = [];
    for (let at = count; at < scores.length; at += count) {
      const before = totals;
      const origin = arrivals.map((arrival) => argmax(arrival.map((score, from) => score + before[from])));
      totals = origin.map((from, to) => before[from] + arrivals[to][from] + scores[at + to]);
      origins.push(origin);
    }
    const path = [argmax(totals.map((total, i) => total + penalty(tags[i], undefined)))];
    for (const origin of origins.reverse()) path.push(origin[path[path.length - 1]]);
    return path.reverse();
  };
}
