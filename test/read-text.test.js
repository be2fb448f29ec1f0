import { join } from "node:path";
import t from "tap";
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

t.test("another format, read as text, earns a warning", async (t) => {
  t.match((await read([], '{"text": "a"}')).stderr, /format=jsonl/);
  t.match((await read([], `1\ta${"\t_".repeat(8)}\n`)).stderr, /ReadCoNLLU/);
});

t.test("a writer asks for Tokenize if it is missing", async (t) => {
  t.match(await cli("ReadText WriteJSON", { input: "Hello" }), { status: 2, stderr: /Put Tokenize/ });
});
