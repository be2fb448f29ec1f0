import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import t from "tap";
import { devSets } from "../../bench/support/dev-sets.js";
import { cli, spawnCli } from "../support/cli.js";
import { shared } from "../support/data.js";
import { succeed } from "../support/training.js";

const dev = (corpus) => shared(`corpora/${corpus}-dev.conllu.gz`);
const card = (model) => JSON.parse(readFileSync(new URL(`../../models/${model}/model.json`, import.meta.url), "utf8"));

async function scores(corpus, ...steps) {
  const { stdout } = await succeed([
    "-q",
    "ReadCoNLLU",
    `files=${dev(corpus)}`,
    ...steps,
    "MoveHead",
    "Evaluate",
    `gold=${dev(corpus)}`,
    "json=1",
  ]);
  return JSON.parse(stdout);
}

t.test("lite scores what its folder records, and beats the untuned weights' average by a point", async (t) => {
  const found = [];
  for (const { corpus, style, hasTrees, parameters } of devSets) {
    const { stdout } = await succeed([
      ...["-q", "ReadAny", ...Object.entries(parameters).map((pair) => pair.join("="))],
      ...["CorefPredict", `corpus=${style}`, ...(hasTrees ? ["MoveHead", "Evaluate"] : ["Evaluate", "match=exact"])],
      "json=1",
    ]);
    const { conll } = JSON.parse(stdout);
    // int8 rounds differently on another processor, which moves the small sets.
    t.ok(Math.abs(conll - card("lite").scores[corpus]) < (corpus === "en_gum" ? 0.6 : 1.5), `${corpus}: ${conll}`);
    found.push(conll);
  }
  t.ok(found.reduce((sum, score) => sum + score) / found.length >= 62.8);
});

t.test("base links given zeros, and predicts missing ones", async (t) => {
  const predict = ["CorefPredict", "model=base", "corpus=hu_korkor"];
  const given = await scores("hu_korkor", ...predict);
  t.ok(given.conll >= 61, `CoNLL ${given.conll}`);
  const predicted = await scores("hu_korkor", "Delete", "empty=1", ...predict);
  t.ok(predicted.zero.f1 >= 50, `zero F1 ${predicted.zero.f1}`);
});

t.test("base fails at once, with the remedy, without the network or a cached encoder", async (t) => {
  const empty = t.testdir();
  const env = { ...process.env, HF_HUB_OFFLINE: "1", HF_HOME: empty, HF_HUB_CACHE: empty, UDCOREF_HOME: empty };
  t.match(await spawnCli("-s CorefPredict model=base", { env }), {
    status: 1,
    stdout: /^$/,
    stderr: /^[^\n]*xlm-roberta-base[^\n]*HF_HUB_OFFLINE[^\n]*\n$/,
  });
});

t.test("predictions pass the UD validator's coreference checks", async (t) => {
  const validate = `
import sys
from udtools.incident import Error, TestClass
from udtools.validator import Validator
found = Validator(lang="ud", level=2, check_coref=True, output=None).validate_file_handle(sys.stdin).error_tracker
print(sorted({i.testid for i in found if isinstance(i, Error) and i.testclass == TestClass.COREF}))`;
  const runs = [
    ["en_gumnative", "max_docs=6"],
    ["fr_democrat", "max_docs=3"],
    ["hu_korkor", "Delete", "empty=1"],
  ];
  for (const [corpus, ...more] of runs) {
    const { stdout } = await cli(["-qs", "ReadCoNLLU", `files=${dev(corpus)}`, ...more, "CorefPredict", "corpus=auto"]);
    t.match(stdout, "Entity=");
    const python = spawnSync(process.env.UDCOREF_TEST_PYTHON ?? "python3", ["-c", validate], {
      input: stdout,
      encoding: "utf8",
    });
    t.equal(python.stdout.trim(), "[]", corpus, { stderr: python.stderr });
  }
});
