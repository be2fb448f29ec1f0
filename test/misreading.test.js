import { Readable } from "node:stream";
import fc from "fast-check";
import t from "tap";
import { Conll2012Parser } from "../dist/src/formats/conll2012/parser.js";
import { Conll2012Writer } from "../dist/src/formats/conll2012/writer.js";
import { JsonlParser } from "../dist/src/formats/jsonl/parser.js";
import { findSources } from "../dist/src/pipeline/files/find-sources.js";
import { cli } from "./support/cli.js";
import { conllu, HEADER } from "./support/corpora.js";
import { corpus, idsIn } from "./support/runs.js";
import { zip } from "./support/zip.js";

const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
const recordsIn = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const wordsOf = ({ sentences }) => sentences.flatMap(({ words }) => words.map(({ form }) => form));
const enclosed = (rows, heading = "(tale); part 000") =>
  `#begin document ${heading}\n${rows.join("\n")}\n\n#end document\n`;
const read2012 = (rows, heading) => new Conll2012Parser().parse(enclosed(rows, heading))[0];

t.test("no word of CoNLL-2012 is taken for an index or a comment, in any layout", async (t) => {
  const layouts = [
    (word) => [word],
    (word) => [word, "NN"],
    (word, at) => [at + 1, word],
    ...["tale", "#tale", "12"].flatMap((name) => [(word, at) => [name, at, word], (word, at) => [name, 0, at, word]]),
  ];
  const words = fc.array(fc.constantFrom("1848", "7", "#rain", "#", "fell", "Mia"), { maxLength: 5 });
  const property = fc.property(words, fc.constantFrom(...layouts), fc.constantFrom("\t", " "), (first, layout, gap) => {
    const forms = [...first, "it", "is", "so", "they", "say"];
    const rows = forms.map((form, at) => [...layout(form, at), at ? "-" : "(1)"].join(gap));
    const document = read2012(["# a comment on 2 lines", "# speaker = -", ...rows]);
    return `${wordsOf(document)}` === `${forms}` && `${document.mentions}` === forms[0];
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 1000 }));
  t.same(wordsOf(read2012(["1\t(1)", "2\t-"])), ["1", "2"]);
  t.same(wordsOf(read2012(["tale 0 0 Mia -", "#tale 0 1 never -", "tale 0 1 sang -"])), ["Mia", "sang"]);
  t.throws(() => read2012(["1 NUM -", "2 NUM -", "go VB -"]), { message: /:4: column 1 .*attributes=/ });
});

t.test("brackets of CoNLL-2012 may be joined by other signs than a bar", async (t) => {
  for (const sign of "_,;") {
    const { mentions } = read2012([`Her (1${sign}(2`, "own -", `cat 2)${sign}1)${sign}(a_3)`]);
    t.same(mentions.map(({ entity }) => entity.id).sort(), ["tale_e1", "tale_e2", "tale_ea_3"]);
  }
});

t.test("a heading of CoNLL-2012 leaves as it came, unless the document is renamed", async (t) => {
  const headings = ["(tale);", "tale", "(tale); part 1", "(my  tale); part 000", "(a_part2); part 000"];
  const input = headings.map((heading) => enclosed(["Mia (1)"], heading)).join("");
  const written = async (line) => (await cli(line, { input })).stdout.match(/(?<=#begin document ).*/g);
  t.same(await written("--jobs 1 ReadCoNLL2012 MoveHead WriteCoNLL2012"), headings);
  t.equal((await written('ReadCoNLL2012 Eval doc=doc.id="new" WriteCoNLL2012'))[0], "(new); part 000");
});

t.test("made-up ids differ from all before them", async (t) => {
  const named = (name) => enclosed(["Mia (1)"], name);
  t.chdir(t.testdir({ 1: "Mia (1)\n", 2: "Leo (1)\n", 3: ["(d1)", "(a-b)", "(ab)", "(ab)"].map(named).join("") }));
  const ids = (await cli("-s ReadCoNLL2012 files=1,2,3")).stdout.match(/Entity=\(.*/g);
  t.equal(new Set(ids).size, 6);
  const input = lines(...["d3", "d4", undefined, undefined].map((id) => ({ id, sentences: [["Mia"]] })));
  t.same((await cli("ReadJSONL WriteJSONL", { input })).stdout.match(/d\d/g), ["d3", "d4", "d5", "d6"]);
  t.same((await cli("ReadJSONL WriteCoNLL2012", { input })).stdout.match(/(?<=\()d\d/g), ["d3", "d4", "d5", "d6"]);
});

t.test("mentions of one entity that share only a word count as crossing in CoNLL-2012", async (t) => {
  const input = lines({
    sentences: [["a", "b", "c"]],
    clusters: [
      [
        [0, 1],
        [1, 2],
        [1, 1],
      ],
    ],
  });
  const { stdout, stderr } = await cli("ReadJSONL WriteCoNLL2012", { input });
  t.same(stdout.match(/(?<=\*\t).*/g), ["(1", "1)|(1)", "-"]);
  t.match(stderr, /crossing mentions/);
});

t.test("any token of JSON Lines keeps its place in every format", async (t) => {
  const tokens = ["Mia", "\n", " ", "", "a\tb|%", "3\u00a0000", " x", "she"];
  const input = lines({
    sentences: [tokens],
    clusters: [
      [
        [0, 0],
        [7, 7],
      ],
    ],
  });
  const columns = (await cli("-s ReadJSONL", { input })).stdout;
  t.match(JSON.parse((await cli("WriteJSONL", { input: columns })).stdout), JSON.parse(input));
  const rows = new Conll2012Writer(() => {}).format(new JsonlParser().parse(input)[0]);
  t.same(
    rows
      .split("\n")
      .slice(1, 9)
      .map((row) => row.split(/\s+/).length),
    Array(8).fill(12),
  );
  t.equal(`${new Conll2012Parser().parse(rows)[0].mentions}`, "Mia,she");
});

t.test("the dialects of JSON Lines are read, or named", async (t) => {
  const sentences = [["Mia", "sang"], [], ["Then", "she", "left"]];
  const convert = (record, more = "") => cli(`ReadJSONL ${more} WriteJSONL`, { input: lines(record, record) });
  t.match(
    await convert({
      sentences,
      mention_clusters: [
        [
          [0, 0, 1],
          [2, 1, 3],
        ],
      ],
    }),
    {
      stdout: '"clusters":[[[0,0],[3,4]]]',
      stderr: /^$/,
    },
  );
  t.match(await convert({ sentences, mention_clusters: [[[0, 1, 3]]] }), {
    status: 1,
    stderr: /the word after its last/,
  });
  for (const key of ["predicted_clusters", "span_clusters"]) {
    const record = { sentences, clusters: [], [key]: [[[1, 1]]] };
    t.match((await convert(record)).stderr, new RegExp(`^Warning: <stdin>:1: .*clusters=${key}.*\n$`));
    t.match(await convert(record, `clusters=${key}`), { stdout: "[[[1,1]]]", stderr: /^$/ });
  }
  for (const record of [
    { sentences: [["<s>", "▁Mi", "a", "</s>"]] },
    { sentences: [["Mi", "##a"]], subtoken_map: [0, 0] },
  ]) {
    t.match(await convert(record), { status: 1, stderr: /:1: .*subwords/ });
  }
  const input = '{"doc_key": 98765432109876543210, "sentences": [["a"]]}';
  t.match(await cli("ReadJSONL", { input }), { status: 1, stderr: /:1: the id .* in quotes/ });
});

t.test("a document without words is kept, or named where the format cannot hold it", async (t) => {
  const input = lines({ id: "a", sentences: [] }, { id: "b", sentences: [["Mia"]] });
  const columns = (await cli("ReadJSONL MoveHead WriteCoNLL2012", { input })).stdout;
  const { stdout } = await cli("ReadCoNLL2012 WriteJSONL", { input: columns });
  t.same(
    recordsIn(stdout).map(({ doc_key }) => doc_key),
    ["a", "b"],
  );
  t.match(await cli("-s ReadJSONL", { input }), { status: 0, stderr: /:1: document a has no words/ });
  const two = `# newdoc id = bare\n${corpus(1)}`;
  t.match(await cli("WriteJSONL", { input: two }), {
    stdout: '"doc_key":"d1"',
    stderr: /document bare has no sentences/,
  });
  t.equal((await cli("-s", { input: two })).stdout, two);
});

t.test("folders and zips are searched in any letter case, and odd members are read or named", async (t) => {
  const [one, two] = [corpus(1), corpus(2)];
  t.chdir(
    t.testdir({
      mixed: { "A.CONLLU": one, "b.conllu": two, "b.TXT": "text" },
      "mixed.zip": zip({ "./A.Conllu": one, "from\\windows.conllu": two, "from\\windows.TXT": "text" }),
      "up.zip": zip({ "../a.conllu": one }),
    }),
  );
  for (const files of ["mixed", "mixed.zip"]) {
    t.same(idsIn((await cli(`-s ReadCoNLLU files=${files}`)).stdout), ["d1", "d1", "d2"]);
    const [first, second] = await findSources(files, { extensions: [["ann"], ["conllu"]] }, {});
    t.same([await first.sibling("txt"), await (await second.sibling("txt")).peek()], [undefined, "text"]);
  }
  t.match(await cli("ReadCoNLLU files=up.zip"), { status: 1, stderr: /the member ..\/a.conllu leads out of the zip/ });
});

t.test("a byte order mark overrides the encoding", async (t) => {
  const marked = { "utf-8": Buffer.from("\ufeffMia"), "utf-16le": Buffer.from("\ufeffMia", "utf16le") };
  marked["utf-16be"] = Buffer.from(marked["utf-16le"]).swap16();
  for (const bytes of Object.values(marked)) {
    for (const encoding of [...Object.keys(marked), "windows-1252"]) {
      const [source] = await findSources("-", { encoding }, { stdin: Readable.from([bytes]) });
      t.same([await source.peek(), (await Readable.from(source.text()).toArray()).join("")], ["Mia", "Mia"]);
    }
  }
});

t.test("reports and messages show control characters as symbols, and LaTeX gets names as text", async (t) => {
  const input = conllu("# newdoc id = \x1b[2J", HEADER, "a\x07/0/Entity=(e\x1b-odd-1)").replace(
    "\t_\t_\t_\t_\t",
    "\t_\tX\x9b\t_\t_\t",
  );
  for (const line of [
    "PrintMentions color=0",
    "Stats per_doc=1 selected_upos=all",
    "Validate",
    "Eval doc=throw(doc.id)",
  ]) {
    const { stdout, stderr } = await cli(line, { input });
    t.match(stdout + stderr, "␛", line);
    t.notMatch(stdout + stderr, /(?!\n)\p{Cc}/u);
  }
  const names = corpus(2).replace("d1", "[a]|b").replace("d2", "*c_");
  const { stdout } = await cli("Stats style=tex-table per_doc=1", { input: names });
  t.match(stdout, /^\{\[\}a\]\\textbar\{\}b *&.*\n\{\*\}c\\_ *&/m);
});

t.test("PrintMentions prints no more for a mention as its sentence grows", async (t) => {
  const printed = async (words, more = "") => {
    const input = conllu(HEADER, Array.from({ length: words }, (_, at) => `w/0/Entity=(e${at}--1)`).join(" "));
    return (await cli(`PrintMentions max_trees=1 shuffle=0 color=0 ${more}`, { input })).stdout.split("\n").length;
  };
  t.equal(await printed(1200), await printed(301));
  t.ok((await printed(301, "max_nodes=0")) > 301);
});

t.test("coreference before the last column of CoNLL-2012 gets one warning, whose remedy works", async (t) => {
  const rows = (cells) => cells.map((cell, at) => `tale\t0\t${at}\tMia\t${cell}`);
  const late = enclosed(rows([...new Array(150).fill("-\t_"), "(1\t_", "1)\t_"]));
  const { stderr } = await cli("ReadAny WriteJSONL", { input: late + late });
  t.match(stderr, /^Warning: <stdin>:152: column 5 looks like coreference[^\n]*\n$/);
  const { stdout } = await cli(`${/give (.*)/.exec(stderr)[1]} WriteJSONL`, { input: late });
  t.same(recordsIn(stdout)[0].clusters, [[[150, 151]]]);
  for (const cells of [
    ["(1)\t-", "-\t(2)"],
    ["(ARG0*)\t-", "(NP*\t-"],
  ])
    t.equal((await cli("ReadAny WriteJSONL", { input: enclosed(rows(cells)) })).stderr, "");
});

t.test("coreference under another name in MISC gets one warning, and stays as it is", async (t) => {
  for (const misc of ["entity=(e1-person-1)", "A=1|ENTITY=(e1)", "Coref=(1)", "ClusterId=c1"]) {
    const input = conllu("# newdoc id = tale", HEADER, `Mia/2/${misc} sang/0/${misc}`);
    const { stdout, stderr } = await cli("-s", { input });
    t.match(stderr, /^Warning: <stdin>:\d+: "\w+=" in MISC is not read as coreference[^\n]*\n$/);
    t.equal(stdout, input);
  }
});
