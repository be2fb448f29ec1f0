// What can be tested of Windows on Linux, with its rules for files imitated.
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { writeAtomically } from "../dist/src/disk/atomic.js";
import { Journal, keyOf } from "../dist/src/pipeline/jobs/journal.js";
import { cli, spawnCli } from "./support/cli.js";
import { stories, TINY, words } from "./support/stories.js";
import { trained } from "./support/training.js";

const RULES = new URL("support/windows-files.js", import.meta.url).href;
if (process.platform !== "linux") t.plan(0, "The rules are imitated through /proc.");
await import(RULES);

t.test("a journal drops what it cannot replay, and goes on", async (t) => {
  const file = join(t.testdir({ journal: "a torn record, longer than its head" }), "journal");
  for (const expected of [undefined, "result"]) {
    const journal = await Journal.open(file);
    t.equal(await journal.replay(keyOf("input")), expected);
    if (!expected) await journal.append(keyOf("input"), "result");
    await journal.close();
  }
});

t.test("the loser of a race for a folder leaves the winner's", async (t) => {
  const folder = t.testdir({ cache: { by: "winner" } });
  await writeAtomically(join(folder, "cache"), async (temporary) => {
    mkdirSync(temporary);
    writeFileSync(join(temporary, "by"), "loser");
  });
  t.same([readdirSync(folder), readFileSync(join(folder, "cache/by"), "utf8")], [["cache"], "winner"]);
});

t.test("training replaces the checkpoint and the model that it holds open", async (t) => {
  const folder = t.testdir({ "xx_tales-train.conllu": stories(12) });
  const train = (parameters) =>
    cli([
      ...["--threads", "1", "ReadCoNLLU", `files=${join(folder, "xx_tales-train.conllu")}`],
      ...["CorefTrain", ...words({ ...TINY, ...parameters })],
    ]);
  const [resumed, phased] = [join(folder, "resumed"), join(folder, "phased")];
  cpSync(new URL("fixtures/format-1", import.meta.url), resumed, { recursive: true });
  const begun = { epochs: 3, steps: 4, table_rows: 64, width: 4, hidden: 4, rerank: 0 };
  t.match(await train({ ...begun, output: resumed }), { status: 0, stderr: /Resuming/ });
  t.match(await train({ epochs: 1, steps: 2, second_mix: "uniform", output: phased }), { status: 0 });
  t.same(
    [resumed, phased].map((output) => trained(output).log.length),
    [3, 2],
  );
  t.notMatch([...readdirSync(resumed), ...readdirSync(phased)].join(), /replaced|incomplete|checkpoint/);
});

t.test("a pattern may part its folders with backslashes, also inside a zip", async (t) => {
  const folder = t.testdir({ "my data": { "a.conllu": stories(1), "b.conllu": stories(1) } });
  const read = async (files) => (await cli(["-s", "ReadCoNLLU", `files=${files}`])).stdout.match(/# newdoc/g)?.length;
  t.equal(await read(`${folder}/my data\\*.conllu`), 2);
  await cli(["ReadCoNLLU", `files=${folder}/my data`, "WriteCoNLLU", `path=${folder}/all.zip/in`]);
  t.equal(await read(`${folder}/all.zip\\in\\*.conllu`), 2);
});

t.test("a closed console ends the run with a status, and leaves no unfinished file", async (t) => {
  const cwd = t.testdir();
  const env = { ...process.env, NODE_OPTIONS: `--import ${RULES}`, PRETENDS_WINDOWS: "1" };
  const run = spawnCli("WriteCoNLLU files=out.conllu WriteCoNLLU", { cwd, env, input: null });
  run.child.stdin.write(stories(3));
  await once(run.child.stdout, "data");
  run.child.kill("SIGHUP");
  t.match(await run, { status: 129, stderr: /^$/ });
  t.same(readdirSync(cwd), []);
});
