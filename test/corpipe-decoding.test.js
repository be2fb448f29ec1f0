import fc from "fast-check";
import t from "tap";
import { runsOf, sentenceBounds } from "../dist/src/model/common/items.js";
import { decodeTags, encodeTags, parseTag } from "../dist/src/model/corpipe/tags.js";
import { chain, constrained, greedy } from "../dist/src/model/corpipe/viterbi.js";

const holds = (t, ...property) => t.doesNotThrow(() => fc.assert(fc.property(...property), { seed: 1, numRuns: 200 }));
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

t.test("tags are those of the paper, crossing mentions included", async (t) => {
  const mentions = [
    [0, 2],
    [0, 0],
    [1, 3],
    [2, 2],
  ];
  t.same(encodeTags(mentions, 0, 5), ["PUSH,PUSH,POP:1", "PUSH", "POP:2,PUSH,POP:1", "POP:1", ""]);
  t.same(encodeTags(mentions, 0, 5, true), ["0|PUSH,PUSH,POP:1", "1|PUSH", "2|POP:2,PUSH,POP:1", "1|POP:1", "0|"]);
});

t.test("any mentions come back from their tags", async (t) => {
  const extent = fc.tuple(fc.nat(7), fc.nat(7)).map((ends) => ends.sort());
  holds(t, fc.uniqueArray(extent, { selector: String }), fc.boolean(), (mentions, withDepth) => {
    mentions.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    return same(decodeTags(encodeTags(mentions, 0, 8, withDepth).map(parseTag)), mentions);
  });
});

t.test("unbalanced tags still give mentions", async (t) => {
  const tags = ["POP:1", "PUSH", "PUSH", "POP:5", ""].map(parseTag);
  t.same(decodeTags(tags), [
    [1, 4],
    [2, 3],
  ]);
  t.same(greedy(tags.slice(0, 2))(Float32Array.of(1, 0, 0, 1)), [0, 1]);
});

/** Tries every sequence, running the instructions one by one. */
function exhaustive(names, scores, depths, transition = () => 0) {
  const search = (word, depth, previous) => {
    if (word === scores.length / names.length) return depth === 0 || !depths ? 0 : -Infinity;
    const totals = names.map((name, tag) => {
      const [steps, only] = name.split("|").reverse();
      let [after, valid] = [depth, only === undefined || Number(only) === depth];
      for (const step of steps.split(",").filter(Boolean)) {
        after += step === "PUSH" ? 1 : -1;
        valid &&= after >= 0;
      }
      if (depths && (!valid || after >= depths)) return -Infinity;
      return scores[word * names.length + tag] + (word ? transition(previous, tag) : 0) + search(word + 1, after, tag);
    });
    return Math.max(...totals);
  };
  return search(0, 0);
}

const scoresFor = (count) =>
  fc
    .array(fc.integer({ min: -9, max: 9 }), { minLength: count, maxLength: count })
    .map((list) => Float32Array.from(list));
const total = (path, scores, count) => path.reduce((sum, tag, word) => sum + scores[word * count + tag], 0);
const FREE = ["", "PUSH", "POP:1", "POP:2,PUSH", "PUSH,PUSH", "PUSH,POP:1", "POP:1,POP:1"];
const BOUND = ["0|", "0|PUSH", "1|", "1|POP:1", "1|PUSH", "2|POP:1,POP:1"];

t.test("Viterbi finds the best balanced sequence below the depth limit", async (t) => {
  for (const names of [FREE, BOUND]) {
    holds(t, scoresFor(4 * names.length), fc.integer({ min: 1, max: 4 }), (scores, depths) => {
      const path = constrained(names.map(parseTag), depths)(scores);
      return total(path, scores, names.length) === exhaustive(names, scores, depths);
    });
  }
});

t.test("a CRF's decoder finds the best sequence, with and without the constraint", async (t) => {
  const count = BOUND.length;
  holds(t, scoresFor(4 * count), scoresFor(count * count), fc.boolean(), (scores, transitions, balanced) => {
    const transition = (from, to) => transitions[from * count + to];
    const path = chain(BOUND.map(parseTag), transitions, balanced)(scores);
    const moves = path.slice(1).reduce((sum, tag, i) => sum + transition(path[i], tag), 0);
    return total(path, scores, count) + moves === exhaustive(BOUND, scores, balanced ? 9 : 0, transition);
  });
});

t.test("passages hold every word once, and none is longer than the limit", async (t) => {
  const lengths = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 20 });
  holds(
    t,
    lengths,
    fc.integer({ min: 1, max: 30 }),
    fc.double({ min: 0, max: 1, noNaN: true }),
    (sentences, limit, jitter) => {
      const items = sentences.flatMap((length, sentence) => Array.from({ length }, () => ({ sentence })));
      const runs = runsOf(sentenceBounds(items, limit), limit, undefined, jitter);
      const joined = runs.every(
        ([start, end], i) => start === (runs[i - 1]?.[1] ?? 0) && end > start && end - start <= limit,
      );
      return joined && (runs.at(-1)?.[1] ?? 0) === items.length;
    },
  );
});
