import fc from "fast-check";
import t from "tap";
import { Document } from "../dist/src/core/document.js";
import { Random } from "../dist/src/core/random.js";
import { alignWords } from "../dist/src/corpus/transfer/words.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { cli } from "./support/cli.js";
import { clustersOf, conllu, HEADER, sampleCorpus } from "./support/corpora.js";

async function transfer(t, source, input, name = "source.conllu") {
  const result = await cli(["-s", "Transfer", `from=${t.testdir({ [name]: source })}/${name}`], { input });
  const read = parseConllu(result.stdout);
  return { ...result, read, mentions: read.flatMap(({ mentions }) => mentions.map(String)) };
}

function wordsOf(forms) {
  const sentence = new Document().addSentence();
  return forms.map((form) => sentence.addWord({ form }));
}

t.test("onto the same tokens it restores every byte: heads, gaps, zeros, types and links", async (t) => {
  const source = sampleCorpus(100);
  const { stdout, stderr } = await transfer(t, source, (await cli("-s Delete", { input: source })).stdout);
  t.equal(stdout, source);
  t.match(stderr, /^Transfer placed (\d+) of \1 mentions/);
});

t.test("mentions follow tokens that are split, joined and spelled otherwise", async (t) => {
  const source = conllu(
    HEADER,
    "``//Entity=(e1--3 New York-based//Entity=(e2--1) ''//Entity=e1) Zoe//Entity=(e3--2 's//Entity=e3) -LRB- cat//Entity=(e4--1) -RRB-",
  );
  const { mentions } = await transfer(t, source, conllu("“ New York - based ” Zoë’s ( cat )"));
  t.same(mentions, ["“ New York - based ”", "York - based", "Zoë’s", "cat"]);
});

t.test("the words of multiword tokens and the tokens of raw text find each other", async (t) => {
  const gold = (misc) =>
    `Il parle à/4/${misc[0]} le/5/${misc[1]} chef/0/${misc[2]} de le/8/${misc[3]} port/5/${misc[4]}`;
  const raw = (misc) => `Il parle au//${misc[0]} chef//${misc[1]} du//${misc[2]} port//${misc[3]}`;
  const blank = ["_", "_", "_", "_", "_"];
  const fromGold = conllu(HEADER, gold(["_", "Entity=(e1--2", "_", "Entity=(e2--2", "Entity=e2)e1)"]));
  t.same((await transfer(t, fromGold, conllu(raw(blank)))).mentions, ["au chef du port", "du port"]);
  const fromRaw = conllu(HEADER, raw(["Entity=(e1--2", "Entity=e1)", "_", "Entity=(e2--1)"]));
  t.same((await transfer(t, fromRaw, conllu(gold(blank)))).mentions, ["à le chef", "port"]);
});

t.test("a common word nearby does not mislead the alignment", async (t) => {
  const source = conllu(HEADER, "après la réunion de les//Entity=(e1--2 groupes de l' opposition//Entity=e1) .");
  const { mentions } = await transfer(t, source, conllu("après la réunion des groupes de l'opposition ."));
  t.same(mentions, ["des groupes de l'opposition"]);
});

t.test("a zero goes to the empty node with its parent, wherever that stands", async (t) => {
  const source = conllu(HEADER, "~_//Entity=(e1--1)/1:nsubj came/0 and/3 left/1 ~_//Entity=(e1--1)/3:nsubj");
  const { read, stderr } = await transfer(t, source, conllu("came/0 ~_///1:obj ~_///1:nsubj and/3 left/1"));
  t.same(clustersOf(read[0]), ["0:1.2@1.2"]);
  t.match(stderr, /source.conllu:6: .* of e1 is left out: the target has no such empty node[\s\S]*placed 1 of 2/);
});

t.test("what cannot be placed is reported, and its links go with it", async (t) => {
  const source = conllu(
    HEADER,
    "Da me//Entity=(e1--1) lo//Entity=(e2--1) ahora mismo",
    "Nobody//Entity=(e3--1) wrote this",
    "Dr.//Bridge=e1<e4,e3<e4|Entity=(e4--2 Ruiz//Entity=e4) vino",
  );
  const { mentions, stdout, stderr } = await transfer(t, source, conllu("Dámelo ahora mismo", "Dr.", "Ruiz vino"));
  t.same(mentions, ["Dámelo", "Ruiz"]);
  t.match(stdout, "Bridge=e1<e4|Entity=(e4--1)");
  t.match(stderr, /"lo" of e2 is left out: it falls on the same words as "me"/);
  t.match(stderr, /"Nobody" of e3 is left out: the target lacks its words/);
  t.match(stderr, /"Dr. Ruiz" of e4 is clipped/);
});

t.test("documents pair by id, else by order, and never with another text", async (t) => {
  const line = (doc_key, word) => `${JSON.stringify({ doc_key, sentences: [[word]], clusters: [[[0, 0]]] })}\n`;
  const source = line("b", "second") + line("a", "first") + line("c", "third");
  const target = (a, b) => conllu(`# newdoc id = ${a}`, "first", `# newdoc id = ${b}`, "second");
  const byId = await transfer(t, source, target("a", "b"), "source.jsonl");
  t.same(byId.mentions, ["first", "second"]);
  t.match(byId.stderr, /"c" is left out/);
  const inOrder = line("a", "first") + line("b", "second");
  t.same((await transfer(t, inOrder, target("x", "y"), "source.jsonl")).mentions, ["first", "second"]);
  const other = line("a", "completely-different");
  t.match(await transfer(t, other, target("x", "y"), "source.jsonl"), { status: 1, stderr: /"x" has another text/ });
});

t.test("any two tokenizations of the same characters align exactly", async (t) => {
  const cuts = fc.array(fc.tuple(fc.constantFrom(..."abc"), fc.boolean(), fc.boolean()), {
    minLength: 1,
    maxLength: 40,
  });
  const property = fc.property(cuts, (chars) => {
    const [from, to] = [1, 2].map((side) =>
      chars
        .map((char, at) => (at && char[side] ? " " : "") + char[0])
        .join("")
        .split(" "),
    );
    const owners = to.flatMap((form, at) => [...form].map(() => at));
    return alignWords(wordsOf(from), wordsOf(to)).every(([first, last], at) => {
      const start = from.slice(0, at).join("").length;
      return first === owners[start] && last === owners[start + from[at].length - 1];
    });
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 4 }));
});

t.test("alignment recovers from long gaps in a text with few words, each of them common", async (t) => {
  const random = new Random(5);
  const forms = Array.from({ length: 20_000 }, () => `w${random.below(1 + random.below(60))}x`);
  const isKept = (at) => at % 5000 < 4300 && at % 97 !== 0;
  const places = [...forms.keys()].filter(isKept);
  const covers = alignWords(wordsOf(forms), wordsOf(places.map((at) => forms[at])));
  const right = places.filter((at, place) => covers[at]?.[0] === place).length;
  // Where a word beside a gap equals the one across it, either is right.
  t.ok(right > 0.995 * places.length, `${right} of ${places.length}`);
});

const TREEBANK = conllu(
  "# newdoc id = d",
  "# global.Entity = eid-etype-head-other-minspan-identity",
  "Ann//Entity=(e7-person-1-new-1-Ann_Lee) met Tom//Entity=(e8-person-1-new)",
  "They//Entity=(e9-person-1)|SplitAnte=e7<e9,e8<e9 saw houses//Entity=(e5-place-1--1)",
  "Doors//Bridge=e5<e6:part|Entity=(e6-object-1-acc-1) creaked at her",
);
const corrected = (t, clusters) => {
  const sentences = parseConllu(TREEBANK)[0].sentences.map(({ words }) => words.map(({ form }) => form));
  return transfer(t, JSON.stringify({ sentences, clusters }), TREEBANK, "source.jsonl");
};
const alone = (...words) => words.map((word) => [[word, word]]);
const miscOf = ({ read }) => read[0].sentences.flatMap(({ words }) => words.map(({ misc }) => misc));

t.test("the target keeps the links, types and fields that the source's format lacks", async (t) => {
  const result = await corrected(t, [[...alone(0, 9).flat()], ...alone(2, 3, 5), [[6, 7]]]);
  t.strictSame(miscOf(result), [
    ...["Entity=(e1-person-1-new-1-Ann_Lee)", "_", "Entity=(e2-person-1-new)"],
    ...["Entity=(e3-person-1)|SplitAnte=e1<e3,e2<e3", "_", "Entity=(e4-place-1--1)"],
    ...["Bridge=e4<e5:part|Entity=(e5-object-1-acc", "Entity=e5)", "_", "Entity=(e1-person-1---Ann_Lee)"],
  ]);
  t.notMatch(result.stderr, "Warning");
  t.match(await cli("-q Validate", { input: result.stdout }), { status: 0 });
});

t.test("a link whose end is removed, or joined with the other, is dropped with a warning", async (t) => {
  for (const clusters of [alone(0, 3, 6), [alone(0, 2).flat(), ...alone(3), alone(5, 6).flat()]]) {
    const { stdout, stderr } = await corrected(t, clusters);
    t.notMatch(stdout, /Bridge|SplitAnte/);
    t.match(stderr, /<stdin>:\d+: \w+=e\d<e\d\S* is dropped: .* loses [23] links/);
  }
});

t.test("a source with links of its own replaces those of their kind", async (t) => {
  const source = TREEBANK.replace("e5<e6:part", "e7<e6");
  t.equal((await transfer(t, source, TREEBANK)).stdout, source);
  t.equal((await transfer(t, source.replace("|SplitAnte=e7<e9,e8<e9", ""), TREEBANK)).stdout, source);
});
