import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { assign } from "../../dist/src/scoring/metrics/assignment.js";
import { METRICS } from "../../dist/src/scoring/metrics/options.js";
import { shared } from "../support/data.js";
import { scoreDocuments } from "../support/scores.js";

const cases = shared("cases/scorer/");
const parsed = new Map();

function documents(name) {
  if (!parsed.has(name)) {
    const bytes = readFileSync(cases + name);
    parsed.set(name, parseConllu(String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes), { file: name }));
  }
  return parsed.get(name);
}

t.test("every recorded result of the official scorer is reproduced", async (t) => {
  const lines = readFileSync(`${cases}expected.jsonl`, "utf8").trim().split("\n");
  const differing = lines.filter((line) => {
    const { key, response, match, singletons, zeros, ...expected } = JSON.parse(line);
    const scores = scoreDocuments(documents(key), documents(response), { match, singletons, zeros });
    const found = [scores.conll, ...METRICS.flatMap((metric) => Object.values(scores[metric]))];
    const wanted = [expected.conll, ...METRICS.flatMap((metric) => expected[metric])];
    return !wanted.every((value, index) => Math.abs(value - found[index]) <= 0.0051);
  });
  t.ok(lines.length > 700);
  t.same(differing, []);
});

const ASSIGNMENTS = `
import json, numpy
from scipy.optimize import linear_sum_assignment
random = numpy.random.default_rng(1)
for _ in range(5000):
    shape = random.integers(1, 14, 2)
    gains = random.integers(1, 4, shape) / random.integers(1, 7, (shape[0], 1)) * (random.random(shape) < random.random())
    columns = [-1] * len(gains)
    for row, column in zip(*linear_sum_assignment(-gains)):
        if gains[row, column] > 0: columns[row] = int(column)
    print(json.dumps([gains.tolist(), columns]))
`;

t.test("ties in the assignment fall as in SciPy", async (t) => {
  const python = process.env.UDCOREF_TEST_PYTHON ?? "python3";
  const lines = execFileSync(python, ["-c", ASSIGNMENTS], { encoding: "utf8", maxBuffer: 1e8 }).trim().split("\n");
  const differing = lines.filter((line) => {
    const [gains, columns] = JSON.parse(line);
    const rows = gains.map((row) => new Map([...row.entries()].filter(([, gain]) => gain > 0)));
    return assign(rows, gains[0].length).join() !== columns.join();
  });
  t.equal(lines.length, 5000);
  t.same(differing, []);
});
