import { join } from "node:path";
import { gzipSync } from "node:zlib";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { score } from "../dist/src/index.js";
import { cli } from "./support/cli.js";
import { withEntities } from "./support/responses.js";
import { zip } from "./support/zip.js";

const KEY = withEntities("1112222..");
const RESPONSE = withEntities("1122.3333");
const SHORT = withEntities("112");
const folder = t.testdir({
  "key.conllu": KEY,
  "response.conllu.gz": gzipSync(RESPONSE),
  "short.conllu": SHORT,
  "many.conllu": withEntities(...Array(12).fill("1122")),
  "worse.conllu": withEntities(...Array(10).fill("1212"), "1122", "1122"),
  keys: { "en_a-corefud-dev.conllu": KEY, "en_a-corefud-train.conllu": SHORT, "cs_b-corefud-dev.conllu": SHORT },
  "responses.zip": zip({ "run/en_a-corefud-dev.conllu": RESPONSE, "run/cs_b.conllu": SHORT }),
  partial: { "en_a-corefud-dev.conllu": RESPONSE },
  unclear: { "en_a.conllu": RESPONSE, "cs_b.conllu": SHORT },
});
const at = (name) => join(folder, name);
const words = (line) => line.split(" ").map((word) => word.replace(/@(.*)/, (_, name) => at(name)));
const command = (line, input) => cli(words(line), { input });
const json = async (line, input) => JSON.parse((await command(line, input)).stdout);

t.test("the output has the official scorer's bytes, with the metrics in the order asked for", async (t) => {
  t.same(await command("score -sx -m ceafe muc bcub -- @key.conllu @response.conllu.gz"), {
    status: 0,
    stderr: "",
    stdout: `The scorer is evaluating coreferential mentions, singletons, zeros (using dependent match method) using exact match evaluation setting.
The following metrics will be evaluated: ceafe, muc, bcub

ceafe
Recall: 65.00  Precision: 43.33  F1: 52.00
muc
Recall: 40.00  Precision: 40.00  F1: 40.00
bcub
Recall: 41.67  Precision: 50.00  F1: 45.45
CoNLL score: 45.82
`,
  });
  const { stdout } = await command("score @key.conllu - -a partial -z linear -m lea", RESPONSE);
  t.match(stdout, "(using linear match method) using partial-corefud match");
  t.notMatch(stdout, "CoNLL");
});

t.test("an exact half is rounded to even, as in Python", async (t) => {
  const file = join(t.testdir({ key: withEntities("1".repeat(33)) }), "key");
  t.match(
    (await cli(["score", file, "-", "-m", "muc"], { input: withEntities("11".padEnd(33, ".")) })).stdout,
    "Recall: 3.12 ",
  );
});

t.test("--json, the library and Evaluate give the same figures", async (t) => {
  const printed = await json("score @key.conllu @response.conllu.gz --json");
  t.same(Object.keys(printed), ["conll", "muc", "bcub", "ceafe", "ceafm", "blanc", "lea", "mor", "zero"]);
  t.same(await score(at("key.conllu"), parseConllu(RESPONSE)), printed);
  t.same(await json("Evaluate gold=@key.conllu json=1", RESPONSE), printed);
});

t.test("each document's scores are given on request", async (t) => {
  const line = "score @many.conllu @worse.conllu --per-document";
  const { documents } = await json(`${line} --json`);
  t.match(
    [documents[0], documents[11]],
    [
      { id: "d0", muc: { f1: 0 } },
      { id: "d11", conll: 100 },
    ],
  );
  t.match((await command(line)).stdout, /^d11 +100\.00 /m);
});

t.test("folders and zips are paired by name, and averaged both ways", async (t) => {
  const { conll, corpora, macro, micro } = await json("score @keys @responses.zip --json");
  t.same(Object.keys(corpora).sort(), ["cs_b", "en_a"]);
  t.same([macro.muc.recall, micro.muc.recall, conll], [70, 50, macro.conll]);
  t.equal(macro.variants.head, (corpora.en_a.conll + 100) / 2);
  const { stdout } = await command("score @keys @responses.zip -m muc");
  t.match(stdout, /^corpus +muc +head +partial +exact +singletons\n/m);
  t.match(stdout, /^macro average +70\.00( +72\.91){4}$/m);
});

t.test("a corpus without a response, or a response without one clear key, is an error", async (t) => {
  t.match(await command("score @keys @partial"), { status: 1, stderr: /no response to .*cs_b-corefud-dev/ });
  t.match(await command("score @keys @unclear"), { status: 1, stderr: /en_a\.conllu: several keys fit it/ });
  t.match(await command("score @keys @short.conllu"), { status: 1, stderr: /no key has its name/ });
});

t.test("the bootstrap tells a steady difference from none, and repeats itself", async (t) => {
  const against = async (baseline) =>
    (await score(at("many.conllu"), at("many.conllu"), { baseline: at(baseline) })).significance;
  const steady = await against("worse.conllu");
  t.ok(
    steady.p < 0.01 &&
      steady.interval[0] > 0 &&
      steady.interval[0] < steady.difference &&
      steady.difference < steady.interval[1],
  );
  t.same(await against("worse.conllu"), steady);
  t.match(await against("many.conllu"), { difference: 0, p: 1 });
  t.match(
    (await command("score @many.conllu @worse.conllu --baseline @many.conllu")).stdout,
    /Baseline: 100\.00 {2}Difference: -/,
  );
  t.match(await command("score @key.conllu @key.conllu --baseline @key.conllu"), { status: 1, stderr: /only one/ });
});

t.test("a response that does not fit is an error that names the first difference", async (t) => {
  const cases = [
    [
      KEY.replace("2\tw", "2\tv"),
      /^<stdin>:5: the response has the word "v" where the key has the word "w" \(.*key\.conllu:5\)/,
    ],
    [KEY.replace("= s0", "= x"), /sentence "x" where the key has sentence "s0"/],
    [KEY.replace("= d0", "= x"), /document "x" where the key has document "d0"/],
    [withEntities("11"), /the end of the sentence where the key has the word/],
    [KEY + KEY.replace(/^# newdoc.*\n/, ""), /sentence "s0" where the key has the end of the document/],
    [withEntities("1112222..", "1"), /the response has document "d1" after the key has ended/],
    ["", /it has no sentences/],
    ["#begin document (a)\na 0 0 something-else -\n", /another text/],
    [withEntities(".........").replace("_\n", "ClusterId=c1\n"), /CorefUD 0\.x/],
  ];
  for (const [input, stderr] of cases)
    t.match(await command("score @key.conllu -", input), { status: 1, stdout: /^$/, stderr });
  t.match(
    (await command("score @many.conllu -", withEntities("1122"))).stderr,
    /the key has document "d1" after the response/,
  );
});

t.test("a key without coreference is an error, and such a response a warning", async (t) => {
  t.match(await command("score - @short.conllu", withEntities("...")), {
    status: 1,
    stderr: /no coreference in <stdin>/,
  });
  t.match(await command("score @short.conllu -", withEntities("...")), { status: 0, stderr: /scores 0/ });
});

t.test("a span in two entities and, with --lenient, a malformed bracket are warnings", async (t) => {
  t.match(await command("score @short.conllu - -s", SHORT.replace("(e02)", "(e02)(e01)")), {
    status: 0,
    stderr: /:6: one span/,
  });
  const unclosed = SHORT.replace("(e02)", "(e02");
  t.match(await command("score @short.conllu -", unclosed), { status: 1 });
  t.match(await command("score @short.conllu - --lenient", unclosed), { status: 0, stderr: /:6: .*still open/ });
});

t.test("a wrong call ends with status 2", async (t) => {
  for (const line of ["@key.conllu", "- -", "a b -m mux", "a b -a all", "a b --baseline c -m lea"]) {
    t.match(await command(`score ${line}`), { status: 2 }, line);
  }
});

t.test("Evaluate reports on stderr when a writer has stdout, and needs gold", async (t) => {
  t.match(await command("-s Evaluate gold=@key.conllu", RESPONSE), { stdout: RESPONSE, stderr: /CoNLL score: 45\.82/ });
  t.match(await command("Evaluate", RESPONSE), { status: 1, stderr: /no gold coreference.*gold=FILE/ });
  t.match(await command("Evaluate gold=@many.conllu", withEntities("1122")), {
    status: 1,
    stderr: /after the response has ended/,
  });
});

t.test("Evaluate reports on each corpus, and takes a document that had no coreference for an empty key", async (t) => {
  const dir = t.testdir({
    "en_a-dev.conllu": withEntities("11", ".."),
    "cs_b-dev.conllu": withEntities("11"),
    "de_c-dev.conllu": withEntities(".."),
  });
  const linkAll = `doc=if (doc.entities.length) doc.gold = doc.clone();
    doc.clearCoreference();
    const entity = doc.addEntity();
    for (const word of doc.sentences[0].words) entity.addMention([word]);`;
  const { stdout, stderr } = await cli(["ReadCoNLLU", `files=${dir}`, "Eval", linkAll, "Evaluate", "metrics=muc"]);
  t.match(stdout, /== cs_b ==[^=]*Precision: 100\.00[^=]*== en_a ==[^=]*Precision: 50\.00[^=]*macro average +83\.33/);
  t.match(stderr, /de_c has no gold/);
});

t.test("a file that is taken for a metric is answered with the remedy", async (t) => {
  t.match(await command("score -m muc @key.conllu @key.conllu"), { status: 2, stderr: /put -- between the metrics/ });
});
