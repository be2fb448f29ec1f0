import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import t from "tap";
import { Document } from "../dist/src/core/document.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { JobStage } from "../dist/src/pipeline/jobs/stage.js";
import { pack, unpack } from "../dist/src/pipeline/jobs/wire.js";
import { annotated } from "./support/annotate.js";
import { cli, spawnCli } from "./support/cli.js";
import { corpus, idsIn, isAlive, plugin, readLog, until } from "./support/runs.js";
import { stories } from "./support/stories.js";

const read = (file) => readFileSync(file, "utf8");
const args = (line) => ["--plugin", plugin, ...line.split(" ")];
const large = corpus(12, 2000);
const expected = (await cli(args("-s Mark"), { input: large })).stdout;
const enter = (t) => t.chdir(t.testdir({ "in.conllu": large }));
const toFile = (blocks) => `ReadCoNLLU files=in.conllu ${blocks} WriteCoNLLU files=out.conllu`;

t.test("a job carries everything that a document holds", async (t) => {
  const document = annotated("[Ann]1 saw [[her]1 dog]2. [It]2 barked.");
  Object.assign(document, { corpus: "en_x", split: "dev", source: { file: "a", line: 3 }, gold: document.clone() });
  const [sentence] = document.sentences;
  const zero = sentence.addEmptyNode(1, { form: "😀" });
  sentence.multiwordTokens.push({ first: 3, last: 4, line: "3-4\therdog\t_\t_\t_\t_\t_\t_\t_\t_" });
  const mention = document.addEntity().addMention([zero, sentence.words[2]], sentence.words[2]);
  Object.assign(mention, { probability: 0.1 + 0.2, fields: { other: "x" } });
  const sent = pack([document]);
  const received = unpack(sent.text);
  for (const { sentences } of [document, received.documents[0]]) sentences[1].words[0].lemma = "changed";
  const result = pack(received.documents, received.lines).text;
  t.equal(result.match(/\t/g).length, 9, "and only a changed line travels back");
  const [copy] = unpack(result, sent.lines).documents;
  const facts = ({ text, corpus, split, source, gold, sentences, entities, mentions }) => ({
    ...{ text, corpus, split, source, gold: gold && facts(gold), ids: entities.map(({ id }) => id) },
    nodes: sentences.map(({ nodes }) => nodes.map(({ id, line, range }) => [id, line, range])),
    mentions: mentions.map(({ nodes, head, probability, fields }) => [
      nodes.map(({ id }) => id),
      head.id,
      probability,
      fields,
    ]),
  });
  t.strictSame(facts(copy), facts(document));
  t.equal(formatConllu([copy]), formatConllu([document]));
});

t.test("results come in order, and finished ones count against the buffer", async (t) => {
  const waiting = [];
  const run = ({ documents }) =>
    new Promise((resolve) => waiting.push(() => resolve({ status: "done", documents, notices: [] })));
  const stage = new JobStage({ blocks: [] }, { retries: 0, slots: () => 2, run });
  const documents = Array.from({ length: 20 }, (_, id) =>
    Object.assign(new Document(), { id, text: "word ".repeat(3000) }),
  );
  const ids = [];
  const done = (async () => {
    for await (const { id } of stage.flow(documents)) ids.push(id);
  })();
  await until(() => waiting.length);
  for (const finish of waiting.slice(1).reverse()) finish();
  await new Promise(setImmediate);
  t.same([waiting.length, ids], [6, []], "two more are held back");
  await until(() => {
    for (const finish of waiting.toReversed()) finish();
    return ids.length === 20;
  });
  await done;
  t.same(ids, [...documents.keys()]);
});

t.test("the last jobs go out in parts, and are recorded whole", async (t) => {
  const [sizes, records] = [[], []];
  const run = async ({ documents }) => {
    sizes.push(unpack(documents).documents.length);
    return { status: "done", documents, notices: [] };
  };
  const journal = { replay() {}, append: (_, record) => records.push(record) };
  const documents = Array.from({ length: 12 }, (_, id) =>
    Object.assign(new Document(), { id, text: "x".repeat(4200) }),
  );
  const ids = [];
  for await (const { id } of new JobStage({}, { slots: () => 2, run }, journal).flow(documents)) ids.push(id);
  t.same([ids, sizes], [[...documents.keys()], [3, 3, 1, 1, 1, 1, 1, 1]]);
  t.same(records.map(Boolean), [true, true, true, true]);
});

t.test("processes start side by side", async (t) => {
  enter(t);
  const meet = `
    import { readdirSync, writeFileSync } from "node:fs";
    export const Meet = { name: "Meet", description: "", scope: "document", parameters: {}, async start() {
      writeFileSync(process.pid + ".started", "");
      while (readdirSync(".").filter((name) => name.endsWith(".started")).length < 2) await new Promise((go) => setTimeout(go, 10));
    } };`;
  writeFileSync("meet.mjs", meet);
  t.match(await cli(`--plugin meet.mjs --jobs 2 ${toFile("Meet")}`, { signal: AbortSignal.timeout(25_000) }), {
    status: 0,
  });
});

t.test("any number of jobs gives the same bytes, and each notice once", async (t) => {
  const input = corpus(700) + large.replaceAll("id = d", "id = long");
  const line = "-s Mark Hold Show MoveHead";
  const alone = await cli(args(line), { input });
  t.match(alone, { status: 0, stdout: /Entity=\(e712-/, stderr: 'Mark has started.\n{"count":1}\n' });
  for (const jobs of [1, 2])
    t.ok(JSON.stringify(await cli(args(`--jobs ${jobs} ${line}`), { input })) === JSON.stringify(alone), `${jobs}`);
});

t.test("bad input gives the same output and message with jobs as without", async (t) => {
  const input = `${corpus(3)}# newdoc id = bad\n1\tcut\n\n`;
  const alone = await cli("-s MoveHead", { input });
  t.equal(alone.status, 1);
  t.same(await cli("-s --jobs 1 MoveHead", { input }), alone);
});

t.test("a block that cannot start fails before any output", async (t) => {
  enter(t);
  t.match(await cli(args(`--jobs 2 ${toFile("Fail id=start")}`)), {
    status: 1,
    stderr: /^Fail cannot start: no model\n$/,
  });
  t.same(readdirSync("."), ["in.conllu"]);
});

t.test("the job of a dead process is tried again", async (t) => {
  enter(t);
  t.equal((await cli(args(`--jobs 2 ${toFile("Mark Fail id=d5 by=death once=died")}`))).status, 0);
  t.ok(read("out.conllu") === expected);
  t.same(readdirSync("."), ["died", "in.conllu", "out.conllu"]);
});

t.test("a document that keeps failing is named, and stops the run", async (t) => {
  const { status, stdout, stderr } = await cli(args("-s --jobs 1 --retries 0 Fail id=d3 by=death"), {
    input: corpus(5),
  });
  t.same([status, idsIn(stdout)], [1, ["d1", "d2"]]);
  t.match(stderr, /^<stdin>:25: Fail failed on document d3: its process ended with SIGKILL.*--keep-going/);
});

t.test("--keep-going sets that document aside as it came, and no other is lost or doubled", async (t) => {
  t.chdir(t.testdir());
  const { status, stdout, stderr } = await cli(args("-s --keep-going Mark Fail id=d5 Hold"), { input: corpus(7) });
  t.same([status, idsIn(stdout)], [1, ["d1", "d2", "d3", "d4", "d6", "d7"]]);
  t.match(
    stderr,
    /<stdin>:49: Fail failed on document d5: out of luck\.\n1 document failed, and is in udcoref.rejects.conllu/,
  );
  t.equal(read("udcoref.rejects.conllu"), corpus(1).replace("d1", "d5"));
});

t.test("rejected raw text is kept as JSON Lines", async (t) => {
  t.chdir(t.testdir({ "a.txt": "One.", "b.txt": "Two." }));
  await cli(args("--keep-going ReadText files=*.txt Tokenize Fail id=a WriteJSON files=out"));
  t.same([JSON.parse(read("out.rejects.jsonl")), JSON.parse(read("out")).id], [{ id: "a", text: "One." }, "b"]);
});

t.test("--resume after a kill redoes only the unfinished jobs, and leaves only the output", async (t) => {
  enter(t);
  const line = `--jobs 2 ${toFile("Mark log=log ms=50")}`;
  const first = spawnCli(args(line));
  await until(() => readLog("log").length > 9);
  first.child.kill("SIGKILL");
  await first;
  const pids = readLog("log").map(({ pid }) => pid);
  await until(() => !pids.some(isAlive));
  t.notOk(existsSync("out.conllu"));
  rmSync("log");
  appendFileSync("out.conllu.resume/0.journal", "a torn record, longer than its head");
  t.match(await cli(args(`--resume ${line}`)), {
    status: 0,
    stderr: /^Resuming from out.conllu.resume\.\nMark has started\.\n$/,
  });
  t.ok(read("out.conllu") === expected);
  t.notOk(readLog("log").some(({ id }) => id === "d1"));
  t.same(readdirSync("."), ["in.conllu", "log", "out.conllu"]);
});

t.test("--resume refuses other blocks, and trusts no record that is cut or has other input", async (t) => {
  enter(t);
  const line = (label) => `--resume ${toFile(`Mark log=log label=${label}`)}`;
  const redone = async () => {
    rmSync("log");
    await cli(args(line("yes")));
    return readLog("log").map(({ id }) => id);
  };
  appendFileSync("in.conllu", `${corpus(1)}1\tcut\n\n`);
  t.match(await cli(args(line("yes"))), { status: 1, stderr: /Add --resume/ });
  t.match(await cli(args(line("no"))), { status: 2, stderr: /comes from other blocks/ });
  truncateSync("out.conllu.resume/0.journal", statSync("out.conllu.resume/0.journal").size - 5);
  t.same(await redone(), ["d12"]);
  writeFileSync("in.conllu", large.replace("d11\n1\tw0", "d11\n1\tnew"));
  t.same(await redone(), ["d11", "d12"]);
  t.ok(read("out.conllu") === expected.replace(/(d11\n(?:#.*\n)*1\t)w0/, "$1new"));
});

t.test("Ctrl-C ends busy job processes, and leaves no file", async (t) => {
  enter(t);
  const run = spawnCli(args(`--jobs 2 ${toFile("Mark log=log ms=600000")}`));
  await until(() => readLog("log").length === 2);
  run.child.kill("SIGINT");
  t.equal((await run).signal, "SIGINT");
  t.same(
    readLog("log").map(({ pid }) => isAlive(pid)),
    [false, false],
  );
  t.same(readdirSync("."), ["in.conllu", "log"]);
});

t.test("a repeated command takes up the finished work of built-in blocks without --resume", async (t) => {
  const cwd = t.testdir({ "in.conllu": `${stories(150)}not a line of CoNLL-U\n` });
  const line = "--jobs 1 ReadCoNLLU files=in.conllu MoveHead WriteCoNLLU files=out.conllu";
  t.match(await spawnCli(line, { cwd }), { status: 1, stderr: /finished work is in/ });
  writeFileSync(`${cwd}/in.conllu`, stories(150));
  t.match(await spawnCli(line, { cwd }), { status: 0, stderr: /Resuming from/ });
  t.equal(readFileSync(`${cwd}/out.conllu`, "utf8"), (await cli("-s MoveHead", { input: stories(150) })).stdout);
});
