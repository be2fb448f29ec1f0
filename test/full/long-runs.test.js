import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import t from "tap";
import { bin, cli, spawnCli } from "../support/cli.js";
import { redisFor, workerFor } from "../support/queue.js";
import { corpus, plugin, readLog, until } from "../support/runs.js";

const input = corpus(40, 2000);
const expected = (await cli(["-s", "--plugin", plugin, "Mark"], { input })).stdout;

/** A run in a folder of its own. Most of these tests wait on timers, so they go side by side. */
function prepare(t, flags, ms = 100) {
  const dir = t.testdir({ "in.conllu": input });
  const steps = [
    "ReadCoNLLU",
    `files=${dir}/in.conllu`,
    "Mark",
    `log=${dir}/log`,
    `ms=${ms}`,
    "WriteCoNLLU",
    `files=${dir}/out`,
  ];
  return {
    args: ["--plugin", plugin, ...flags, ...steps],
    log: () => readLog(`${dir}/log`),
    files: () => readdirSync(dir),
    check({ status, stderr }, output = expected) {
      t.equal(status, 0, stderr);
      t.ok(readFileSync(`${dir}/out`, "utf8") === output, "the same bytes");
      t.same(readdirSync(dir), ["in.conllu", "log", "out"]);
    },
  };
}

t.jobs = 3;

for (const signal of ["SIGKILL", "SIGTERM"]) {
  t.test(`the job of a worker ended by ${signal} goes to another`, async (t) => {
    const { url } = await redisFor(t);
    const { args, log, check } = prepare(t, ["--queue", url]);
    const first = await workerFor(t, url);
    const run = spawnCli(args);
    await until(() => log().length > 5);
    first.child.kill(signal);
    await workerFor(t, url);
    check(await run);
  });
}

t.test("a block that is busy for longer than a lock lasts keeps its job", async (t) => {
  const { url } = await redisFor(t);
  const { args, log } = prepare(t, ["--queue", url, "--retries", "0"], 16_000);
  await workerFor(t, url, { flags: ["--plugin", plugin, "--jobs", "2"] });
  const { status, stderr } = await spawnCli(args.toSpliced(args.indexOf("Mark"), 0, "max_docs=1"));
  t.same([status, log().length], [0, 1], stderr);
});

t.test("a Redis that restarts empty loses no document", async (t) => {
  const { url, start, stop } = await redisFor(t);
  const { args, log, check } = prepare(t, ["--queue", url]);
  await workerFor(t, url);
  const run = spawnCli(args);
  await until(() => log().length > 5);
  await stop();
  await start();
  check(await run);
});

t.test("a killed coordinator is resumed, by a queue or by jobs", async (t) => {
  const { url } = await redisFor(t);
  const { args, log, check } = prepare(t, []);
  await workerFor(t, url);
  for (const count of [6, 26]) {
    const run = spawnCli(["--resume", "--queue", url, ...args]);
    await until(() => log().length > count);
    run.child.kill("SIGKILL");
    await run;
  }
  check(await spawnCli(["--resume", "--jobs", "1", ...args]));
  t.equal(log().filter(({ id }) => id === "d1").length, 1);
});

t.test("a run that finds no room says so, and is resumed when there is", async (t) => {
  const { args, files, log, check } = prepare(t, ["--jobs", "1"], 0);
  // A limit on the size of files makes writes fail midway, as a full disk does, and needs no mount.
  const cramped = spawnSync("sh", ["-c", 'ulimit -f 1000; exec "$@"', "sh", process.execPath, bin, ...args], {
    encoding: "utf8",
  });
  t.match(cramped, {
    status: 1,
    stderr: /Add --resume.*\n.*out: cannot write it: the file has reached the largest size/,
  });
  t.same(files(), ["in.conllu", "log", "out.resume"]);
  check(await spawnCli(["--resume", ...args]));
  t.equal(log().filter(({ id }) => id === "d1").length, 1);
});
