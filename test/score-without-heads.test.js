import { join } from "node:path";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { score } from "../dist/src/index.js";
import { matchOf } from "../dist/src/training/evaluation.js";
import { cli } from "./support/cli.js";

const WORDS = ["A", "tall", "baker", "burnt", "her", "bread"];
const conll = (...marks) =>
  `#begin document (d); part 000\n${WORDS.map((word, at) => `d 0 ${at} ${word} ${marks[at] ?? "-"}\n`).join("")}\n#end document\n`;
const jsonl = (...spans) => `${JSON.stringify({ doc_key: "d", sentences: [WORDS], clusters: [spans] })}\n`;
function conllu(header, marks, heads = []) {
  const line = (word, at) =>
    `${at + 1}\t${word}\t_\t_\t_\t_\t${heads[at] ?? "_"}\t_\t_\t${marks[at] ? `Entity=${marks[at]}` : "_"}\n`;
  return `# newdoc id = d\n# global.Entity = ${header}\n# sent_id = 1\n${WORDS.map(line).join("")}\n`;
}
const TREE = [3, 3, 4, 0, 6, 4];
const HEADED = conllu("eid-etype-head", { 0: "(e1--3", 2: "e1)", 4: "(e1--1)" }, TREE);
const UNHEADED = conllu("eid", { 0: "(e1", 2: "e1)", 4: "(e1)" }, TREE);
const brat = (end, text) => ({
  "d.txt": WORDS.join(" "),
  "d.ann": `T1\tMention 0 ${end}\t${text}\nT2\tMention 19 22\ther\nR1\tCoreference Arg1:T2 Arg2:T1\n`,
});

// Each wrong answer has "A" for "A tall baker", which passes if first words are taken for heads.
const folder = t.testdir({
  "key.conll": conll("(1", "-", "1)", "-", "(1)"),
  "wrong.conll": conll("(1)", "-", "-", "-", "(1)"),
  "doubled.conll": conll("(1", "-", "1)", "(2)", "(1)|(2)"),
  "key.jsonl": jsonl([0, 2], [4, 4]),
  "wrong.jsonl": jsonl([0, 0], [4, 4]),
  "key-brat": brat(12, "A tall baker"),
  "wrong-brat": brat(1, "A"),
  "headed.conllu": HEADED,
  "unheaded.conllu": UNHEADED,
  "treeless.conllu": conllu("eid-etype-head", { 0: "(e1--3", 2: "e1)", 4: "(e1--1)" }),
  "wrong.conllu": conllu("eid", { 0: "(e1)", 4: "(e1)" }, TREE),
  keys: { "xx_a.conllu": HEADED, "xx_b.conllu": conllu("eid-etype-head", { 0: "(e1--3", 2: "e1)", 4: "(e1--1)" }) },
  answers: { "xx_a.jsonl": jsonl([1, 2], [4, 4]), "xx_b.jsonl": jsonl([0, 2], [4, 4]) },
});
const at = (name) => join(folder, name);
const mucOf = async (key, response, options) => (await score(at(key), at(response), { warn() {}, ...options })).muc.f1;

t.test("a format without heads is matched exactly, and the report says so", async (t) => {
  for (const ending of [".conll", ".jsonl", "-brat"]) {
    const { stdout, stderr } = await cli(["score", at(`key${ending}`), at(`wrong${ending}`)]);
    t.match(stdout, /using exact match.*muc\nRecall: 0.00/s, ending);
    t.match(stderr, /key.*marks no heads, so mentions are matched exactly/);
    t.match(await score(at(`key${ending}`), at(`key${ending}`), { warn() {} }), { conll: 100, match: "exact" });
  }
});

t.test("Evaluate, the list of errors and the error page match in the same way", async (t) => {
  const read = ["ReadAny", `files=${at("wrong.conll")}`];
  t.match((await cli([...read, "Evaluate", `gold=${at("key.conll")}`])).stdout, /exact match.*muc\nRecall: 0.00/s);
  t.match(await cli(["score", at("key.conll"), at("wrong.conll"), "--errors"]), {
    stdout: /missed/,
    stderr: /exactly/,
  });
  const { stdout } = await cli([...read, "WriteHTML", `gold=${at("key.conll")}`]);
  t.match(stdout, /mark no heads, so this is exact match.*id="missed">1/s);
});

t.test("the gold that a block sets aside still lacks heads", async (t) => {
  const steps = ["ReadAny", `files=${at("key.conll")}`, "Transfer", `from=${at("headed.conllu")}`, "Evaluate"];
  t.match((await cli(steps)).stdout, /exact match.*CoNLL score: 100.00/s);
});

t.test("a response without heads gets them from the key's tree, or else is matched exactly", async (t) => {
  t.equal(await mucOf("treeless.conllu", "key.conll"), 100);
  t.equal(await mucOf("unheaded.conllu", "key.conll"), 100);
  const { stdout } = await cli(["score", at("keys"), at("answers")]);
  t.match(stdout, /xx_a +100.00.*xx_b +100.00.*Matched exactly, for want of heads: xx_b\./s);
});

t.test("CoNLL-U keeps the official scorer's figures, and so does a match that is asked for", async (t) => {
  const official = await cli(["score", at("unheaded.conllu"), at("wrong.conllu")]);
  t.match(official, { stdout: /head match.*CoNLL score: 100.00/s, stderr: /as the official scorer does.*-x/ });
  t.equal(await mucOf("key.conll", "wrong.conll", { match: "head" }), 100);
  t.equal((await cli(["score", at("headed.conllu"), at("headed.conllu")])).stderr, "");
});

t.test("a dev set with trees but no heads is matched exactly", async (t) => {
  t.same(
    [HEADED, UNHEADED].map((text) => matchOf(parseConllu(text))),
    ["head", "exact"],
  );
});

t.test("a doubled mention is blamed on the file that has it", async (t) => {
  const [key, doubled] = [at("key.conll"), at("doubled.conll")];
  const commands = [
    ["score", key, doubled, "-x"],
    ["score", doubled, key, "-x"],
    ["score", at("headed.conllu"), doubled],
    ["ReadAny", `files=${key}`, "Transfer", `from=${doubled}`, "Evaluate", "match=exact"],
  ];
  for (const command of commands) {
    const { stderr } = await cli(command);
    t.same(stderr.match(/\w+\.conllu?:\d+(?=: one span)/g), ["doubled.conll:6"], command.join(" "));
  }
});
