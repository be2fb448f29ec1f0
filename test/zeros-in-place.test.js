import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { cli } from "./support/cli.js";
import { clustersOf, conllu, HEADER } from "./support/corpora.js";

const [ANN, BO] = ["Entity=(e1--1)", "Entity=(e2--1)"];
const zeros = (marks) => marks.map((misc, at) => `~_//${misc}/1:arg${at}`).join(" ");
const treebank = (...marks) =>
  conllu("# newdoc id = d", HEADER, `Ann/3/${ANN} Bo/3/${BO} saw/0`, `Called/0 ${zeros(marks)} again/1`);

/** Writes a treebank in a format, lets `edit` change the file with the mentions, and transfers that back. */
async function roundTrip(t, format, input, edit = (text) => text) {
  const folder = t.testdir();
  const from = format === "JSON" ? join(folder, "d.json") : folder;
  await cli(["ReadCoNLLU", `Write${format}`, `files=${from}`], { input });
  const name = readdirSync(folder).find((name) => /\.(ann|tsv|json)$/.test(name));
  writeFileSync(join(folder, name), edit(readFileSync(join(folder, name), "utf8")));
  const result = await cli(["-s", "Transfer", `from=${from}`], { input });
  return { ...result, clusters: parseConllu(result.stdout).map(clustersOf) };
}

const NUMBERS = { Brat: /^#.*\n/gm, WebAnno: /empty\d/g, JSON: /,"emptyNode":\d/g };

for (const [format, number] of Object.entries(NUMBERS)) {
  for (const marks of [
    [BO, ANN],
    [ANN, BO],
    ["_", ANN],
    [ANN, "_"],
    [BO, "_", ANN],
    ["_", `${ANN}(e2--1)`],
  ]) {
    t.test(`${format} brings the zeros ${marks.join(" ")} back to their own empty nodes`, async (t) => {
      const input = treebank(...marks);
      const { clusters, stderr } = await roundTrip(t, format, input);
      t.same(clusters, parseConllu(input).map(clustersOf));
      t.notMatch(stderr, /Warning/);
    });
  }

  t.test(`${format} without the numbers still opens, and Transfer says where it guesses`, async (t) => {
    const edit = (text) => text.replace(number, format === "WebAnno" ? "*" : "");
    const { status, stderr } = await roundTrip(t, format, treebank(BO, ANN), edit);
    t.match(
      { status, stderr },
      { status: 0, stderr: /d\.\w+:.* is put on 1\.1 of sentence 2 by a guess.*placed 4 of 4/s },
    );
  });
}

t.test("a number that no empty node can have is refused", async (t) => {
  const edit = (text) => text.replace("empty node 2", "empty node 99999999");
  t.match(await roundTrip(t, "Brat", treebank(BO, ANN), edit), { status: 1, stderr: /d\.ann:4: .*not from 1 to 100/ });
});
