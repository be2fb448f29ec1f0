// One sentence, whole process: with udcoref's cache filled, and on a first run, which finds it empty.
import { rmSync } from "node:fs";
import { scratch } from "./support/data.js";
import { measure, ours, RUNS } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const SENTENCE = "Marta lives with Tom, and she mends his boat.";
const program = `import { load } from ${JSON.stringify(new URL("../dist/src/index.js", import.meta.url).href)};
await (await load()).resolve(${JSON.stringify(SENTENCE)});`;
const commands = {
  "the command": ours("-T", "ReadText", `files=${scratch("sentence.txt", SENTENCE)}`, "Tokenize", "CorefPredict"),
  "`load()` and `resolve()`": [process.execPath, scratch("program.mjs", program)],
};

async function firstRun(command) {
  const [env, times] = [{ UDCOREF_HOME: scratch("cache") }, []];
  for (let run = 0; run < RUNS; run++) {
    rmSync(env.UDCOREF_HOME, { recursive: true, force: true });
    times.push((await measure(command, { env, runs: 1 })).seconds);
  }
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

const row = table("one sentence through", "time", "first run");
for (const [name, command] of Object.entries(commands)) {
  await measure(command, { runs: 1 });
  row(name, figure((await measure(command)).seconds, "s"), figure(await firstRun(command), "s"));
}
row("Node alone, with nothing to do", figure((await measure([process.execPath, "--eval", "0"])).seconds, "s"));
