import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { METRICS } from "../../dist/src/metrics/options.js";
import { scoreDocuments } from "../../dist/src/metrics/scorer.js";

const cases = fileURLToPath(new URL("../../../shared/cases/scorer/", import.meta.url));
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
