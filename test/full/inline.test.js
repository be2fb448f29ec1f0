import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { score } from "../../dist/src/index.js";
import { cli } from "../support/cli.js";
import { damage, mixed } from "../support/damage.js";
import { shared } from "../support/data.js";

const dev = (corpus) => shared(`corpora/${corpus}-dev.conllu.gz`);
const through = async (corpus, ...blocks) => (await cli(["ReadCoNLLU", `files=${dev(corpus)}`, ...blocks])).stdout;

const FLAGS = { z: "zero_mentions=1", b: "blind=1", f: "no_empty_node_form=1", j: "json=1" };

/** The start of the SHA-256 of what text2text-coref (commit 56d67ec) writes with these flags; `j` is `conllu2json`. */
const DIGESTS = [
  ["en_gum", "z", "3b91bffb0d572eb1"],
  ["en_gum", "jz", "88f9d253502d2a10"],
  ["en_gumnative", "", "ac69a941a1ebf291"],
  ["es_ancora", "", "50dfef6a3bf379c4"],
  ["es_ancora", "z", "b332132bbcdd50eb"],
  ["es_ancora", "jz", "e1864fab47fd7e41"],
  ["fr_democrat", "", "81482a58fe079190"],
  ["hu_korkor", "", "a0c668dc89a6a730"],
  ["hu_korkor", "z", "dd6571a69af1a7e0"],
  ["hu_korkor", "bz", "f2148c5420a1eda3"],
  ["hu_korkor", "j", "e510a2f51674d45f"],
  ["hu_korkor", "jz", "2f8a9d1a9cf6a615"],
  ["hu_korkor", "jbzf", "cf10b84ce50217a7"],
  ["ja_wac", "j", "4e2a13baca52a511"],
  ["no_bokmaalnarc", "z", "b821bea82a172306"],
  ["no_bokmaalnarc", "j", "9a0bf7c223fb36fd"],
];

t.test("WriteInline gives the bytes of text2text-coref", async (t) => {
  for (const [corpus, flags, digest] of DIGESTS) {
    const text = await through(corpus, "WriteInline", ...[...flags].map((flag) => FLAGS[flag]));
    t.equal(createHash("sha256").update(text).digest("hex").slice(0, 16), digest, `${corpus} ${flags}`);
  }
});

/** The CoNLL score after its `clean` and `text2conllu`, on the same damaged text and the same blind file. */
const CLEANED = [
  ["en_gum", mixed(0.02), 94.58],
  ["en_gum", mixed(0.1), 72.36],
  ["en_gum", { passages: 0.004 }, 95.84],
  ["es_ancora", mixed(0.02), 91.97],
  ["es_ancora", mixed(0.1), 62.72],
  ["hu_korkor", { drop: 0.05 }, 92.02],
  ["hu_korkor", { add: 0.05 }, 100],
  ["hu_korkor", { change: 0.05 }, 95.65],
  ["hu_korkor", { brackets: 0.1 }, 91.67],
];

t.test("Transfer saves at least as much of a damaged answer as text2text-coref", async (t) => {
  const file = join(t.testdir(), "answer.txt");
  for (const [corpus, rates, theirs] of CLEANED) {
    writeFileSync(file, damage(await through(corpus, "WriteInline", "zero_mentions=1", "sequential_ids=1"), rates));
    const response = await through(corpus, "Delete", "empty=1", "Transfer", `from=${file}`, "WriteCoNLLU");
    const { conll } = await score(dev(corpus), parseConllu(response), { metrics: ["muc", "bcub", "ceafe"], warn() {} });
    t.ok(conll >= theirs - 0.005, `${corpus} ${JSON.stringify(rates)}: ${conll.toFixed(2)} against ${theirs}`);
  }
});
