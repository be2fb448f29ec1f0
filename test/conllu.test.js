import fc from "fast-check";
import t from "tap";
import { ConlluParser, parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { cli } from "./support/cli.js";
import { clustersOf, conllu, documents, HEADER } from "./support/corpora.js";

const story = conllu(
  "# newdoc id = tale",
  HEADER,
  "Mia/2/Entity=(e1-person-1) sang/0",
  "Her/2/Entity=(e2-animal-2(e1-person-1) cat/3/Entity=e2) left/0",
);

/** Reads a text, changes each document, and writes them. */
function rewrite(text, change = () => {}) {
  const read = parseConllu(text);
  read.forEach(change);
  return formatConllu(read);
}

function predict(document) {
  document.clearCoreference();
  const { words } = document.sentences[0];
  document.addEntity().addMention(words, words.at(-1));
}

t.test("reads entities with their types, spans and heads", async (t) => {
  const [document] = parseConllu(story, { file: "tale.conllu" });
  t.match(document, { id: "tale", source: { file: "tale.conllu", line: 1 } });
  t.same(clustersOf(document), ["0:1@1 1:1@1", "1:1,2@2"]);
  t.same(
    document.entities.map(({ id, type }) => `${id} ${type}`),
    ["e1 person", "e2 animal"],
  );
});

t.test("a head counts through the parts and the empty nodes of its mention", async (t) => {
  const text = conllu(HEADER, "a/0/Entity=(e1[1/2]--3 ~_//Entity=e1[1/2]) b/1 c/1/Entity=(e1[2/2]--3)");
  t.same(clustersOf(parseConllu(text)[0]), ["0:1,1.1,3@3"]);
});

t.test("whatever is written reads back the same, and is then written the same", async (t) => {
  const property = fc.property(documents(), (document) => {
    const text = formatConllu([document]);
    const [copy] = parseConllu(text);
    return `${clustersOf(copy)}` === `${clustersOf(document)}` && formatConllu([copy]) === text;
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 1000 }));
});

t.test("mentions that brackets would confuse are refused, not written as others", async (t) => {
  const weave = (document) => {
    const [a, b, c, d] = document.sentences[0].words;
    const entity = document.addEntity();
    entity.addMention([a, c]);
    entity.addMention([b, d]);
  };
  t.throws(() => rewrite(conllu("a b c d"), weave), { message: /:1: .* FixInterleaved/ });
});

t.test("a file as editors save it gives the clean file", async (t) => {
  const forms = {
    "a byte order mark": `\ufeff${story}`,
    "two files with byte order marks": story.replace("\n\n", "\n\n\ufeff"),
    CRLF: story.replaceAll("\n", "\r\n"),
    "more blank lines": `\n${story.replaceAll("\n\n", "\n \n\n")}`,
    "no last line feed": story.trimEnd(),
    "tabs at the ends": story.replaceAll("\n", "\t\t\n"),
  };
  for (const [name, text] of Object.entries(forms)) t.equal(rewrite(text), story, name);
});

t.test("brackets keep their spelling until their meaning changes", async (t) => {
  const sentence = (first) => conllu(HEADER, `a/2/${first} b/0/Z|Entity=e1)(e3-)|A c/2/Entity=(e4-x-1-a-b)`);
  const odd = sentence("Z=1|Entity=(e2)(e1-|A=1");
  t.equal(rewrite(odd), odd);
  const moved = rewrite(odd, ({ entities: [{ mentions }] }) => {
    mentions[0].head = mentions[0].last;
  });
  t.equal(moved, sentence("A=1|Entity=(e1--2(e2--1)|Z=1"));
});

t.test("mentions of one entity may differ in type", async (t) => {
  const text = conllu(HEADER, "a/0/Entity=(e1-person-1) b/1/Entity=(e1-animal-1) c/1/Entity=(e1)");
  t.equal(rewrite(text), text);
});

t.test("a type that a block sets is written", async (t) => {
  const typed = rewrite(conllu(HEADER, "a/0/Entity=(e1)"), ({ entities }) =>
    Object.assign(entities[0], { type: "time" }),
  );
  t.equal(typed, conllu(HEADER, "a/0/Entity=(e1-time-1)"));
});

t.test("equal mentions of one entity come in the order in which they open", async (t) => {
  const text = conllu(HEADER, "a/0/Entity=(e1--2(e1--1 b/1/Entity=e1)e1)");
  t.same(
    parseConllu(text)[0].mentions.map(({ head }) => head.form),
    ["b", "a"],
  );
  t.equal(rewrite(text), text);
});

t.test("an empty file gets a warning", async (t) => {
  t.match(await cli("-s Load"), { status: 0, stdout: /^$/, stderr: /<stdin>: there are no sentences/ });
});

t.test("a header gains a head field only when a head needs it, and then throughout", async (t) => {
  const header = "# global.Entity = GRP-entity-infstat";
  const text = conllu(
    "# newdoc",
    header,
    "a/2/Entity=(1-x-new b/0/Entity=1)",
    "# newdoc",
    header,
    "c/0/Entity=(1-y-old)",
  );
  t.equal(rewrite(text), text);
  const wider = "# global.Entity = GRP-entity-head-infstat";
  t.equal(
    (await cli("-s MoveHead", { input: text })).stdout,
    conllu("# newdoc", wider, "a/2/Entity=(1-x-2-new b/0/Entity=1)", "# newdoc", wider, "c/0/Entity=(1-y-1-old)"),
  );
});

t.test("new coreference gets the standard header, and ids that run on", async (t) => {
  const expected = (...second) =>
    conllu("# newdoc", HEADER, "a/2/Entity=(e1--2 b/0/Entity=e1)", "# newdoc", ...second, "c/0/Entity=(e2--1)");
  t.equal(rewrite(conllu("a/2 b/0", "# newdoc", "c/0"), predict), expected());
  const old = "# global.Entity = GRP-infstat";
  const annotated = conllu("# newdoc", old, "a/2/Bridge=2<1|Entity=(1-new) b/0", "# newdoc", old, "c/0/Entity=(1)");
  t.equal(rewrite(annotated, predict), expected(HEADER));
});

t.test("a new id is above those in use", async (t) => {
  const text = rewrite(story, (document) => document.addEntity().addMention([document.sentences[0].words[1]]));
  t.match(text, /sang.*Entity=\(e3--1\)/);
});

t.test("what would end a field is escaped", async (t) => {
  const text = rewrite(story, ({ entities }) => Object.assign(entities[1], { id: "a-b", type: "pet (old|grey)" }));
  t.match(text, "(a%2Db-pet %28old%7Cgrey%29-2");
  t.same(clustersOf(parseConllu(text)[0]), clustersOf(parseConllu(story)[0]));
});

t.test("an id that comes again in a later document is another entity, with one warning", async (t) => {
  const warnings = [];
  const read = parseConllu(story.repeat(3), { file: "f", warn: (message) => warnings.push(message) });
  t.same(
    read.map(({ entities }) => entities.length),
    [2, 2, 2],
  );
  t.match(warnings, [/^f:12: entity e1 also occurs/]);
  t.equal(warnings.length, 1);
});

t.test("malformed input is refused with its line and cause", async (t) => {
  const cases = [
    [story.replace("Entity=e2)", "_"), /:6: mention e2 opens here/],
    [story.replace("(e2-animal-2", ""), /:7: mention e2 closes here/],
    [story.replace("animal-2", "animal-3"), /:6: the head of mention e2 is "3"/],
    [story.replace("Entity=e2)", "Entity=e2"), /:7: Entity="e2" is not a row of brackets/],
    [story.replace(`${HEADER}\n`, ""), /:2: Entity= comes before any header/],
    [conllu(HEADER, "a/0/Entity=(e1[1/2]) b/1"), /:2: .* lacks its part e1\[2\/2\]/],
    [conllu(HEADER, "a/0/Entity=(e1[2/2])"), /:2: part e1\[2\/2\] does not follow/],
    [conllu("a/2 b/3 c/2"), /:2: word 2 is its own ancestor/],
    [conllu("a/0 b/7"), /:2: HEAD is 7, but/],
    [conllu("a/0 b/x"), /:2: HEAD is "x"/],
    [story.replace("\n\n", "\n"), /:5: the word numbers start again/],
    [story.replaceAll("\t", " "), /:3: columns are separated by spaces/],
    [story.slice(0, -12), /:8: this line has \d columns/],
    [`${story}# sent_id = 3\n`, /comments that no sentence follows/],
    ["#begin document (a); part 0\n", /:1: .* ReadCoNLL2012/],
    ['{"sentences": []}\n', /:1: .* ReadJSONL/],
    ["Mia sang.\n", /:1: .* ReadText/],
  ];
  for (const [text, message] of cases) t.throws(() => parseConllu(text), { name: "UdcorefError", message });
});

t.test("lenient=1 drops only the malformed mention, with a warning", async (t) => {
  const input = story.replace("Entity=e2)", "_");
  t.match(await cli("-s Load", { input }), { status: 1, stderr: /lenient=1/ });
  const { stdout, stderr } = await cli("-s ReadCoNLLU lenient=1", { input });
  t.equal(stdout, input.replace("(e2-animal-2", ""));
  t.match(stderr, /<stdin>:6: mention e2/);
  t.equal((await cli("-s corefud.Load strict=0", { input })).stdout, stdout, "as does Udapi's strict=0");
});

t.test("bundles_per_doc cuts documents without changing their text", async (t) => {
  t.match((await cli("ReadCoNLLU bundles_per_doc=1 Wc", { input: story })).stdout, "2 documents");
  t.equal((await cli("-s ReadCoNLLU bundles_per_doc=1", { input: story })).stdout, story);
});

t.test("two files without newdoc stay two documents", async (t) => {
  const dir = t.testdir({ "a.conllu": conllu("a/0"), "b.conllu": conllu("b/0") });
  t.equal((await cli(["-s", "ReadCoNLLU", `files=${dir}`])).stdout, conllu("a/0", "# newdoc", "b/0"));
});

t.test("a document beyond the limit is refused with the remedy", async (t) => {
  const parser = new ConlluParser();
  const comment = `# ${"x".repeat(10_000_000)}`;
  const feed = () => Array.from({ length: 31 }, () => parser.push(comment));
  t.throws(feed, { message: /:30: .* 300,000,000 characters.*bundles_per_doc/ });
});
