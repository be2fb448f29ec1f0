import fc from "fast-check";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { alignMentions } from "../dist/src/scoring/metrics/alignment.js";
import { bestTotal } from "../dist/src/scoring/metrics/assignment.js";
import { MATCHES, METRICS } from "../dist/src/scoring/metrics/options.js";
import { Scorer } from "../dist/src/scoring/metrics/scorer.js";
import { conllu, HEADER } from "./support/corpora.js";
import { pairs, withEntities } from "./support/responses.js";
import { scoreDocuments } from "./support/scores.js";

const read = (...sentences) => parseConllu(conllu(HEADER, ...sentences))[0];
const rounded = ({ recall, precision }) => [recall, precision].map((value) => Number(value.toFixed(1)));
const check = (arbitrary, predicate) => () => fc.assert(fc.property(arbitrary, predicate), { seed: 1, numRuns: 200 });

t.test("the worked example of Pradhan et al. (2014) gets the paper's scores", async (t) => {
  const [key, response] = ["1112222..", "1122.3333"].map((labels) => parseConllu(withEntities(labels)));
  const scores = scoreDocuments(key, response);
  t.same(rounded(scores.muc), [40, 40]);
  t.same(rounded(scores.bcub), [41.7, 50]);
  t.same(rounded(scores.ceafm), [57.1, 50]);
  t.same(rounded(scores.ceafe), [65, 43.3]);
  t.same(rounded(scores.blanc), [44.4, 32.5]);
  t.same(rounded(scores.lea), [23.8, 33.3], "as in Moosavi and Strube (2016)");
  t.equal(scores.conll.toFixed(2), "45.82");
});

t.test("each kind of match accepts its own differences in span", async (t) => {
  const key = read("the//Entity=(e1--2 cat//Entity=e1) sat it//Entity=(e1)");
  const matches = (sentence) =>
    MATCHES.filter((match) => scoreDocuments([key], [read(sentence)], { match }).conll === 100);
  t.same(matches("the//Entity=(e1--1 cat//Entity=e1) sat it//Entity=(e1)"), ["exact", "partial"], "another head");
  t.same(matches("the cat//Entity=(e1) sat it//Entity=(e1)"), ["partial", "head"], "a part");
  t.same(matches("the//Entity=(e1--2 cat sat//Entity=e1) it//Entity=(e1)"), ["head"], "too long");
});

t.test("of two mentions with the right head, the one that shares more is aligned", async (t) => {
  const key = read("a//Entity=(e1--3 b c//Entity=e1)");
  const response = read("a b//Entity=(e1--2 c//Entity=(e2)e1)");
  t.same([...alignMentions(key, response, { singletons: true }).values()], response.entities[0].mentions);
});

t.test("zeros are aligned by DEPS, or on request by position", async (t) => {
  const key = read("Ana//Entity=(e1) ran ~_//Entity=(e1)/2:nsubj");
  const moved = read("Ana//Entity=(e1) ~_//Entity=(e1)/2:nsubj ran");
  const bare = read("Ana//Entity=(e1) ran ~_//Entity=(e1)");
  t.equal(scoreDocuments([key], [moved]).zero.f1, 100);
  t.equal(scoreDocuments([key], [moved], { zeros: "linear" }).zero.f1, 0);
  t.equal(scoreDocuments([key], [bare]).zero.f1, 100, "a zero without DEPS falls back on its position");
});

t.test("renumbered zeros get the official figure with a warning, or on request the corrected one", async (t) => {
  const zeros = "~_//Entity=(e1)/3:nsubj ~_//Entity=(e2)/3:obj";
  const [key, response] = ["", "~_ "].map((extra) => read(`A//Entity=(e1) B//Entity=(e2) saw ${extra}${zeros}`));
  for (const correctZeros of [false, true]) {
    const warnings = [];
    const scorer = new Scorer({ correctZeros }, (message) => warnings.push(message));
    scorer.add(key, response);
    scorer.add(key, response);
    t.same([scorer.scores.conll === 100, warnings.length], [correctZeros, correctZeros ? 0 : 1]);
  }
});

t.test("counts are summed over documents before they are divided", async (t) => {
  const [keys, responses] = [
    ["11111", "11"],
    ["11111", ".."],
  ].map((side) => parseConllu(withEntities(...side)));
  t.equal(scoreDocuments(keys, responses).muc.recall, 80);
});

t.test("a misspelt option is refused", async (t) => {
  t.throws(() => scoreDocuments([], [], { match: "heads" }), /match cannot be "heads"/);
});

t.test("scores lie between 0 and 100, and exchanging the sides exchanges recall and precision", async (t) => {
  const property = ([key, response]) => {
    const options = { match: "exact", zeros: "linear", singletons: true };
    for (const document of [key, response]) {
      const spans = document.mentions.map(({ sentence, nodes }) => `${sentence.index} ${nodes.map(({ id }) => id)}`);
      fc.pre(new Set(spans).size === spans.length);
    }
    const [forth, back] = [scoreDocuments([key], [response], options), scoreDocuments([response], [key], options)];
    return METRICS.filter((metric) => metric !== "zero").every(
      (metric) =>
        forth[metric].f1 >= 0 &&
        forth[metric].f1 <= 100 &&
        Math.abs(forth[metric].recall - back[metric].precision) < 1e-9,
    );
  };
  t.doesNotThrow(check(pairs, property));
});

t.test("the assignment's total is the greatest that exhaustive search finds", async (t) => {
  const search = ([row, ...rest], taken = []) =>
    row
      ? Math.max(
          search(rest, taken),
          ...row.map((gain, at) => (taken.includes(at) ? 0 : gain + search(rest, [...taken, at]))),
        )
      : 0;
  const row = (width) => fc.array(fc.constantFrom(0, 0, 0, 1, 2, 3), { minLength: width, maxLength: width });
  const matrices = fc
    .integer({ min: 1, max: 5 })
    .chain((width) => fc.array(row(width), { minLength: 1, maxLength: 5 }));
  const sparse = (matrix) => matrix.map((gains) => new Map([...gains.entries()].filter(([, gain]) => gain > 0)));
  t.doesNotThrow(check(matrices, (matrix) => bestTotal(sparse(matrix), matrix[0].length) === search(matrix)));
});
