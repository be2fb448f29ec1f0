import { readFileSync } from "node:fs";
import t from "tap";
import { stderrReporter } from "../dist/src/cli/reporter.js";
import { cli, collector } from "./support/cli.js";
import { corpus, plugin } from "./support/runs.js";

const input = corpus(2);
const withPlugin = (line) => cli(["--plugin", plugin, ...line.split(" ")], { input });

t.test("with no reader stdin is read, and only a writer prints", async (t) => {
  t.same(await cli("-s", { input }), { status: 0, stdout: input, stderr: "" });
  t.same(await cli("MoveHead", { input }), { status: 0, stdout: "", stderr: "" });
  t.equal((await cli("-qs --gc read.Conllu corefud.MoveHead", { input })).stdout, input);
});

t.test("udapy's flags append writers and their parameters", async (t) => {
  const text = async (flags) => (await withPlugin(`${flags} Mark`)).stdout;
  t.ok((await text("-TX color=always")).includes("\x1b["));
  t.notOk((await text("-TN")).includes("\x1b["));
  t.match(await text("-H"), /^<!doctype html>/i);
  t.equal(await text("-sX files=/dev/null"), "");
});

t.test("values get their parameter's type, and defaults fill the rest", async (t) => {
  const { stdout } = await withPlugin("Show word=a=1 flag=True list=1,2.5");
  t.same(JSON.parse(stdout), { word: "a=1", count: 1, flag: true, list: [1, 2.5] });
});

t.test("a report goes to stderr when a writer has stdout, even with -q", async (t) => {
  t.same(await withPlugin("-qs Show"), { status: 0, stdout: input, stderr: '{"count":1}\n' });
  t.equal((await withPlugin("Mark")).stderr, "Mark has started.\n");
  t.equal((await withPlugin("-q Mark")).stderr, "");
});

t.test("a wrong call gives one line and status 2, before any block starts", async (t) => {
  const calls = {
    MoveHed: /no block MoveHed\. Did you mean MoveHead\?/,
    movehead: /Did you mean MoveHead\?/,
    Zzz: /"udcoref blocks" lists/,
    "ud.MarkBugs": /ud.MarkBugs is not among the Udapi blocks/,
    "corefud.MoveHeads": /Did you mean corefud.MoveHead\?/,
    "Show cout=2": /no parameter "cout"\. Did you mean count\?/,
    "Show count=10": /count must be a whole number from 1 to 9, not "10"/,
    "Show count=": /count must be/,
    "Show flag=maybe": /flag must be 1 or 0/,
    "Show list=1,x": /list must be a list, each a number/,
    "Show __proto__=1": /no parameter "__proto__"/,
    Fail: /Fail needs id=/,
    "Fail id=1 by=luck": /by must be one of error, death/,
    "--jobz 2": /Did you mean --jobs\?/,
    "--jobs 0": /whole number from 1/,
    "-HAM": /Udapy's -A/,
    "-s --resume": /needs an output file/,
    "--jobs 2 --queue redis://127.0.0.1": /not both/,
    "--queue http://:secret@x": /URL must be redis:\/\/\[\[USER\]:PASSWORD@\]/,
    "redis://:secret@x": /no block redis:\/\/\*\*\*@x/,
  };
  for (const [call, message] of Object.entries(calls)) {
    const { status, stdout, stderr } = await withPlugin(`Mark ${call}`);
    t.same([status, stdout, stderr.split("\n").length, stderr.includes("secret")], [2, "", 2, false], call);
    t.match(stderr, message);
  }
  t.match(await cli("files=a"), { status: 2, stderr: /before any block/ });
  t.match(await cli("-q"), { status: 2, stderr: /Name a block/ });
});

t.test("a block that throws is named with the document; the stack trace needs --verbose", async (t) => {
  t.match(await withPlugin("Fail id=d2"), {
    status: 1,
    stderr: /^<stdin>:13: Fail failed on document d2: out of luck\n$/,
  });
  t.match((await withPlugin("-v Fail id=d2")).stderr, /at .*plugin\.js/);
  t.match(await withPlugin("-s Fail id=start"), { status: 1, stdout: /^$/, stderr: /^Fail cannot start: no model\n$/ });
});

t.test("help covers the program, blocks by any name, plug-ins and commands", async (t) => {
  const pages = {
    "--help": /^Usage: udcoref .*--jobs.*udcoref score/s,
    "help corefud.MoveHead": /^MoveHead: .*keep_head_if_possible=/s,
    "Show --help": /count= +A number\. \(a whole number from 1 to 9; default 1\)/,
  };
  for (const [line, stdout] of Object.entries(pages)) t.match(await withPlugin(line), { status: 0, stdout }, line);
  t.match(await cli("help worker"), { status: 0, stdout: /^Usage: udcoref worker/ });
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url)));
  t.equal((await cli("--version")).stdout, `${version}\n`);
});

t.test("progress is a bar on a terminal, rare lines in a log, and nothing for quick work", async (t) => {
  let now = 0;
  t.capture(performance, "now", () => now);
  const show = (isTTY, seconds) => {
    const stderr = Object.assign(collector(), { isTTY });
    const progress = stderrReporter(stderr).progress("Work", 100);
    for (let done = 0; done <= seconds; done++) {
      progress.update(done, "a note");
      now += 1000;
    }
    progress.stop();
    return stderr.text();
  };
  t.equal(show(false, 50), "Work: 10%, a note, 90 s left\nWork: 40%, a note, 60 s left\n");
  t.match(show(true, 50), /Work █{6}░{6} 50%, a note, 50 s left/);
  t.equal(show(true, 0) + show(false, 5), "");
});

t.test("corefud.Load strict=0 makes the reader lenient", async (t) => {
  const unclosed = {
    input: corpus(1).replace("_\n", "Entity=(e1--1\n").replace("\n", "\n# global.Entity = eid-etype-head\n"),
  };
  t.equal((await cli("corefud.Load", unclosed)).status, 1);
  t.match(await cli("corefud.Load strict=0", unclosed), { status: 0, stderr: /^Warning: / });
});
