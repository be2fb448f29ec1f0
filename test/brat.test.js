import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { cli } from "./support/cli.js";
import { conllu, HEADER } from "./support/corpora.js";
import { folderOf, read } from "./support/standoff.js";

const TEXT = "😊 Ann met Bo.\nShe left him.\n";
const ANN = [
  "T1\tperson 2 5\tAnn",
  "T2\tMention 10 12\tBo",
  "T3\tperson 14 17\tShe",
  "T4\tMention 23 26\thim",
  "R1\tCoreference Arg1:T3 Arg2:T1\t",
  "*\tEquiv T2 T4",
  "A1\tSure T1",
  "#1\tAnnotatorNotes T1\tthe heroine",
  "",
].join("\n");
const CHAINS = ["Ann + She", "Bo + him"];

const brat = (t, text, ann, more = "") => read(`ReadBrat files=${folderOf(t, { "a.txt": text, "a.ann": ann })}${more}`);

t.test("spans, relations and equivalences are read, with offsets in code points", async (t) => {
  const { chains, documents, stderr } = await brat(t, TEXT, ANN);
  t.same([chains, stderr, documents[0].id], [CHAINS, "", "a"]);
  t.same(
    documents[0].entities.map(({ type }) => type),
    ["person", undefined],
  );
});

t.test("files that were saved in another way give the same", async (t) => {
  const shifted = (by) => ANN.replace(/ (\d+) (\d+)\t/g, (_, start, end) => ` ${by(+start)} ${by(+end)}\t`);
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const afterBreak = shifted((offset) => offset + (offset > 13));
  const ways = {
    "CRLF after annotation": [crlf(TEXT), crlf(ANN)],
    "CRLF before annotation": [crlf(TEXT), afterBreak],
    "LF after annotation": [TEXT, afterBreak],
    "a mark that was not counted": [`\ufeff${TEXT}`, `\ufeff${ANN}`],
    "a mark that was counted, or UTF-16": [`\ufeff${TEXT}`, shifted((offset) => offset + 1)],
    "spaces and blank lines": [TEXT, `\n${ANN.replaceAll("\t", "  ").replaceAll("\n", " \n\n")}`],
    "links before spans": [TEXT, ANN.split("\n").reverse().join("\n")],
  };
  for (const [name, files] of Object.entries(ways)) t.same((await brat(t, ...files)).chains, CHAINS, name);
});

t.test("accents that were decomposed later do not shift the offsets", async (t) => {
  t.same((await brat(t, "Zoë, René".normalize("NFD"), "T1\tMention 5 9\tRené")).chains, ["René"]);
});

t.test("a pattern that names both files of a document gives it once", async (t) => {
  const { documents } = await read(`ReadBrat files=${folderOf(t, { "a.txt": TEXT, "a.ann": ANN })}/*`);
  t.equal(documents.length, 1);
});

t.test("no mention is lost to the tokenizer", async (t) => {
  const spans = ["0 4\tBook", "17 20\tAnn", "23 32\tfox. Then", "0 8;17 20\tBookshop Ann", "33 33\t"];
  const ann = spans.map((span, at) => `T${at + 1}\tMention ${span}\n`).join("");
  const { chains, stderr, stdout } = await brat(t, "Bookshop, meet:  Ann's fox. Then ran.", ann);
  t.same(chains, ["Book shop Ann", "Book", "Ann", "fox . Then", "_"]);
  t.match(stderr, /a.ann:1: the mention "Book" starts or ends inside a word/);
  t.match(stdout, /\d-\d\tAnn's/, "a contraction stays one token");
});

t.test("only the relations that mean coreference join", async (t) => {
  const ann = `${ANN}R2\tLoves Arg1:T1 Arg2:T2\nT5\tMeet 6 9\tmet\nE1\tMeet:T5 Agent:T1\n`;
  t.match(await brat(t, TEXT, ann), { chains: CHAINS, stderr: /a.ann:9: relations named "Loves" are left out/ });
  t.same((await brat(t, TEXT, ann, " relations=loves")).chains, ["Ann + Bo", "She", "him"]);
});

t.test("a fault has its line, and lenient=1 gets past it", async (t) => {
  const faults = {
    "T5\tMention 6 9\tleft": /the offsets 6–9 hold "met", not "left"/,
    "T5\tMention 90 99\tgone": /the offsets 90–99 are not a span of the text/,
    "T5\tMention 9 6": /the offsets 9–6 are not a span/,
    "T5\tMention six nine": /T5 has no type and offsets/,
    "T5\tMention 5 6": /this mention has no word in it/,
    "T1\tMention 6 9\tmet": /the id T1 was used on line 1/,
    "R2\tCoref Arg1:T1 Arg2:T9": /this link names T9/,
    "R2\tCoref Arg1:T1": /R2 does not link two spans/,
    "Ann is she": /is not a brat annotation/,
  };
  for (const [line, message] of Object.entries(faults)) {
    t.match(await brat(t, TEXT, ANN + line), { status: 1, stderr: new RegExp(`a.ann:9: .*${message.source}`) });
    t.match(await brat(t, TEXT, ANN + line, " lenient=1"), { status: 0, chains: CHAINS, stderr: message });
  }
  t.match(await read(`ReadBrat files=${folderOf(t, { "a.ann": ANN })}`), { status: 1, stderr: /no .txt file/ });
});

t.test("the writer gives brat's own form", async (t) => {
  const folder = folderOf(t, {});
  const mentions = [
    { start: 3, end: 11 },
    { start: 18, end: 21 },
  ];
  const input = JSON.stringify({
    id: "../a",
    text: "😊 the\r\nfox ran.\n\nIt ",
    entities: [{ type: "wild animal", mentions }],
  });
  await cli(`ReadJSON offsets=utf-16 WriteBrat files=${folder}`, { input });
  t.same(readdirSync(folder), ["%2E.%2Fa.ann", "%2E.%2Fa.txt", "annotation.conf"]);
  t.equal(
    readFileSync(join(folder, "%2E.%2Fa.ann"), "utf8"),
    "T1\twild_animal 2 5;7 10\tthe fox\nT2\twild_animal 17 19\tIt\nR1\tCoreference Arg1:T2 Arg2:T1\t\n",
  );
  t.match(readFileSync(join(folder, "annotation.conf"), "utf8"), /^\[entities\]\nMention\nwild_animal\n/);
  t.match(await read(`ReadBrat files=${folder}`), { chains: ["the fox + It"], documents: [{ id: "../a" }] });
});

t.test("the writer replaces neither an input nor another document", async (t) => {
  const folder = folderOf(t, { "a.txt": TEXT, "a.ann": ANN });
  t.equal((await cli(`ReadBrat files=${folder} Delete WriteBrat files=${folder}`)).status > 0, true);
  t.equal(readFileSync(join(folder, "a.ann"), "utf8"), ANN);
  const ids = ["X", ...Array(11).fill("x"), "x~0000002"];
  const input = ids.map((id) => conllu(`# newdoc id = ${id}`, HEADER, "Hello")).join("");
  await cli(`WriteBrat files=${folder}/out`, { input });
  const { documents } = await read(`ReadBrat files=${folder}/out`);
  t.same(documents.map(({ id }) => id).sort(), ids);
});
