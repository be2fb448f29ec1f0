import { spawnSync } from "node:child_process";
import { closeSync, linkSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import StreamZip from "node-stream-zip";
import t from "tap";
import { ReadCoNLLU } from "../dist/blocks/ReadCoNLLU.js";
import { WriteCoNLLU } from "../dist/blocks/WriteCoNLLU.js";
import { WriteJSONL } from "../dist/blocks/WriteJSONL.js";
import { defineFolderWriter } from "../dist/src/pipeline/blocks/folder-writer.js";
import { bin, cli } from "./support/cli.js";
import { corpus, idsIn } from "./support/runs.js";
import { stories } from "./support/stories.js";
import { zip } from "./support/zip.js";

const read = (file) => readFileSync(file, "utf8");
const enter = (t, more = {}) =>
  t.chdir(t.testdir({ "a.conllu": corpus(2), "b.conllu": corpus(1), "none.conllu": "", ...more }));

/** Every file and folder below the current one, with its content. */
const snapshot = () =>
  readdirSync(".", { recursive: true })
    .sort()
    .map((name) => [name, statSync(name).isFile() && readFileSync(name, "hex")]);

async function refuses(t, command, stderr) {
  const before = snapshot();
  const result = await cli(command);
  t.match(result, { status: /^[12]$/, stderr }, String(command));
  t.same(snapshot(), before, "and changes no file");
}

async function unzip(file) {
  const archive = new StreamZip.async({ file });
  const members = {};
  for (const name of Object.keys(await archive.entries())) members[name] = String(await archive.entryData(name));
  await archive.close();
  return members;
}

t.test("no output lands on an input, however either is named", async (t) => {
  enter(t, {
    "tale.txt": "Mia sang.",
    "self.conllu": corpus(1).replace("d1", "self.conllu"),
    "list.txt": "a.conllu\n",
    "mine.yaml": "steps: [{ReadCoNLLU: {files: a.conllu}}, {WriteCoNLLU: {files: mine.yaml}}]",
    "in.zip": zip({ "a.conllu": corpus(1), "notes.txt": "kept" }),
    link: t.fixture("symlink", "a.conllu"),
    here: t.fixture("symlink", "deep"),
    deep: { "c.conllu": corpus(1) },
  });
  linkSync("b.conllu", "hard.conllu");
  for (const command of [
    "ReadText files=tale.txt Tokenize WriteJSONL path=.",
    "ReadText files=tale.txt Tokenize WriteCoNLLU files=tale.txt",
    "ReadCoNLLU files=a.conllu WriteCoNLLU path=*.conllu",
    "ReadCoNLLU files=a.conllu WriteJSONL files=deep/../a.conllu",
    "ReadCoNLLU files=a.conllu WriteCoNLLU files=link",
    "ReadCoNLLU files=b.conllu WriteJSONL files=hard.conllu",
    "ReadCoNLLU files=deep WriteCoNLLU path=here",
    "ReadCoNLLU files=a.conllu,b.conllu WriteCoNLLU files=a.conllu",
    "ReadCoNLLU files=a.conllu,b.conllu WriteCoNLLU files=b.conllu,new/c.conllu",
    "ReadCoNLLU files=self.conllu WriteCoNLLU docname_as_file=1",
    "ReadCoNLLU files=@list.txt WriteCoNLLU files=list.txt",
    "ReadCoNLLU files=a.conllu WriteCoNLLU files=b.conllu Transfer from=b.conllu",
    "ReadCoNLLU files=a.conllu Evaluate gold=b.conllu WriteCoNLLU files=b.conllu",
    "ReadCoNLLU files=in.zip WriteCoNLLU files=in.zip",
    "ReadCoNLLU files=in.zip WriteCoNLLU overwrite=1",
    "run mine.yaml",
  ]) {
    await refuses(t, command, /the run reads this file.*would overwrite it\. \w/);
  }
});

t.test("nor on a file that the shell has opened for it", async (t) => {
  enter(t);
  const [input, output] = [openSync("a.conllu"), openSync("b.conllu", "a")];
  const run = (args, stdio) => spawnSync(process.execPath, [bin, ...args], { stdio, encoding: "utf8" }).stderr;
  t.match(run(["WriteJSONL", "files=a.conllu"], [input, "pipe", "pipe"]), /^a.conllu: .*\(as <stdin>\)/);
  t.match(run(["-s", "ReadCoNLLU", "files=b.conllu"], ["pipe", output, "pipe"]), /^<stdout>: .*\(as b.conllu\)/);
  for (const descriptor of [input, output]) closeSync(descriptor);
  t.same([read("a.conllu"), read("b.conllu")], [corpus(2), corpus(1)]);
});

t.test("an input is replaced when asked, and then whole", async (t) => {
  enter(t);
  const reader = "ReadCoNLLU files=a.conllu";
  for (const output of ["overwrite=1", "files=./a.conllu"]) {
    await refuses(t, `${reader} max_docs=1 WriteCoNLLU ${output}`, /^\S*a.conllu: .*max_docs/);
  }
  await refuses(t, `${reader},a.conllu WriteCoNLLU overwrite=1`, /read twice/);
  const failing = ["Eval", "parallel=1", 'doc=if (doc.id === "d2") throw 1'];
  const { stderr } = await cli(["--keep-going", ...reader.split(" "), ...failing, "WriteCoNLLU", "overwrite=1"]);
  t.match(stderr, /cannot be replaced, since one of its documents has failed/);
  t.equal(read("a.conllu"), corpus(2));
  t.match(await cli(`${reader} Eval doc=doc.id+="x" WriteCoNLLU files=a.conllu`), { status: 0 });
  t.same(idsIn(read("a.conllu")), ["d1x", "d2x"], "one file on both sides, in one format, asks for it too");
});

t.test("an input is not replaced by another kind of content, and the remedy works", async (t) => {
  enter(t, {
    "tale.txt": "Mia sang.\n",
    "cast.csv": "name\nMia\n",
    "mail.eml": "From: Mia <mia@example.org>\nSubject: Song\nMIME-Version: 1.0\n\nI sang.\n",
    "hidden.txt": '{"text": "Mia sang.", "year": 1990}\n',
  });
  const others = "Table JSON JSONL Chunks HTML Terminal Inline CoNLL2012".split(" ");
  for (const [input, writer] of [
    ...[...others, "CoNLLU", "Resolved edits=1"].map((writer) => ["ReadText files=tale.txt Tokenize", writer]),
    ...[...others, "Resolved"].map((writer) => ["ReadAny files=a.conllu", writer]),
    ["ReadText files=mail.eml Tokenize", "Resolved"],
    ["ReadAny files=hidden.txt format=text Tokenize", "Resolved"],
  ])
    await refuses(t, `${input} Write${writer} overwrite=1`, /format. Name another folder with path=, in place of/);
  t.match(await cli("ReadText files=tale.txt Tokenize WriteTable path=out"), { status: 0 });
  await refuses(t, "ReadText files=tale.txt Tokenize WriteResolved files=tale.txt", /Write to another file.\n/);
  for (const more of ["", " overwrite=1"])
    await refuses(t, `run characters input=tale.txt cast=cast.csv output=cast.csv${more}`, /Write to another file.\n/);
});

t.test("a text is replaced by its resolved text, and records by their answers", async (t) => {
  enter(t, { "a.md": "# Mia\n\nShe *sang*.\n", "b.txt": "Mia sang.\n", "c.jsonl": '{"text": "Hi.", "year": 1990}\n' });
  for (const reader of ["ReadText", "ReadAny"])
    t.match(await cli(`${reader} files=a.md,b.txt Tokenize WriteResolved overwrite=1`), { status: 0 });
  t.match(await cli("ReadText files=c.jsonl Tokenize WriteJSON overwrite=1"), { status: 0 });
  t.match(JSON.parse(read("c.jsonl")), { text: "Hi.", year: 1990, entities: [] });
  t.match(await cli("ReadText files=b.txt Tokenize WriteBrat files=. overwrite=1"), { status: 0 });
  t.same([read("a.md"), read("b.txt")], ["# Mia\n\nShe *sang*.\n", "Mia sang.\n"]);
});

t.test("a file of the writer's own format is replaced unless it holds more than the writer keeps", async (t) => {
  enter(t, { "s.conllu": stories(1), "escaped.jsonl": '{"sentences": [["Zo\\u00eb"]], "clusters": [[[0, 0]]]}\n' });
  for (const [format, output, file, addMore] of [
    ["CoNLL2012", "s.conll", "s.conll", (text) => text.replace("\t*\t", "\t(EXTRA)\t")],
    ["JSONL", "s.jsonl", "s.jsonl", (text) => text.replace("{", '{"EXTRA": 1, ')],
    ["JSON", "s.json", "s.json", (text) => text.replace('"mentions":[{', '"mentions":[{"EXTRA":1,')],
    ["Brat", "brat", "brat/story1.ann", (text) => `${text}#1\tEXTRA T1\tnote\n`],
    ["WebAnno", "tsv", "tsv/story1.tsv", (text) => text.replace("#Text=", "#Sentence.id=EXTRA\n#Text=")],
  ]) {
    await cli(`ReadCoNLLU files=s.conllu Write${format} files=${output}`);
    const back = `ReadAny files=${output} Write${format} ${output === file ? "" : `files=${output} `}overwrite=1`;
    t.match(await cli(back), { status: 0 }, format);
    writeFileSync(file, addMore(read(file)));
    await refuses(t, back, /would not keep all of it, such as "\w+" on line \d+/);
  }
  t.match(await cli("ReadJSONL files=escaped.jsonl WriteJSONL files=escaped.jsonl"), { status: 0 });
  await cli("ReadCoNLLU files=s.conllu WriteInline files=s.txt");
  t.match(await cli("ReadInline files=s.txt WriteInline files=s.txt"), { status: 0 });
  await refuses(t, "ReadInline files=s.txt WriteInline blind=1 files=s.txt", /would not keep all of it/);
});

t.test("blocks used as streams are held to the same", async (t) => {
  enter(t);
  const files = "a.conllu";
  await t.rejects(pipeline(ReadCoNLLU({ files }), WriteJSONL({ path: "." })), /would overwrite it/);
  await t.rejects(pipeline(ReadCoNLLU({ files }), WriteJSONL({ files })), /would overwrite it/);
  await t.rejects(pipeline(ReadCoNLLU({ files, max_docs: 1 }), WriteCoNLLU({ overwrite: true })), /max_docs/);
  await pipeline(ReadCoNLLU({ files }), WriteCoNLLU({ files }));
  t.equal(read(files), corpus(2));
});

t.test("no file changes if any block fails, even after the last document", async (t) => {
  enter(t, { old: "old", "clash.conllu": corpus(2).replace("d1", "x").replace("d2", "x/y") });
  const writers = "WriteJSONL files=old WriteCoNLLU path=new/deep WriteCoNLLU files=out.zip";
  await refuses(t, `ReadCoNLLU files=b.conllu ${writers} Eval end=throw(1)`, /Eval/);
  await refuses(t, `ReadCoNLLU files=b.conllu ${writers} Evaluate gold=a.conllu`, /./);
  await refuses(t, `ReadCoNLLU files=clash.conllu ${writers} WriteCoNLLU docname_as_file=1`, /needs it as a folder/);
  await refuses(t, `ReadCoNLLU files=b.conllu WriteJSONL files=x WriteCoNLLU files=${process.cwd()}/x`, /already/);
});

t.test("each input has its own output, even an empty one", async (t) => {
  enter(t, { 2: "stale" });
  const reader = "-q ReadCoNLLU files=a.conllu,none.conllu,b.conllu";
  await cli(`${reader} WriteCoNLLU files=1,2,3 WriteCoNLLU path=out`);
  t.same(["1", "2", "3", "out/none.conllu"].map(read), [corpus(2), "", corpus(1), ""]);
  await cli("ReadCoNLLU files=none.conllu,b.conllu,none.conllu WriteCoNLLU files=1,2,3");
  t.same(["1", "2", "3"].map(read), ["", corpus(1), ""]);
  for (const files of ["1,2", "1,2,3,4"]) await refuses(t, `${reader} WriteCoNLLU files=${files}`, /are 3 inputs/);
  const { stderr } = await cli("ReadCoNLLU files=a.conllu,b.conllu max_docs=1 WriteCoNLLU files=4,5");
  t.match(stderr, /^Warning: 5: no input was read for it/);
});

t.test("a zip gets a member for each input, or the members that are named", async (t) => {
  enter(t, { "in.zip": zip({ "blind/c.conllu.gz": gzipSync(corpus(3)) }), deep: { "a.conllu": corpus(1) } });
  const reader = "ReadCoNLLU files=a.conllu,in.zip";
  await cli(`${reader} WriteCoNLLU files=new/1.zip WriteCoNLLU path=2.zip`);
  t.same(await unzip("new/1.zip"), { "a.conllu": corpus(2), "c.conllu": corpus(3) });
  t.same(readFileSync("2.zip"), readFileSync("new/1.zip"));
  await cli(`${reader} WriteJSONL files=2.zip WriteCoNLLU files=2.zip/all/both.conllu`);
  t.same(Object.keys(await unzip("2.zip")).sort(), ["a.jsonl", "all/both.conllu", "c.jsonl"]);
  await cli("--jobs 2 MoveHead WriteCoNLLU files=piped.zip", { input: corpus(3, 2000) });
  t.same(await unzip("piped.zip"), { "piped.conllu": corpus(3, 2000) });
  await cli("ReadCoNLLU files=a.conllu WriteJSONL path=each/*.zip");
  t.same(Object.keys(await unzip("each/a.zip")), ["a.jsonl"]);
  for (const name of ["a.xz", "a.tar.gz"])
    await refuses(t, `WriteCoNLLU files=${name}`, /only .gz and .zip are packed/);
  await refuses(t, "WriteCoNLLU files=folder/", /names a folder/);
  await refuses(t, `${reader} WriteCoNLLU files=2.zip/more.conllu`, /^2.zip: .*would lose/);
  await refuses(t, `${reader} WriteCoNLLU files=3.zip/../x`, /does not name a file inside the zip/);
  await refuses(t, "ReadCoNLLU files=a.conllu,deep WriteCoNLLU files=3.zip", /^3.zip\/a.conllu: .*already/);
});

t.test("a writer of folders is guarded too, and writes zips", async (t) => {
  enter(t, { "up.conllu": corpus(1).replace("d1", "../up"), "d1.txt": corpus(1) });
  const WritePairs = defineFolderWriter({
    name: "WritePairs",
    description: "",
    parameters: {},
    open: () => ({ files: ({ id }) => [[`${id}.txt`, id]], footer: () => [["index", ["a", "b"]]] }),
  });
  const write = (files, options) => pipeline(ReadCoNLLU({ files }), WritePairs(options));
  await write("a.conllu", { files: "out" });
  t.same(readdirSync("out"), ["d1.txt", "d2.txt", "index"]);
  await write("b.conllu", { files: "out.zip" });
  t.same(await unzip("out.zip"), { "d1.txt": "d1", index: "ab" });
  await t.rejects(write("up.conllu", { files: "out" }), /leads out of out/);
  await t.rejects(write("d1.txt", { files: "." }), /would overwrite it/);
  await t.rejects(write("d1.txt", { files: ".", overwrite: true }), /not the writer of this file's format/);
  t.equal(read("d1.txt"), corpus(1));
});

t.test("the rejects of an earlier run are called stale", async (t) => {
  enter(t);
  writeFileSync("out.rejects.conllu", corpus(1));
  t.match(await cli("ReadCoNLLU files=a.conllu WriteCoNLLU files=out"), { stderr: /out.rejects.conllu: it is stale/ });
  t.match(await cli("ReadCoNLLU files=out.rejects.conllu WriteCoNLLU files=out"), { status: 0, stderr: /^$/ });
});
