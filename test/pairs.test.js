import fc from "fast-check";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { PAIR_FEATURES, Patterns } from "../dist/src/model/corpipe/pairs.js";
import { traitsOf } from "../dist/src/model/corpipe/traits.js";
import { quotesOf } from "../dist/src/model/corpipe/words.js";
import { conllu } from "./support/corpora.js";

/** The features as they are defined, one pair at a time, with no packing and no shortcut. */
function defined(candidates, m, c) {
  if (c === m) return [1, ...Array(PAIR_FEATURES - 1).fill(0)];
  const [{ span, traits: a }, { span: earlier, traits: b }] = [candidates[m], candidates[c]];
  const bucket = (count, bounds) => bounds.filter((bound) => count > bound).length;
  const oneHot = (index, length) => Array.from({ length }, (_, i) => i === index);
  const shared = a.words.filter((word) => b.words.includes(word)).length;
  const between = (head) => candidates.slice(c + 1, m).filter(({ traits }) => traits.head === head).length;
  const named = a.speaker > 0 && b.speaker > 0;
  return [
    false,
    ...oneHot(bucket(candidates[m].order - candidates[c].order, [1, 2, 4, 8, 16, 32, 64, 128]), 9),
    ...oneHot(bucket(a.sentence - b.sentence, [0, 1, 2, 4, 8]), 6),
    ...["whole", "head", "stem", "ending", "first", "last"].map((trait) => a[trait] === b[trait]),
    a.initials >= 0 && a.initials === b.initials,
    shared && shared / a.words.length,
    shared && shared / b.words.length,
    shared > 0 && b.words.includes(a.head),
    shared > 0 && a.words.includes(b.head),
    earlier.end >= span.end,
    earlier.end < span.end && span.start - earlier.end <= 2 && a.sentence === b.sentence,
    named && a.speaker === b.speaker,
    named && a.speaker !== b.speaker,
    a.quote === b.quote,
    a.quote % 2 !== b.quote % 2,
    between(b.head) > 0,
    bucket(between(a.head), [0, 1, 2, 4]) / 2,
    a.head === b.head && between(a.head) > 0,
  ].map(Number);
}

/** For mentions given as `[start, end, head]`, their candidates, and the packed features of a pair, or none if it is forbidden. */
function packed(document, extents, own, gap = 1) {
  const text = { document, items: document.sentences.flatMap(({ words }) => words) };
  const candidates = extents.map(([start, end, head], i) => {
    const span = { start, end, head };
    return { span, order: i * gap, traits: traitsOf(text, span, quotesOf(text), true) };
  });
  const [patterns, ids] = [new Patterns(), new Int32Array((extents.length - own) * extents.length)];
  patterns.fill(candidates, own, ids);
  const { patternFeatures, forbidden } = patterns.feeds;
  const features = (m, c) => {
    const id = ids[(m - own) * extents.length + c];
    return forbidden.data[id]
      ? undefined
      : [...patternFeatures.data.subarray(id * PAIR_FEATURES, (id + 1) * PAIR_FEATURES)];
  };
  return { candidates, features };
}

t.test("a name, its initials and its head word are told apart by the features that say so", async (t) => {
  const [document] = parseConllu(conllu("The World Health Organization met . Later WHO and the organization spoke ."));
  const { features } = packed(
    document,
    [
      [1, 3, 3],
      [6, 6, 6],
      [8, 9, 9],
    ].map((extent) => extent.map((at) => (at > 5 ? at + 1 : at))),
    0,
  );
  const present = (m, c) => features(m, c).flatMap((value, at) => (value ? [[at, Number(value.toFixed(2))]] : []));
  t.strictSame(
    Object.fromEntries(present(1, 0)),
    { 1: 1, 10: 1, 22: 1, 31: 1 },
    "the next mention, with the same initials",
  );
  t.strictSame(Object.fromEntries(present(2, 0)), {
    2: 1,
    10: 1,
    17: 1,
    18: 1,
    19: 1,
    21: 1,
    23: 1,
    24: 0.33,
    25: 1,
    26: 1,
    31: 1,
  });
  t.equal(features(0, 1), undefined, "a later mention is no antecedent");
});

t.test("packed patterns unpack to the features as they are defined", async (t) => {
  const words = fc.constantFrom("the", "old", "miller", "millers", "Anna", "Berg", "AB", "she", '"', "house");
  const sentence = fc.record({
    words: fc.array(words, { minLength: 1, maxLength: 16 }),
    speaker: fc.constantFrom("", "A", "B"),
  });
  const choices = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 2, maxLength: 40 });
  const property = fc.property(
    fc.array(sentence, { minLength: 1, maxLength: 12 }),
    choices,
    fc.nat(),
    (sentences, picks, seed) => {
      const [document] = parseConllu(
        sentences
          .map(({ words }) => words.map((form, i) => `${i + 1}\t${form}${"\t_".repeat(8)}\n`).join(""))
          .join("\n"),
      );
      for (const [i, { speaker }] of sentences.entries())
        if (speaker) document.sentences[i].setComment("speaker", speaker);
      const items = document.sentences.flatMap(({ words }) => words);
      const extents = picks
        .map(([a, b, c]) => {
          const start = a % items.length;
          const length = b % (items[start].sentence.words.length - items[start].ord + 1);
          return [start, start + length, start + (c % (length + 1))];
        })
        .sort((a, b) => a[0] - b[0] || b[1] - a[1]);
      const own = seed % extents.length;
      const { candidates, features } = packed(document, extents, own, 1 + (seed % 7));
      const expected = (m, c) =>
        c === m || extents[c][0] < extents[m][0] ? defined(candidates, m, c).map(Math.fround) : undefined;
      return extents.every((_, m) => m < own || extents.every((_, c) => `${features(m, c)}` === `${expected(m, c)}`));
    },
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 150 }));
});
