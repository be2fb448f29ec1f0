import { join } from "node:path";
import fc from "fast-check";
import t from "tap";
import { fieldsOf, stringifyWithFields } from "../dist/src/text/sources/fields.js";
import { cli } from "./support/cli.js";

async function read(options, input) {
  const { stdout, ...rest } = await cli(["ReadText", ...options, "Tokenize", "WriteJSON"], { input });
  const answers = stdout.split("\n").filter(Boolean).map(JSON.parse);
  return { ...rest, documents: answers.map(({ id, text }) => [id, text]) };
}

t.test("a file is one document, exactly as written but for a byte order mark", async (t) => {
  t.strictSame((await read([], "\ufeffOne.\r\n\r\nTwo.")).documents, [["stdin", "One.\r\n\r\nTwo."]]);
  t.strictSame((await read([], "")).documents, [["stdin", ""]]);
});

t.test("files give their names to their documents, and no name twice", async (t) => {
  const folder = t.testdir({ a: { "x.txt": "A" }, b: { "x.txt": "B", "y.jsonl": '{"text": "C"}' } });
  const { documents } = await read([`files=${join(folder, "a")},${join(folder, "b")}`]);
  t.strictSame(Object.fromEntries(documents), { x: "A", "x~2": "B", "y-1": "C" });
});

t.test("format=lines names each document by its line, and skips blank ones", async (t) => {
  const { documents } = await read(["format=lines"], "One.\r\n \r\nTwo.");
  t.strictSame(Object.fromEntries(documents), { "stdin-1": "One.", "stdin-3": "Two." });
});

t.test("JSON Lines keep their ids", async (t) => {
  const { documents } = await read(
    ["format=jsonl"],
    '{"id": "a", "text": "x\\ny", "more": 1}\n\n{"id": 0, "text": ""}\n',
  );
  t.strictSame(Object.fromEntries(documents), { a: "x\ny", 0: "" });
});

t.test("a made-up id differs from those before it", async (t) => {
  const { documents } = await read(["format=jsonl"], '{"id": "stdin-2", "text": "a"}\n{"text": "b"}');
  t.strictSame(Object.fromEntries(documents), { "stdin-2": "a", "stdin-2~2": "b" });
});

t.test("the extension, in any case, says whether a file is markup; markup= says it of lines", async (t) => {
  const text = "<b>*A*</b>";
  const folder = t.testdir({ "a.MD": text, "b.htm": text, "c.txt": text });
  const texts = async (line, input) =>
    (await cli(`-s ReadText ${line} Tokenize`, { input })).stdout.match(/(?<=# text = ).*/g);
  t.strictSame(await texts(`files=${folder}`), ["A", "*A*", text]);
  t.strictSame(await texts("format=jsonl markup=html", JSON.stringify({ text })), ["*A*"]);
});

t.test("a JSON line's other fields reach WriteJSON as they were written", async (t) => {
  const input = '{"n": 1234567890123456789, "text": "a", "entities": 1, "meta": {"text": [1.0, "},"]}}';
  const { stdout } = await cli("ReadText format=jsonl Tokenize WriteJSON", { input });
  t.match(stdout, '"n":1234567890123456789,"entities":1,"meta":{"text": [1.0, "},"]}}');
  t.strictSame(JSON.parse(stdout).udcoref_entities, []);
  const same = fc.property(fc.dictionary(fc.string(), fc.jsonValue()), fc.nat(2), (record, indent) => {
    const written = stringifyWithFields({}, fieldsOf(JSON.stringify(record, null, indent), []));
    return !written.includes("\n") && JSON.stringify(JSON.parse(written)) === JSON.stringify(record);
  });
  t.doesNotThrow(() => fc.assert(same, { seed: 1, numRuns: 200 }));
});

t.test("turns come as a list, or as speakers beside lines or texts", async (t) => {
  const speakers = ["Ann", 2];
  const texts = ["I came. I saw,", "and I"];
  const run = (record) => cli("-s ReadText format=jsonl Tokenize", { input: JSON.stringify(record) });
  for (const record of [
    { turns: texts.map((text, i) => ({ text, speaker: speakers[i] })) },
    { text: texts, speakers },
    { text: `${texts.join("\r\n\r\n")}\n`, speakers },
  ])
    t.strictSame((await run(record)).stdout.match(/(?<=# speaker = ).*/g), ["Ann", "Ann", "2"]);
  t.match(await run({ text: "a", speakers }), { status: 0, stderr: /<stdin>:1: "speakers" is not used/ });
  t.match(await run({ text: ["a"], speakers }), { status: 1, stderr: /1 texts and 2 speakers/ });
  t.match(await run({ turns: [{ speaker: "Ann" }] }), { status: 1, stderr: /<stdin>:1: turn 1 has no string "text"/ });
});

t.test("bad input is refused with its place and a remedy", async (t) => {
  const refusals = [
    ["jsonl", '{"text": "a"}\n{"text": ', /<stdin>:2: this is not JSON.*Write one object/],
    ["jsonl", "null", /<stdin>:1: there is no string "text"/],
    ["jsonl", '{"id": 12345678901234567890, "text": "a"}', /Put it in quotes/],
    ["text", Buffer.from("Hello", "utf16le"), /NUL.*encoding=utf-16/],
    ["text", Buffer.from("café au lait", "latin1"), /not text in UTF-8/],
    ["text", "a".repeat(10_000_001), /longer than 10,000,000 characters.*format=lines/],
  ];
  for (const [format, input, stderr] of refusals)
    t.match(await read([`format=${format}`], input), { status: 1, stderr });
});

t.test("a source without a telling name is known by its start, unless a format is given", async (t) => {
  t.strictSame((await read([], '{"text": "a"}')).documents, [["stdin-1", "a"]]);
  t.strictSame((await read(["format=text"], '{"text": "a"}')).documents, [["stdin", '{"text": "a"}']]);
  t.match(await read([], `1\ta${"\t_".repeat(8)}\n`), { status: 1, stderr: /ReadCoNLLU/ });
});

t.test("files without prose give empty answers, and the folder's other files are read", async (t) => {
  const empty = { "a.md": "```\nls\n```", "b.html": "<img src=b.png>", "c.md": "<http://a.org>", "d.vtt": "WEBVTT\n" };
  const folder = t.testdir({ ...empty, "e.txt": "Ida left.", "~$f.docx": "lock", "about.json": "{}" });
  const { status, documents } = await read([`files=${folder}`]);
  t.strictSame([status, documents.map(([id]) => id).join("")], [0, "abcde"]);
});

t.test("a writer asks for Tokenize if it is missing", async (t) => {
  t.match(await cli("ReadText WriteJSON", { input: "Hello" }), { status: 2, stderr: /Put Tokenize/ });
});
