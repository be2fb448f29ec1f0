import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { tellLanguage } from "../../dist/src/lang/tell-language.js";
import { tokenized } from "../support/annotate.js";
import { cli } from "../support/cli.js";
import { shared } from "../support/data.js";

const corpora = shared("corpora");
const read = (name) => gunzipSync(readFileSync(join(corpora, name))).toString();
const dev = join(corpora, "en_gum-dev.conllu.gz");
const gold = parseConllu(read("en_gum-dev.conllu.gz"));

/** A dev set's forms, by document and sentence. */
function formsOf(name) {
  const form = name.includes(".conllu") ? /^\d+\t([^\t]+)/gm : /^[^#\s]\S*\s+\d+\s+\d+\s+(\S+)/gm;
  const sentencesOf = (document) =>
    document.split("\n\n").map((rows) => Array.from(rows.matchAll(form), (row) => row[1]));
  const filled = (list) => list.filter(({ length }) => length > 0);
  return filled(
    read(name)
      .split(/^# newdoc|^#begin/m)
      .map((document) => filled(sentencesOf(document))),
  );
}

t.test("the language of every dev document is told, and that of a sentence is seldom mistaken", async (t) => {
  const all = { documents: 0, right: 0, untold: 0, wrong: 0 };
  for (const name of readdirSync(corpora).filter((name) => /(?<!ontogum|native)-dev\./.test(name))) {
    const code = name.includes("bokmaal") ? "nb" : name.includes("nynorsk") ? "nn" : name.slice(0, 2);
    const documents = formsOf(name).map((sentences) => sentences.map((forms) => forms.join(" ")));
    t.strictSame([...new Set(documents.map((sentences) => tellLanguage(sentences.join("\n"))))], [code], name);
    const counts = { documents: documents.length, right: 0, untold: 0, wrong: 0 };
    for (const told of documents.flat().map(tellLanguage))
      counts[told === code || (told === "no" && name.startsWith("no")) ? "right" : told ? "wrong" : "untold"]++;
    t.comment(name, JSON.stringify(counts));
    if (code === "en") t.ok(counts.wrong <= counts.right / 500);
    for (const key of Object.keys(all)) all[key] += counts[key];
  }
  t.comment("all", JSON.stringify(all));
  t.ok(all.wrong < all.right / 25);
});

t.test("English is told without its frequent words, and other languages are seldom taken for it", async (t) => {
  const counts = { english: 0, missed: 0, others: 0, mistaken: 0 };
  for (const name of readdirSync(corpora).filter((name) => /(?<!ontogum|native)-dev\./.test(name))) {
    const words = formsOf(name)
      .flat(2)
      .filter((form) => /^\p{Ll}{6,}$/u.test(form));
    for (let at = 0; at + 40 <= words.length; at += 40) {
      const isEnglish = tellLanguage(words.slice(at, at + 40).join(", ")) === "en";
      if (name.startsWith("en")) [counts.english, counts.missed] = [counts.english + 1, counts.missed + !isEnglish];
      else [counts.others, counts.mistaken] = [counts.others + 1, counts.mistaken + isEnglish];
    }
  }
  t.comment(JSON.stringify(counts));
  t.ok(counts.missed < counts.english / 100);
  t.ok(counts.mistaken < counts.others / 100);
});

t.test("Japanese and Korean are split into their corpora's words", async (t) => {
  const gaps = { "ja_wac-dev.conllu.gz": /^\w\w$/, "ko_koconovel-dev.conll.gz": /^[^\p{Ps}"'][\p{L}\p{N}]$/u };
  for (const [name, isSpaced] of Object.entries(gaps)) {
    let [right, all] = [0, 0];
    for (const forms of formsOf(name).flat()) {
      let text = "";
      const spans = forms.map((form) => {
        text += (isSpaced.test(text.slice(-1) + form[0]) ? " " : "") + form;
        return `${text.length - form.length},${text.length}`;
      });
      const found = tokenized(text, { language: name.slice(0, 2) }).sentences.flatMap(({ words }) => words);
      right += found.filter(({ range }) => spans.includes(`${range}`)).length;
      all += found.length + spans.length;
    }
    t.comment(`${name}: word F1 ${((200 * right) / all).toFixed(2)}`);
    t.ok((2 * right) / all > 0.9);
  }
});

/** A document's `# text` lines as one text, and where its gold words and sentences stand in it. */
function rawText({ sentences }, betweenParagraphs) {
  const found = { text: "", words: [], sentences: [] };
  for (const sentence of sentences) {
    if (found.text) found.text += sentence.getComment("newpar") === undefined ? " " : betweenParagraphs;
    let at = found.text.length;
    found.text += sentence.getComment("text");
    found.sentences.push([at, found.text.length]);
    for (const { form } of sentence.words) {
      const start = found.text.indexOf(form, at);
      at = start + form.length;
      found.words.push([start, at]);
    }
  }
  return found;
}

/** F1 over spans of characters, as in the CoNLL 2018 shared task. */
function measure(betweenParagraphs) {
  const counts = { words: [0, 0], sentences: [0, 0] };
  for (const document of gold) {
    const expected = rawText(document, betweenParagraphs);
    const { sentences } = tokenized(expected.text);
    const found = {
      words: sentences.flatMap(({ words }) => words.map(({ range }) => range)),
      sentences: sentences.map(({ words }) => [words[0].range[0], words.at(-1).range[1]]),
    };
    for (const [unit, count] of Object.entries(counts)) {
      const spans = new Set(found[unit].map(String));
      count[0] += expected[unit].filter((span) => spans.has(String(span))).length;
      count[1] += expected[unit].length + found[unit].length;
    }
  }
  return Object.values(counts).map(([right, all]) => (200 * right) / all);
}

const jsonl = gold
  .map((document) => JSON.stringify({ id: document.id, text: rawText(document, "\n\n").text }))
  .join("\n");

t.test("Tokenize finds the words and the sentences of GUM", async (t) => {
  for (const [how, gap] of Object.entries({ "a blank line": "\n\n", "only a space": " " })) {
    const [words, sentences] = measure(gap);
    t.comment(`with ${how} between paragraphs: word F1 ${words.toFixed(2)}, sentence F1 ${sentences.toFixed(2)}`);
    t.ok(words >= 98 && sentences >= 85);
  }
});

t.test("its CoNLL-U passes the UD validator's check of the format", async (t) => {
  const awkward = { id: "a b/c", text: "😀 Rene\u0301's\u00a0dog\r\ncan't\u200b run.\n\n我喜欢北京。他也是。 # _" };
  const { stdout } = await cli("-s ReadText format=jsonl Tokenize", { input: `${jsonl}\n${JSON.stringify(awkward)}` });
  const file = join(t.testdir({ "tokenized.conllu": stdout }), "tokenized.conllu");
  const validate = ["-m", "udtools.cli", "--lang", "ud", "--level", "1", file];
  t.doesNotThrow(() => execFileSync(process.env.UDCOREF_TEST_PYTHON ?? "python3", validate, { stdio: "pipe" }));
});

t.test("lite loses under 3 points when it starts from raw text", async (t) => {
  const predicted = join(t.testdir(), "raw.conllu");
  writeFileSync(
    predicted,
    (await cli("-s ReadText format=jsonl Tokenize CorefPredict corpus=en_gum", { input: jsonl })).stdout,
  );
  async function score(...steps) {
    const { stdout } = await cli([
      "ReadCoNLLU",
      `files=${dev}`,
      ...steps,
      "MoveHead",
      "Evaluate",
      `gold=${dev}`,
      "json=1",
    ]);
    return JSON.parse(stdout).conll;
  }
  const [onGold, onRaw] = [await score("CorefPredict", "corpus=en_gum"), await score("Transfer", `from=${predicted}`)];
  t.comment(`CoNLL ${onGold.toFixed(2)} on gold words, ${onRaw.toFixed(2)} from raw text`);
  t.ok(onRaw >= onGold - 3);
});

t.test("50,000 words without punctuation give a result", async (t) => {
  const { status, stdout } = await cli("run text", { input: "Ann said that she saw the dog and it ran ".repeat(5000) });
  t.equal(status, 0);
  t.ok(JSON.parse(stdout).entities.some(({ mentions }) => mentions.at(-1).end > 200_000));
});
