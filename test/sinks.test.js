import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { cli, spawnCli } from "./support/cli.js";
import { corpus, idsIn, plugin, until } from "./support/runs.js";

const read = (file) => readFileSync(file, "utf8");
const inputs = { in: { "a.conllu": corpus(2), "b.conllu": corpus(1) } };
const enter = (t, files = {}) => t.chdir(t.testdir(files));

t.test("a writer fills a file, compresses it by its name, and makes its folder", async (t) => {
  enter(t);
  const input = corpus(30, 2000);
  t.match(await cli("WriteCoNLLU files=new/out.conllu WriteCoNLLU files=out.gz", { input }), {
    status: 0,
    stdout: /^$/,
  });
  t.ok(read("new/out.conllu") === input);
  t.ok(gunzipSync(readFileSync("out.gz")).toString() === input);
  await cli("WriteCoNLLU files=empty.gz");
  t.equal(gunzipSync(readFileSync("empty.gz")).length, 0);
});

t.test("outputs follow inputs by a list, path= and overwrite=", async (t) => {
  enter(t, inputs);
  const write = (options) => cli(["--plugin", plugin, ...`ReadCoNLLU files=in Mark WriteCoNLLU ${options}`.split(" ")]);
  await write("files=1,2");
  t.same([idsIn(read("1")), idsIn(read("2"))], [["d1", "d2"], ["d1"]]);
  await write("path=out");
  t.same([read("out/a.conllu"), read("out/b.conllu")], [read("1"), read("2")]);
  await write("path=out/*.txt");
  t.equal(read("out/b.txt"), read("2"));
  await write("overwrite=1");
  t.same([read("in/a.conllu"), read("in/b.conllu")], [read("1"), read("2")]);
  t.match(await write("overwrite=1 files=x"), { status: 2, stderr: /only one of/ });
  t.match(await cli("WriteCoNLLU overwrite=1", { input: corpus(1) }), { status: 2, stderr: /need input from files/ });
});

t.test("docname_as_file writes a file a document, and neither twice nor outside the folder", async (t) => {
  enter(t);
  const write = (input) => cli("WriteCoNLLU docname_as_file=1", { input });
  t.match(await write(corpus(2) + corpus(1)), { status: 1, stderr: /d1: .*already being written/ });
  t.match(await write(corpus(1).replace("d1", "a/../../d1")), { status: 1, stderr: /outside the current folder/ });
  t.same(readdirSync("."), []);
  await write(corpus(2));
  t.same(readdirSync(".").map(read).map(idsIn), [["d1"], ["d2"]]);
});

t.test("a failed run changes no file and leaves none", async (t) => {
  enter(t, { in: { ...inputs.in, "c.conllu": "bad\n" }, "out.conllu": "old" });
  for (const output of ["files=out.conllu", "overwrite=1"]) {
    t.equal((await cli(["--plugin", plugin, "ReadCoNLLU", "files=in", "Mark", "WriteCoNLLU", output])).status, 1);
  }
  t.same(readdirSync(".", { recursive: true }).sort(), [
    "in",
    "in/a.conllu",
    "in/b.conllu",
    "in/c.conllu",
    "out.conllu",
  ]);
  t.same([read("out.conllu"), read("in/a.conllu")], ["old", corpus(2)]);
});

t.test("a bad path fails before any output", async (t) => {
  enter(t, inputs);
  for (const [path, stderr] of [
    ["in", /^in: .*is a folder/],
    ["in/a.conllu/x", /is a file, not a folder/],
  ]) {
    t.match(await cli(`WriteCoNLLU WriteCoNLLU files=${path}`, { input: corpus(1) }), {
      status: 1,
      stdout: /^$/,
      stderr,
    });
  }
});

t.test("a replaced file keeps its rights and its links, and a device stays a device", async (t) => {
  enter(t, { real: "old", link: t.fixture("symlink", "real") });
  chmodSync("real", 0o600);
  await cli("WriteCoNLLU files=link WriteCoNLLU files=/dev/null", { input: corpus(1) });
  t.same([read("real"), statSync("real").mode & 0o777, lstatSync("link").isSymbolicLink()], [corpus(1), 0o600, true]);
  t.ok(statSync("/dev/null").isCharacterDevice());
});

t.test("a full disk is an error", { skip: !existsSync("/dev/full") }, async (t) => {
  t.match(await cli("WriteCoNLLU files=/dev/full", { input: corpus(1) }), { status: 1, stderr: /the disk is full/ });
});

t.test("a closed pipe ends quietly, unless a file is lost by it", async (t) => {
  enter(t);
  const head = (args) => {
    const run = spawnCli(args, { input: corpus(50, 2000) });
    run.child.stdout.once("data", () => run.child.stdout.destroy());
    return run;
  };
  t.match(await head("-s"), { status: 0, stderr: /^$/ });
  t.match(await head("-s WriteCoNLLU files=out"), { status: 1, stderr: /out was not written/ });
});

t.test("Ctrl-C leaves no unfinished file, even while waiting for input", async (t) => {
  enter(t);
  const run = spawnCli("WriteCoNLLU files=out.conllu", { input: null });
  await until(() => readdirSync(".").length);
  run.child.kill("SIGINT");
  t.match(await run, { signal: "SIGINT", stderr: /^$/ });
  t.same(readdirSync("."), []);
});
