// Each fixture was written by the release that defined its format, and must never be edited.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import t from "tap";
import { cli } from "./support/cli.js";
import { stories, TINY, words } from "./support/stories.js";
import { trained } from "./support/training.js";

const fixture = (format) => fileURLToPath(new URL(`fixtures/format-${format}`, import.meta.url));

/** The parameters that each stored run began with, and the steps that it had made and has to make. */
const RUNS = {
  1: { parameters: { epochs: 3, steps: 4, table_rows: 64, width: 4, hidden: 4, rerank: 0 }, from: 4, to: 12 },
  2: { parameters: { epochs: 6, encoder: "xlm-roberta" }, from: 60, to: 72 },
};

for (const [format, { parameters, from, to }] of Object.entries(RUNS)) {
  t.test(`a model folder of format ${format} still gives what it gave`, async (t) => {
    const input = stories(1, { seed: 3 });
    const { stdout } = await cli(["-qs", "CorefPredict", `model=${fixture(format)}`, "bonus=2"], { input });
    t.equal(stdout, readFileSync(join(fixture(format), "predicted.conllu"), "utf8"));
  });

  t.test(`training goes on from a checkpoint of format ${format}`, async (t) => {
    const folder = t.testdir({ "xx_tales-train.conllu": stories(12) });
    const output = join(folder, "run");
    cpSync(fixture(format), output, { recursive: true });
    const { status, stderr } = await cli([
      ...["--threads", "1", "ReadCoNLLU", `files=${join(folder, "xx_tales-train.conllu")}`],
      ...["CorefTrain", ...words({ ...TINY, ...parameters, output })],
    ]);
    t.match({ status, stderr }, { status: 0, stderr: `Resuming from step ${from}` });
    t.equal(trained(output).log.at(-1).steps, to);
  });
}
