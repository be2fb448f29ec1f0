import { join } from "node:path";
import t from "tap";
import { cli } from "./support/cli.js";
import { conllu, HEADER } from "./support/corpora.js";
import { withEntities } from "./support/responses.js";

const GOOD = withEntities(...Array(12).fill("1122"));
const WORSE = withEntities(...Array(10).fill("1212"), "1122", "1122");
const ZEROS = conllu("# newdoc id = z", HEADER, "Ana//Entity=(e1--1) vino/0 ~_//Entity=(e1--1)/2:nsubj");
const story = (...entities) =>
  conllu(
    "# newdoc id = =d\x1b",
    HEADER,
    "# sent_id = s",
    ["Ada", "she", '"it', "Rome", "there", "so"]
      .map((form, at) => (entities[at] ? `${form}//Entity=(${entities[at]})` : form))
      .join(" "),
  );
const record = {
  sentences: [["a", "b", "c"]],
  clusters: [
    [
      [0, 0],
      [1, 1],
    ],
  ],
  predicted_clusters: [
    [
      [0, 0],
      [2, 2],
    ],
  ],
};
const folder = t.testdir({
  keys: { "en_a.conllu": GOOD, "cs_b.conllu": GOOD, "es_c.conllu": ZEROS },
  new: { "en_a.conllu": GOOD, "cs_b.conllu": GOOD, "es_c.conllu": ZEROS },
  old: { "en_a.conllu": WORSE, "cs_b.conllu": GOOD, "es_c.conllu": ZEROS },
  inline: {
    "en_a.txt": "w|[e1] w|[e1] w|[e2] w|[e2]\n".repeat(12),
    "cs_b.txt": "w|[e1] w|[e1] w|[e2] w|[e2]\n".repeat(12),
    "es_c.txt": "Ana|[e1] vino ##|[e1]\n",
  },
  "gold.conllu": story("e1-person", "e1-person", "e1-person", "e2-place", "e2-place"),
  "guess.conllu": story("e1", "e1", undefined, "e2", "e1", "e2"),
  "predicted.jsonl": JSON.stringify(record),
});
const command = (line, input) =>
  cli(
    line.split(" ").map((word) => word.replace(/@(.*)/, (_, name) => join(folder, name))),
    { input },
  );
const output = async (line) => (await command(line)).stdout.replaceAll(`${folder}/`, "");
const json = async (line) => JSON.parse(await output(`${line} --json`));

t.test("each corpus gets the baseline's row and a p-value of its own", async (t) => {
  const { corpora, baseline, significance } = await json("score @keys @new --baseline @old");
  const alone = await json("score @keys/en_a.conllu @new/en_a.conllu --baseline @old/en_a.conllu");
  t.same(corpora.en_a.significance, alone.significance);
  t.same([corpora.cs_b.significance.p, corpora.es_c.significance], [1, undefined]);
  t.same(baseline, await json("score @keys @old"));
  t.equal(significance.baseline, baseline.conll);
  t.match(await output("score @keys @new --baseline @old"), /^en_a +new +100\.00 .* 0\.001\nen_a +old +16\.67 /m);
});

t.test("several systems share one table, as text, TSV or LaTeX", async (t) => {
  const line = "score @keys/en_a.conllu @new/en_a.conllu @old/en_a.conllu -m muc";
  t.match(await output(line), /\nnew.en_a.conllu +100\.00\nold.en_a.conllu +16\.67\n$/);
  t.equal(await output(`${line} --tsv`), "system\tmuc\nnew/en_a.conllu\t100.00\nold/en_a.conllu\t16.67\n");
  t.match(
    await output(`${line} --latex`),
    /^\\begin\{tabular\}\{lr\}\n.*en\\_a.conllu & 16\.67 \\\\\n\\hline\n\\end\{tabular\}\n$/s,
  );
  t.match(await json(line), [{ system: "new/en_a.conllu", muc: { f1: 100 } }, { system: "old/en_a.conllu" }]);
  t.match(await command(`${line} --tsv --json`), { status: 2 });
  t.match(await command("score @keys @new/en_a.conllu @new/cs_b.conllu"), { status: 1, stderr: /quoted pattern/ });
});

t.test("zero is also averaged over the corpora that have zeros", async (t) => {
  const { macro } = await json("score @keys @new");
  t.same(
    [macro.zero.f1.toFixed(2), macro.zeroWhereAnnotated],
    ["33.33", { recall: 100, precision: 100, f1: 100, corpora: 1 }],
  );
  t.match(await output("score @keys @new -m zero"), /^macro average +33\.33 .*\nmacro, with zeros +100\.00\n/m);
});

t.test("responses in other formats are carried onto the key", async (t) => {
  t.match(await json("score @keys @inline"), { conll: 100, zeroWhereAnnotated: { f1: 100 } });
  t.match(await command("score @keys/es_c.conllu - -m zero", "Anna|[e1] vino ##|e1]"), {
    status: 0,
    stdout: /F1: 100/,
  });
  t.match(
    await json("score -x @predicted.jsonl @predicted.jsonl"),
    { muc: { f1: 0 } },
    "a response is its predictions",
  );
  t.match(await json("score -x @predicted.jsonl @predicted.jsonl --clusters clusters"), { muc: { f1: 100 } });
  t.match(
    await output(
      "ReadJSONL files=@predicted.jsonl Transfer from=@predicted.jsonl clusters=predicted_clusters Evaluate",
    ),
    "CoNLL score: 25.00",
  );
});

t.test("errors come a row each, and counted by type", async (t) => {
  const rows = (await output("score @gold.conllu @guess.conllu --errors --tsv"))
    .split("\n")
    .map((row) => row.split("\t"));
  t.same(
    rows.slice(0, -1).map((row) => [4, 5, 7, 9, 10, 11].map((at) => row[at])),
    [
      ["nodes", "error", "type", "mention", "expected", "found"],
      ["1", "merged", "", "Ada", "Ada | Rome", ""],
      ["3", "missed", "person", '"""it"', "she", ""],
      ["4", "split", "place", "Rome", "", "Rome | Ada"],
      ["5", "mislinked", "place", "there", "Rome", "she"],
      ["6", "spurious", "", "so", "", "Rome"],
    ],
  );
  t.equal(rows[1][2], "'=d␛");
  t.match(await json("score @gold.conllu @guess.conllu --by-type"), [
    { type: "person", mentions: 3, missed: 1 },
    { type: "place", mentions: 2, mislinked: 1, split: 1, right: 50 },
    { type: "", mentions: 0, spurious: 1, merged: 1 },
  ]);
  t.match(await output("score @gold.conllu @gold.conllu --errors --tsv"), /^corpus\t[^\n]*\tfound\n$/);
});

t.test("no table prints a control character", async (t) => {
  for (const flags of ["--per-document", "--per-document --tsv", "--per-document --latex", "--errors"]) {
    t.match(await output(`score @gold.conllu @guess.conllu ${flags}`), /^[\P{Cc}\t\n]*=d[␛?][\P{Cc}\t\n]*$/u, flags);
  }
  t.match(await output("ReadCoNLLU files=@guess.conllu Evaluate gold=@gold.conllu per_document=1"), "=d␛");
});

t.test("mentions that are heaped beyond the limit are refused", async (t) => {
  const heap = Array.from({ length: 1200 }, (_, at) => `(e${at})`).join("");
  const file = join(t.testdir({ "heap.conllu": conllu(HEADER, `a//Entity=${heap} b//Entity=${heap}`) }), "heap.conllu");
  t.match(await cli(["score", file, file]), { status: 1, stderr: /2,880,000 pairs .* the limit for this document/ });
});
