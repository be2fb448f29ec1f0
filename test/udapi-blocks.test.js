import fc from "fast-check";
import t from "tap";
import { fixed } from "../dist/src/core/decimal.js";
import { fixInterleaved } from "../dist/src/corpus/edit/spans.js";
import { cli } from "./support/cli.js";
import { conllu, documents, HEADER } from "./support/corpora.js";

const doc = (...sentences) => conllu("# newdoc", HEADER, ...sentences);

async function edits(t, line, input, expected, message) {
  t.equal((await cli(`-s ${line}`, { input })).stdout, expected, message);
}

const run = async (line, input) => (await cli(line, { input })).stdout;

t.test("MoveHead takes the highest node", async (t) => {
  const cat = (head) => doc(`the/3/Entity=(e1--${head} old/3 cat/0/Entity=e1)`);
  await edits(t, "MoveHead", cat(1), cat(3), "of a subtree");
  const gappy = (head) => doc(`a/3/Entity=(e1--${head} b/0/Entity=e1) c/2`);
  await edits(t, "MoveHead", gappy(1), gappy(2), "through a word outside the mention");
  const zero = (head) => doc(`old/0/Entity=(e1--${head}/1.1:amod ~_//Entity=e1)/0:root`);
  await edits(t, "MoveHead", zero(1), zero(2), "by the enhanced graph");
  const sisters = (head) => doc(`a/3/Entity=(e1--${head} b/3/Entity=e1) c/0`);
  await edits(t, "MoveHead", sisters(2), sisters(2), "or the present one among equals");
  await edits(t, "MoveHead keep_head_if_possible=False", sisters(2), sisters(1), "or the first of them");
});

t.test("MergeSameSpan keeps the id that sorts first, and drops links to what vanished", async (t) => {
  const input = doc("a/0/Entity=(e2--1)(e10--1) b/1/Bridge=e2<e3|Entity=(e3--1)");
  await edits(t, "MergeSameSpan", input, doc("a/0/Entity=(e10--1) b/1/Entity=(e3--1)"));
  await edits(t, "MergeSameSpan same_entity_only=1", input, input);
});

t.test("FixInterleaved joins mentions of an entity that cross or interleave", async (t) => {
  await edits(
    t,
    "FixInterleaved",
    doc("a/0/Entity=(e1--1 b/1/Entity=e1)(e1--2 c/1/Entity=e1)"),
    doc("a/0/Entity=(e1--1 b/1 c/1/Entity=e1)"),
  );
  const woven = doc("a/0/Entity=(e1[1/2]--1) b/1/Entity=(e1--1 c/1/Entity=e1) d/1/Entity=(e1[2/2]--1)");
  await edits(t, "FixInterleaved", woven, doc("a/0/Entity=(e1--1 b/1 c/1 d/1/Entity=e1)"));
  await edits(t, "FixInterleaved crossing_only=1", woven, woven);
  await edits(t, "FixInterleaved both_discontinuous=1", woven, woven);
});

t.test("after FixInterleaved any two mentions nest or lie apart", async (t) => {
  const property = fc.property(documents(), (document) => {
    fixInterleaved(document, { same_entity_only: false, nested_same_subspan: true });
    const holds = (a, b) => b.nodes.every((node) => a.nodes.includes(node));
    const precedes = (a, b) => a.sentence !== b.sentence || a.last.index < b.first.index;
    const { mentions } = document;
    return mentions.every((a) => mentions.every((b) => holds(a, b) || holds(b, a) || precedes(a, b) || precedes(b, a)));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 6, numRuns: 300 }));
});

const linked = (a, b, c) =>
  doc(
    `a/0/Entity=(${a}--1) b/1/Bridge=${a}<${b}:part|Entity=(${b}--1) c/1/Entity=(${c}--1)|SplitAnte=${a}<${c},${b}<${c}`,
  );

t.test("renaming runs on through documents, and links follow", async (t) => {
  const input = linked("z", "y", "x").repeat(2);
  await edits(t, "IndexClusters", input, linked("e1", "e2", "e3") + linked("e4", "e5", "e6"));
  await edits(t, "IndexClusters start=0 prefix=c", input, linked("c0", "c1", "c2") + linked("c3", "c4", "c5"));
  const unique = linked("d1.z", "d1.y", "d1.x") + linked("d2.z", "d2.y", "d2.x");
  await edits(t, "FixEntityAcrossNewdoc", input, unique);
  await edits(t, "FixEntityAcrossNewdoc", input.replaceAll("eid", "GRP"), unique, "and GRP becomes eid");
  t.match(await cli("IndexClusters prefix=a-", { input }), { status: 2, stderr: /prefix=a-/ });
});

t.test("Delete removes coreference, empty nodes and MISC", async (t) => {
  const input = doc(
    "a/0/Entity=(e1--2|Gloss=x|SpaceAfter=No/0:root ~_//Entity=(e2--1)e1)/1:conj b/1/Functor=1.1:ACT/1.1:obj",
  );
  await edits(t, "Delete", input, doc("a/0/Gloss=x|SpaceAfter=No/0:root ~_///1:conj b/1/Functor=1.1:ACT/1.1:obj"));
  await edits(t, "Delete misc=1 empty=1", input, doc("a/0/SpaceAfter=No/0:root b/1//1:conj"));
  await edits(t, "Delete coref=0 empty=1", input, doc("a/0/Entity=(e1--1)|Gloss=x|SpaceAfter=No/0:root b/1//1:conj"));
});

t.test("RemoveMisc removes attributes, numbered ones too", async (t) => {
  const input = doc("a/0/Note[2]=x|Entity=(e1--1)|Notes|Note b/1/Z|A");
  await edits(t, "RemoveMisc attrnames=Note,Other", input, doc("a/0/Entity=(e1--1)|Notes b/1/Z|A"));
  await edits(t, "RemoveMisc attrnames=Entity,Note", input, doc("a/0/Notes b/1/Z|A"));
});

t.test("SingleParent keeps the highest parent of an empty node", async (t) => {
  await edits(t, "SingleParent", conllu("a/2 b/0 ~_///1:obj|2:nsubj"), conllu("a/2 b/0 ~_///2:nsubj"));
});

const pets = doc("Her/2/Entity=(e1--2(e2--1) cat/3/Entity=e1) left/0", "# newpar", "It/2/Entity=(e1--1) ran/0 ~_");

t.test("Wc counts", async (t) => {
  t.equal(
    await run("Wc", pets),
    "       2 trees\n       5 words\n       1 empty nodes\n       1 documents\n       1 paragraphs\n",
  );
  t.equal(await run("Wc tsv=1", `1-2\tdu${"\t_".repeat(8)}\n${conllu("de le chat")}`), "1\t3\t2\t1\t0\t1\t0\n");
});

t.test("Stats describes entities and mentions", async (t) => {
  const text = await run("Stats report_basics=1 report_entity_range=1", pets);
  const figures = Object.fromEntries(
    text
      .trim()
      .split("\n")
      .map((line) => line.trim().split(/ = +/)),
  );
  t.has(figures, {
    words: "5",
    entities: "2",
    avg_entity: "1.5",
    mentions_per1k: "600",
    m_len_1: "66.7",
    nontreelet: "0.0",
  });
  t.same(
    [0.25, 0.75, 0.15, 0.251].map((value) => fixed(value, 1)),
    ["0.2", "0.8", "0.1", "0.3"],
    "and rounds as Python does",
  );
});

t.test("Stats makes LaTeX tables whose rows fit their columns", async (t) => {
  const input = pets.replace("newdoc", "newdoc id = a_%").repeat(3);
  const text = await run("Stats style=tex-doc per_doc=1 max_rows_per_page=2 highlight_docnames=^a", input);
  const rows = text.split("\n").filter((line) => line.startsWith("\\NEW a\\_\\%"));
  const columns = [...text.matchAll(/tabular\}\{([lr]+)\}/g)].map(([, letters]) => letters.length);
  t.same(
    rows.map((row) => row.split("&").length),
    [columns[0], columns[0], columns[1]],
  );
  t.match(text, /^\\documentclass[\s\S]*\\end\{document\}\n$/);
});

t.test("PrintMentions draws the mentions that fit", async (t) => {
  const lines = [
    "# Mention = Her cat",
    '# 1 other forms: "It"(1)',
    "# sent_id = 1",
    "# text = Her cat left",
    "─┮",
    " │   ╭─╼ **Her**",
    " │ ╭─┶ **cat**",
    " ╰─┶ left",
    "",
    "######## Total matching/all mentions = 1 / 3\n",
  ];
  t.equal(await run("PrintMentions oneword=0 color=0 attributes=form print_doc_meta=0", pets), lines.join("\n"));
  t.equal((await run("PrintMentions max_trees=2", pets)).match(/# Mention/g).length, 2);
  t.notMatch(await run("PrintMentions html=1", pets.replace("cat", "<b>")), "<b>", "and text stays text in HTML");
});

t.test("Eval runs JavaScript on each kind of object", async (t) => {
  const line = [
    "Eval",
    "start=self.seen = []",
    "doc=self.seen.push(doc.wordCount)",
    "node=count_$.deprel += 1",
    "coref_entity=self.seen.push(this.id)",
    "coref_mention=self.seen.push(mention.head.form)",
    "end=print(...self.seen); pp(self.count)",
  ];
  t.equal(await run(line, pets), "5 e1 cat It e2 Her\n{ dep: 5 }\n");
});

t.test("what Eval changes is written", async (t) => {
  const renamed = await run(["-s", "Eval", "coref_entity=entity.id = entity.id.toUpperCase()"], linked("a", "b", "c"));
  t.equal(renamed, linked("A", "B", "C"));
  t.equal(await run(["-s", "Eval", "doc=doc.sentences.pop()"], pets), pets.slice(0, pets.indexOf("# newpar")));
});

t.test("Eval's mistakes are named, and never reach a file", async (t) => {
  const fail = (code) => cli(["-s", "Eval", code], { input: pets });
  t.match(await cli("Eval parallel=1 end=1"), { status: 2, stderr: /end= cannot run/ });
  t.match(await fail("node=if node.form: pass"), { status: 2, stderr: /node= is not JavaScript/ });
  t.match(await fail("node=node.parent.parent.form"), { status: 1, stderr: /<stdin>:4: Eval's node= failed/ });
  t.match(await fail('node=node.form = "a\\tb"'), { status: 1, stderr: /cannot hold a tab/ });
  t.match(await fail("coref_mention=mention.head = tree.words.at(-1)"), {
    status: 1,
    stderr: /broken a mention of e1/,
  });
});

t.test("Stats separates the cells of a LaTeX row as Udapi does", async (t) => {
  t.notMatch(await run("Stats style=tex", pets), /&\S/);
});

t.test("Wc counts a paragraph whose comment ends in spaces", async (t) => {
  const { stdout } = await cli("-q Wc", { input: `# newpar  \n1\tHi${"\t_".repeat(8)}\n\n` });
  t.match(stdout, / 1 paragraphs/);
});
