import t from "tap";
import { cli } from "./support/cli.js";

const lineOf = (object) => `${JSON.stringify(object)}\n`;
const run = async (blocks, object) => {
  const { stdout, stderr } = await cli(blocks, { input: lineOf(object) });
  return { line: JSON.parse(stdout), stderr };
};
const fromText = (writer, object) => run(`ReadText format=jsonl Tokenize language=en ${writer}`, object);

t.test("a user's field keeps its name and its value, and ours makes way", async (t) => {
  const own = { start: "May", index: 9, edits: 3, headings: 0, language: "Scots", entities: ["x"], format: "html" };
  const record = { id: "r", text: "The tide turned.", offsets: "code-points", sentences: 1, ...own };
  for (const [writer, ours] of [
    ["WriteChunks", { udcoref_start: 0, end: 16, udcoref_index: 0, udcoref_edits: [] }],
    ["WriteResolved edits=1", { udcoref_edits: [] }],
    ["WriteJSON", { udcoref_language: "en", udcoref_entities: [], udcoref_format: null, udcoref_offsets: null }],
  ]) {
    const { line, stderr } = await fromText(writer, record);
    t.hasStrict(line, { ...record, ...ours }, writer);
    t.match(stderr, /a field "\w+" of its own. It is kept, and ours is "udcoref_\w+"/);
  }
  const { line } = await fromText("WriteJSON", record);
  t.strictSame((await run("ReadJSON WriteJSON", line)).line, line, "and such a line is read back");
});

t.test("a field that says what ours does, or an earlier answer, stands once", async (t) => {
  const first = await fromText("WriteJSON", { id: "r", text: "The tide turned.", language: "en" });
  const second = await fromText("WriteJSON", { ...first.line, text: "It ebbed." });
  t.notMatch(JSON.stringify([first, second]), /udcoref_/);
  t.strictSame(second.line.sentences, [{ start: 0, end: 9 }]);
});

t.test("ReadJSON carries a field that only shares a name with ours", async (t) => {
  const own = { language: "en-GB", format: "pdf", mentions: 12, paragraphs: ["Tide."] };
  t.hasStrict((await run("ReadJSON WriteJSON", { text: "Tide.", entities: [], ...own })).line, own);
});

t.test("offsets=code-points gives offsets that Python can slice by, and they are read back", async (t) => {
  const text = "🌊🌊 Ann rowed. 𝒜 wave hit her boat.";
  const at = (words) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length, text: words });
  const record = { text, language: "en", entities: [{ mentions: [at("Ann"), at("her")] }] };
  const slice = (string, { start, end }) => [...string].slice(start, end).join("");

  const { line } = await run("ReadJSON WriteJSON offsets=code-points", record);
  const [{ mentions }] = line.entities;
  t.strictSame(
    [...mentions, mentions[1].head, ...line.paragraphs].map((part) => slice(text, part)),
    ["Ann", "her", "her", text],
  );
  for (const mention of mentions) mention.text = undefined;
  t.strictSame((await run("ReadJSON WriteJSON", line)).line, (await run("ReadJSON WriteJSON", record)).line);

  for (const writer of ["WriteResolved edits=1", "WriteChunks"]) {
    const { line } = await run(`ReadJSON ${writer} offsets=code-points`, record);
    t.strictSame([slice(text, line.edits[0].from), slice(line.text, line.edits[0].to)], ["her", "Ann's"], writer);
  }
  const table = await cli("ReadJSON WriteTable rows=mentions offsets=code-points", { input: lineOf(record) });
  t.match(table.stdout, /,Ann,.*,3,6,,\n/);
});
