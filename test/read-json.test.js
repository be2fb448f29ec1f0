import t from "tap";
import { cli } from "./support/cli.js";
import { chainsOf, read } from "./support/standoff.js";

const text = "Ann met the boy. She left him.";
const CHAINS = ["Ann + She", "the boy + him"];
const PAIRS = [
  [
    [0, 3],
    [17, 20],
  ],
  [
    [8, 15],
    [26, 29],
  ],
];
const mention = ([start, end]) => ({ start, end, text: text.slice(start, end) });
const answer = { id: "a", text, entities: PAIRS.map((pairs) => ({ mentions: pairs.map(mention) })) };
const json = (value, more = "") => read(`ReadJSON${more}`, typeof value === "string" ? value : JSON.stringify(value));

t.test("each shape of JSON with offsets is read", async (t) => {
  const rows = PAIRS.flatMap((pairs, entity) => pairs.map(([start, end]) => ({ entity, start: `${start}`, end })));
  const pretty = JSON.stringify(answer, null, 2);
  const shapes = {
    answer,
    pairs: { text, clusters: PAIRS },
    "a spreadsheet's rows": { text, mentions: rows },
    "entities with one id": { text, entities: rows.map((row) => ({ id: row.entity, mentions: [row, row] })) },
    "as an editor saves it": `\ufeff${pretty.replaceAll("\n", "\r\n")}\r\n`,
    "as a language model gives it": `\`\`\`json\n${pretty}\n\`\`\`\n`,
  };
  for (const [name, shape] of Object.entries(shapes)) t.has(await json(shape), { chains: CHAINS, stderr: "" }, name);
  for (const several of [JSON.stringify([answer, answer], null, 1), `${pretty}\n\n${JSON.stringify(answer)}`]) {
    t.same((await json(several)).documents.map(chainsOf), [CHAINS, CHAINS]);
  }
});

t.test("given sentences, speakers, heads and other fields come through", async (t) => {
  const sentences = [
    { start: 0, end: 7, speaker: "Mia" },
    { start: 8, end: 30 },
  ];
  const mentions = [{ start: 8, end: 15, head: { start: 12, end: 15 }, probability: 0.5 }];
  const input = JSON.stringify({ text, sentences, entities: [{ id: "x", type: "person", mentions }] });
  const { stdout } = await cli("ReadJSON WriteJSON", { input: input.replace("{", '{"row":1234567890123456789,') });
  t.has(JSON.parse(stdout), JSON.parse(input));
  t.match(stdout, '"row":1234567890123456789');
});

t.test("markup that WriteJSON wrote is markup again", async (t) => {
  const input = "<p>The <b>old</b> cat &amp; I</p><p>left</p>";
  const written = await cli("ReadText format=html Tokenize WriteJSON", { input });
  const edited = { ...JSON.parse(written.stdout), entities: [[[3, 21]]] };
  t.same((await json(edited)).chains, ["The old cat"]);
});

t.test("quoted words tell how an emoji was counted, and without them the reader asks", async (t) => {
  const emoji = (mention) => ({ text: "😊😊 Ann ran", entities: [[mention]] });
  for (const start of [3, 5]) t.same((await json(emoji({ start, end: start + 3, text: "Ann" }))).chains, ["Ann"]);
  t.match(await json(emoji([3, 6])), { status: 1, stderr: /offsets=utf-16 or offsets=code-points/ });
  t.same((await json(emoji([3, 6]), " offsets=code-points")).chains, ["Ann"]);
});

t.test("wrong offsets are refused with their line, or moved to the quoted words", async (t) => {
  const input = JSON.stringify(
    { text: "Ann met the boy, and he ran.", entities: [[{ start: 10, end: 12, text: "he" }]] },
    null,
    1,
  );
  t.match(await json(input), { status: 1, stderr: /:5: the offsets 10–12 hold "e ", not "he".*lenient=1/ });
  t.match((await json(input, " lenient=1")).stdout, /^7\the\t.*Entity=/m);
});

t.test("an export of Label Studio is read", async (t) => {
  const region = (pair, id) => ({ id: `r${id}`, type: "labels", value: { ...mention(pair), labels: ["person"] } });
  const relation = (from, to, labels) => ({ type: "relation", from_id: `r${from}`, to_id: `r${to}`, labels });
  const result = [...PAIRS.flat().map(region), relation(1, 0), relation(3, 2, ["coref"]), relation(0, 2, ["knows"])];
  const task = { id: 7, annotations: [{ result }, { was_cancelled: true, result: [] }], data: { story: text } };
  t.match(await json([task]), { chains: CHAINS, documents: [{ id: "7" }], stderr: /"knows" are left out/ });
});

t.test("bad input has its line, cause and remedy", async (t) => {
  const faults = [
    ['{\n"text": "a",\n}', /:3: this is not JSON/],
    ['{"text": "a\nb"}', /:1: a string is still open/],
    ['\n{"text": "a", "entities": [', /:2: a bracket is still open/],
    ['[{"text": "a"},', /a bracket is still open/],
    ["Ann left.", /:1: "Ann left." is not a JSON object/],
    [{ words: "a" }, /no string "text"/],
    [{ text, sentences: [["Ann"]], clusters: [[[0, 0]]] }, /ReadJSONL/],
    [{ text, entities: {} }, /"entities" is not a list/],
    [{ text, entities: [{ start: 0, end: 3 }] }, /no list of "mentions"/],
    [{ text, mentions: [{ start: 0, end: 3 }] }, /has no "entity"/],
    [{ text, entities: [[[-1, 2.5]]] }, /has no offsets/],
    [{ text, entities: [[[0, 99]]] }, /0–99 are not a span/],
    [
      {
        text,
        entities: [
          [
            {
              start: 0,
              end: 7,
              parts: [
                [0, 3],
                [8, 11],
              ],
            },
          ],
        ],
      },
      /"parts" do not run from 0 to 7/,
    ],
    [`{"id": 1234567890123456789, "text": "a"}`, /Put it in quotes/],
  ];
  for (const [input, stderr] of faults) t.match(await json(input), { status: 1, stderr });
  t.match(await json({ text }), { status: 0, stderr: /no document in it has "entities"/ });
});
