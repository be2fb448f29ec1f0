import Papa from "papaparse";
import t from "tap";
import { WriteTable } from "../dist/blocks/all.js";
import { parseCast } from "../dist/src/people/cast-file/read.js";
import { cli, spawnCli } from "./support/cli.js";
import { linked, typed, written } from "./support/linking.js";

/** Some columns of a table, with a line for each row. */
async function cells(documents, options, columns) {
  const { data } = Papa.parse((await written(WriteTable, options, await documents)).trim(), { header: true });
  return data.map((row) =>
    columns
      .split(" ")
      .map((column) => row[column])
      .join("|"),
  );
}

const STORY = JSON.stringify({
  doc_key: "=d",
  sentences: ['" I owe -2 , " said Ann .'.split(" "), "Bob thanked her .".split(" ")],
  clusters: [
    [
      [1, 1],
      [7, 7],
      [11, 11],
    ],
    [[3, 3]],
    [[9, 9]],
  ],
});
const table = async (options) => (await cli(`-q ReadJSONL WriteTable ${options}`, { input: STORY })).stdout.split("\n");
const withoutIds = (lines, delimiter = ",") =>
  lines.slice(1, -1).map((line) => line.split(delimiter).slice(2).join(delimiter));

t.test("tables have a row for each entity, mention or quotation, and keep formulas as text", async (t) => {
  const entities = await table("");
  t.equal(
    entities[0],
    "document,entity,name,type,kind,aliases,pronouns,mentions,quotations,sentence,paragraph,chapter,chapter_title,chapters,alias_probabilities",
  );
  t.match(entities[1], /^"'=d",/);
  t.strictSame(withoutIds(entities), [
    "Ann,,name,,I; her,3,1,1,1,,,1,",
    `"'-2",,description,,,1,0,1,1,,,1,`,
    "Bob,,name,,,1,0,2,1,,,1,",
  ]);
  t.strictSame(withoutIds(await table("rows=mentions min_mentions=2 format=tsv"), "\t"), [
    "Ann\t\tpronoun\tI\t\tAnn\t1\t1\t2\t3\t\t",
    "Ann\t\tname\tAnn\t\t\t1\t1\t20\t23\t\t",
    "Ann\t\tpronoun\ther\t\t\t2\t1\t38\t41\t\t",
  ]);
  t.strictSame(withoutIds(await table("rows=quotations")), ['Ann,,""" I owe -2 , """,1,1,0,14,,,,']);
  t.equal((await table("kinds=name bom=1")).join().match(/^\ufeff|,name,,/g).length, 3);
});

t.test("the characters scenario lists a story's cast, the most mentioned first", async (t) => {
  const input =
    'Tom waited in Paris. "I am late," said Anna Berg. "I lost my ticket."\n\n"You always do," said Tom.\n\nAnna laughed, and she sat down. Paris was cold.';
  const { stdout } = await cli("-q run characters", { input });
  const rows = stdout
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").slice(2, 6).join());
  t.match(rows, [/^Anna.*,person,name,Anna/, "Tom,person,name,"]);
  t.equal(rows.length, 2);
});

const BOOK = `A story about [Ida]1.

Chapter 1

[Ida]1 met [Tom]2.

Chapter 2

"[You]3 are late, [Ned]3," said [Ida]1.`;

t.test("rows give their chapter", async (t) => {
  t.strictSame(await cells([typed(BOOK)], {}, "name chapter chapter_title chapters"), [
    "Ida|||2",
    "Tom|1|Chapter 1|1",
    "Ned|2|Chapter 2|1",
  ]);
  t.equal((await cells([typed(BOOK)], { rows: "mentions" }, "chapter")).join(), ",1,1,2,2,2");
  t.strictSame(await cells([typed(BOOK)], { rows: "quotations" }, "speaker addressee chapter"), ["Ida|Ned|2"]);
});

t.test("a file of one chapter has the number in its heading", async (t) => {
  const files = ["Chapter 14", "CHAPTER XIX. The Ball"].map((heading) => typed(`${heading}\n\n[Ida]1 sang.`));
  t.strictSame(await cells(files, {}, "chapter"), ["14", "19"]);
});

t.test("a cast lists individuals, and not groups or descriptions", async (t) => {
  const text = `[^Ida and Tom]1 left, and [you]1 know it. [The Bergs]2 stayed. [Our girls{NOUN}]3 sang. [They]4 ate.
[Jones]5 and [the Duchess]6 came, and [we]7 saw [Ned]7.`;
  t.strictSame(await cells([typed(text)], { kinds: ["name"], groups: false }, "name"), ["Jones", "the Duchess", "Ned"]);
});

const CHAPTERS = [
  "[Ida Berg]1@1.0 met [Tom]2@1.0. [Ida]1@0.9 smiled, and so did [Ida Berg]1@1.0.",
  "[Ida Berg]1@1.0 woke. [Ida]1@0.7 rose, and [she]1@1.0 saw [Ned]2@1.0.",
  "[Miss Berg]1@1.0 wrote to [Tom]2@1.0.",
];
const chapters = () => linked(CHAPTERS.map((text, at) => typed(text, `c${at + 1}`)));

t.test("merged rows sum up the documents, say how sure each alias is, and serve as a cast", async (t) => {
  const options = { merge: true, min_mentions: 2, sort: "mentions" };
  t.strictSame(await cells(chapters(), options, "document entity name aliases alias_probabilities mentions chapters"), [
    "c1|n1|Ida Berg|Ida; Miss Berg|0.80; ?|7|3",
    "c1|n2|Tom|||2|2",
  ]);
  t.strictSame(parseCast(await written(WriteTable, options, await chapters())), [
    ["Ida Berg", "Ida", "Miss Berg"],
    ["Tom"],
  ]);
  t.equal((await cells(chapters(), {}, "entity")).join(), "n1,n2,n1,n3,n1,n2");
});

t.test("one chapter's confusion of two people does not join them in the next run", async (t) => {
  const texts = ["[Tom]1 met [Ned]2.", "[Ned]1 sang.", "[Tom]1 left. [Tom]1 ran, and [Ned]1 fell."];
  const table = await written(WriteTable, { merge: true }, await linked(texts.map((text) => typed(text, "#1"))));
  t.strictSame(parseCast(table), [["Tom"], ["Ned"]]);
});

t.test("the aliases of a cast stay in the table, whatever the model takes them for", async (t) => {
  const documents = ["[Tom Reed]1 sang.", "[The skipper{NOUN}]1 slept."].map((text) => typed(text));
  for (const document of documents) document.cast = [{ names: ["Tom Reed", "Skipper", "Tommy"] }];
  t.strictSame(await cells(linked(documents), { merge: true }, "name aliases alias_probabilities mentions"), [
    "Tom Reed|Skipper; Tommy|1.00; 1.00|2",
  ]);
});

const SCENES = [
  `[Tom]1 saw [Ida]2 in [Oslo]9, and [he]1 waved to [the crowd{NOUN}]3.

"[You]2 are late, [Ida]2," said [Tom]1.`,
  `[Ida]1 thought of [Tom]2 and of [Ned]3.`,
];
const scenes = () => linked(SCENES.map((text) => typed(text, undefined, { 9: "place" })));

t.test("pairs are the edges between characters, by paragraphs and by speech", async (t) => {
  const lines = (await written(WriteTable, { rows: "pairs", min_mentions: 2 }, await scenes())).split("\n");
  t.strictSame(lines, [
    "Source,Target,Type,Weight,Kind",
    "Tom,Ida,Undirected,3,paragraphs",
    "Tom,Ida,Directed,1,speech",
    "",
  ]);
  t.strictSame(await cells(scenes(), { rows: "pairs", ties: ["speech"] }, "Kind"), ["speech"]);
  t.match(await cells(scenes(), { rows: "pairs", types: ["person", "place"] }, "Source Target"), [
    "Tom|Ida",
    "Tom|Oslo",
  ]);
});

t.test("namesakes are two nodes, and a name stays text", async (t) => {
  const [document] = await linked([typed("[Tom]1 met [Tom]2, and [he]1 left.")]);
  t.strictSame(await cells([document], { rows: "pairs" }, "Source Target"), ["Tom|Tom (2)"]);
  document.entities[0].identity.name = "=1+1";
  t.strictSame(await cells([document], { rows: "pairs" }, "Source Target"), ["'=1+1|Tom"]);
});

t.test("a folder has one cast, with jobs or without, and the edited table rules the next run", async (t) => {
  const folder = t.testdir({
    book: {
      "1.txt": 'Anna Berg opened the shop. She was tired.\n\n"You are late," said Mr. Reed. He frowned.',
      "2.txt": "Mr. Reed counted the money. He sighed.\n\nAnna went home, and she slept.",
      "3.txt": "Bunny walked to the station. She bought a ticket.",
    },
    "cast.csv":
      "document,entity,name,aliases,chapter_title,alias_probabilities\n1,n1,Anna B.,Anna Berg; Anna; Bunny,Prologue,0.9; ?\n",
  });
  const run = ["-q", "--threads", "1", "run", "characters", `input=${folder}/book`];
  const summary = ({ stdout }) =>
    Papa.parse(stdout.trim(), { header: true }).data.map((row) => `${row.name} ${row.chapters}`);
  const plain = await cli(run);
  t.strictSame(summary(plain).sort(), ["Anna Berg 2", "Bunny 1", "Mr. Reed 2"]);
  const guided = await spawnCli(["--jobs", "1", ...run, `cast=${folder}/cast.csv`]);
  t.strictSame(summary(guided), ["Anna B. 3", "Mr. Reed 2"]);
});
