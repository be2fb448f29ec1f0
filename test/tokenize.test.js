import fc from "fast-check";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { languagesWith } from "../dist/src/lang/languages.js";
import { wordsDocument } from "../dist/src/text/splitting/tokenize.js";
import { Surface } from "../dist/src/text/surface.js";
import { tokenized } from "./support/annotate.js";
import { cli } from "./support/cli.js";

const wordsOf = ({ sentences }) => sentences.flatMap(({ words }) => words);
/** Words apart by spaces, and sentences by bars. */
const split = (text, options) =>
  tokenized(text, options)
    .sentences.map(({ words }) => words.map(({ form }) => form).join(" "))
    .join(" | ");

function cases(name, list, options) {
  t.test(name, async (t) => {
    for (const [text, expected] of list) t.equal(split(text, options), expected);
  });
}

cases("English clitics and possessives are words of their own", [
  ["I can't, she won’t, and they'd've gone.", "I ca n't , she wo n’t , and they 'd 've gone ."],
  ["Ann's dog cannot find the boys' ball.", "Ann 's dog can not find the boys ' ball ."],
  ["O'Brien's gonna come at six o'clock.", "O'Brien 's gon na come at six o'clock ."],
  ["He said 'good dogs' in the '90s.", "He said ' good dogs ' in the '90s ."],
]);

cases("abbreviations and initials keep their full stops, and seldom end a sentence", [
  ["Dr. J. R. Smith left the U.S. in Jan. 2001.", "Dr. J. R. Smith left the U.S. in Jan. 2001 ."],
  ["He saw No. 5. She said no. We left.", "He saw No. 5 . | She said no . | We left ."],
  ["It has pens, ink, etc. The rest is lost.", "It has pens , ink , etc. | The rest is lost ."],
  ['Ivo "I. K." Stam left. Ann (A. B.) Gray came.', 'Ivo " I. K. " Stam left . | Ann ( A. B. ) Gray came .'],
  ['It was signed "A. B." Then it was lost.', 'It was signed " A. B. " | Then it was lost .'],
  ['He took "plan B." Ann did not.', 'He took " plan B . " | Ann did not .'],
  ["So did I. Then it rained.", "So did I . | Then it rained ."],
]);

cases("hyphens split in English, but for prefixes", [
  ["The well-known co-founder sent an e-mail.", "The well - known co-founder sent an e-mail ."],
]);

cases("numbers, addresses and emoji stay whole", [
  ["It cost $1,200.50 (3.5%) at 10:30 on 1/2/2024.", "It cost $ 1,200.50 ( 3.5 % ) at 10:30 on 1/2/2024 ."],
  ["See https://example.org/a_(b)?c=1, or example.com.", "See https://example.org/a_(b)?c=1 , or example.com ."],
  ["Write to a.b-c@example.org. Ask @ann #now", "Write to a.b-c@example.org . | Ask @ann #now"],
  ["\x1b[32mGreen\x1b[0m [0m]", "Green [ 0m ]"],
  ["Hi👩‍👩‍👧🇳🇴👍🏽 there", "Hi 👩‍👩‍👧 🇳🇴 👍🏽 there"],
]);

cases("a sentence ends after its closing quotes and references", [
  ['He said, "Go home." She went.', 'He said , " Go home . " | She went .'],
  ["“Why?” she asked. “Why?” Tom asked.", "“ Why ? ” she asked . | “ Why ? ” Tom asked ."],
  ["It is old.[3] It is big... and red.", "It is old . [ 3 ] | It is big ... and red ."],
  ["i saw him. he left. so did we", "i saw him . | he left . | so did we"],
]);

cases("each language has its own hyphens, ordinals and contractions", [
  ["Er kam am 3. Mai z. B. zum EU-Gipfel. Sie nicht.", "Er kam an dem 3. Mai z. B. zu dem EU-Gipfel . | Sie nicht ."],
  ["Hun kom 17. mai til bl.a. barne- og TV-huset.", "Hun kom 17. mai til bl.a. barne- og TV-huset ."],
  ["—No te creo -dijo Teresa-, y salió de la casa.", "— No te creo - dijo Teresa - , y salió de la casa ."],
  ["Hij zag 't huis van z'n collega's in de stad.", "Hij zag 't huis van z'n collega's in de stad ."],
  ["Ez a 2010-ben kb. 3. helyen volt.", "Ez a 2010-ben kb. 3. helyen volt ."],
  ["« Va-t-il au parc de l'école ? » Il rit.", "« Va -t-il à le parc de l' école ? » | Il rit ."],
  ["Ella fue al mercado del pueblo.", "Ella fue a el mercado de el pueblo ."],
  ["Lui è nella casa dell'amico.", "Lui è in la casa di l' amico ."],
  ["Ela não foi à casa do pai.", "Ela não foi a a casa de o pai ."],
]);

cases("scripts without spaces are split by dictionary, and others by their own punctuation", [
  ["我喜欢北京。他也是。", "我 喜欢 北京 。 | 他 也是 。"],
  ["هل جاء؟ نعم، جاء.", "هل جاء ؟ | نعم ، جاء ."],
  ["वह आया। वह गया।", "वह आया । | वह गया ।"],
]);

cases("a Chinese pronoun is a word of its own, unless it only looks like one", [
  ["他在北京。她是老师，他们爱她。", "他 在 北京 。 | 她 是 老师 ， 他们 爱 她 。"],
  ["其他人弹吉他。", "其他 人 弹 吉他 。"],
]);

cases("Japanese particles are words, and verbs keep their endings; Korean splits at spaces", [
  ["彼は日本語では先生として使われた本である。", "彼 は 日本 語 で は 先生 と して 使わ れた 本 である 。"],
  ["그는 漢字를 배웠다.", "그는 漢字를 배웠다 ."],
]);

cases("a quotation closes as its language closes it", [
  ["Anna sagte: „Ich komme morgen.“", "Anna sagte : „ Ich komme morgen . “"],
  ["Er rief (‚Komm!‘) Sie kam. »Gut.« Er ging.", "Er rief ( ‚ Komm ! ‘ ) | Sie kam . | » Gut . « | Er ging ."],
  ["他说：“好。”她笑了。“来。”", "他 说 ： “ 好 。 ” | 她 笑了 。 | “ 来 。 ”"],
]);

cases("a language without rules gets none of the English ones", [["Je-li 5. den Ann's", "Je-li 5. den Ann's"]], {
  language: "cs",
});

cases(
  "words=whitespace splits nowhere else, and still finds sentences",
  [
    ['He said , " Go . " She didn\'t . ( So . ) Yes', 'He said , " Go . " | She didn\'t . | ( So . ) | Yes'],
    ["Mr. Lee (well-known) left. 我喜欢北京。他也是", "Mr. Lee (well-known) left. | 我喜欢北京。他也是"],
  ],
  { words: "whitespace" },
);

t.test("each turn of a transcript is a paragraph, with its speaker's name in its first sentence", async (t) => {
  const chat = "ANN.\nDo you go? I do,\nBOB.\nyes\nANN.\nGood";
  t.equal(split(chat), "ANN . Do you go ? | I do , | BOB . yes | ANN . Good");
  const speakers = (options) => tokenized(chat, options).sentences.map((sentence) => sentence.getComment("speaker"));
  t.strictSame(speakers(), ["ANN", "ANN", "BOB", "ANN"]);
  t.notOk(speakers({ turns: false }).some(Boolean));
});

t.test("words that are given stay as they are", async (t) => {
  const document = wordsDocument([["Ann's", "New York"], ["a\tb"]]);
  const found = wordsOf(document).map(({ form, range }) => `${form}=${document.text.slice(...range)}`);
  t.strictSame(found, ["Ann's=Ann's", "New York=New York", "a b=a\tb"]);
  t.throws(() => wordsDocument([["a"], [" "]]), /sentence 2 must be a list of words/);
});

const wrapped = "The keeper of the lighthouse wrote a long letter to\nMarta about it";
cases("wrapped lines are joined, while headings and items stay apart", [
  [wrapped, wrapped.replace("\n", " ")],
  ["A Title\nThe text starts\n- one\n- two", "A Title | The text starts | - one | - two"],
  ["one\r\n \r\ntwo", "one | two"],
]);
cases("line_breaks=sentence ends a sentence at each line", [["a b\nc d", "a b | c d"]], { line_breaks: "sentence" });
cases("line_breaks=space never does", [["A Title\nThe text", "A Title The text"]], { line_breaks: "space" });

t.test("the CoNLL-U has ids, paragraphs, the text, spaces and multiword tokens", async (t) => {
  const row = (id, form, misc = "_") => [id, form, ...Array(7).fill("_"), misc].join("\t");
  t.strictSame(formatConllu([tokenized("Don't!\r\n\r\nCafe\u0301\u00a0so\u00adft", {}, "my/a b")]).split("\n"), [
    ...["# newdoc id = my/a b", "# newpar", "# sent_id = my_a_b-1", "# text = Don't!"],
    ...[row("1-2", "Don't", "SpaceAfter=No"), row(1, "Do"), row(2, "n't"), row(3, "!"), ""],
    ...["# newpar", "# sent_id = my_a_b-2", "# text = Caf\u00e9 soft", row(1, "Caf\u00e9"), row(2, "soft"), "", ""],
  ]);
});

t.test("offsets are exact through emoji, combining marks, CRLF and no-break spaces", async (t) => {
  const text = "😀 Rene\u0301's\u00a0dog\r\nran";
  const slices = wordsOf(tokenized(text)).map(({ range }) => text.slice(...range));
  t.strictSame(slices, ["😀", "Rene\u0301", "'s", "dog", "ran"]);
});

t.test("no-break and thin spaces split a text as plain ones do", async (t) => {
  for (const [text, language] of [
    ["II. THE ROAD\n\nKing Charles I. He met Mary (M. K.) Gray.", "en"],
    ["Am 3. Mai kam sie. Ein- und Ausgang waren zu.", "de"],
  ])
    for (const space of "\u00a0\u2009\u202f")
      t.equal(split(text.replaceAll(" ", space), { language }), split(text, { language }));
});

t.test("any text loses no visible character, and gives CoNLL-U that reads back", async (t) => {
  const pieces = [
    ..." \n\r\t.,'’\"-#_|😀我ก\u0301\u200d\u00ad\u00a0\0",
    "Dr",
    "n't",
    "s",
    "im",
    "l'",
    "3",
    "http://",
    "A",
    "@",
  ];
  const unit = fc.oneof(
    { arbitrary: fc.constantFrom(...pieces), weight: 6 },
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const visible = (text) => text.replace(/[\s\p{Cc}\p{Cf}]/gu, "");
  const property = fc.property(
    fc.array(unit, { size: "medium" }),
    fc.constantFrom(..."en de es fr hu it nl no pt".split(" ")),
    (parts, language) => {
      const text = parts.join("");
      const document = tokenized(text, { language });
      const ranges = [...new Map(wordsOf(document).map(({ range }) => [range.join(), range])).values()];
      if (visible(ranges.map((range) => text.slice(...range)).join("")) !== visible(text)) return false;
      if (wordsOf(document).some(({ form }) => !/^\S+$/.test(form))) return false;
      return parseConllu(formatConllu([document])).every((read) => {
        const surface = new Surface(read);
        return read.sentences.every((s) => surface.slice(surface.ofNodes(s.nodes)) === s.getComment("text"));
      });
    },
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 1000 }));
});

t.test("quotation marks and brackets may stand anywhere, in any script", async (t) => {
  const piece = fc.constantFrom(
    ..."“”„‘’‚«»‹›\"'()[]「」『』（）*_.?!…。؟।,  \n",
    "\n\n",
    "Er",
    "a",
    "他在",
    "彼は",
    "그",
    "Он",
    "[1]",
  );
  const options = fc.record({
    language: fc.constantFrom("auto", ...languagesWith("tokens"), "fi"),
    words: fc.constantFrom("rules", "whitespace"),
    line_breaks: fc.constantFrom("auto", "space", "sentence"),
  });
  const property = fc.property(fc.array(piece, { size: "small" }), options, (pieces, options) => {
    const text = pieces.join("");
    const forms = wordsOf(tokenized(text, options)).map(({ form }) => form);
    if (options.words === "whitespace") return `${forms}` === `${text.match(/\S+/g) ?? []}`;
    return forms.join("") === text.replace(/\s/g, "");
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 3000 }));
});

t.test("empty text, one word, a cut word and endless text all give a result", async (t) => {
  t.equal(split(" \n"), "");
  t.equal(split("Hello"), "Hello");
  t.equal(split("She left the ligh"), "She left the ligh");
  const endless = tokenized("word ".repeat(50_000));
  t.equal(endless.wordCount, 50_000);
  t.equal(endless.sentences.length, 200);
  for (const unit of ["a", "a.", "a-", "'", "我", "\u0301"]) {
    t.equal(wordsOf(tokenized(unit.repeat(20_000))).at(-1).range[1], unit.length * 20_000);
  }
});

t.test("tokenized input passes through", async (t) => {
  const input = "# text = a-b\n1\ta-b\t_\t_\t_\t_\t_\t_\t_\t_\n\n";
  t.equal((await cli("-s Tokenize", { input })).stdout, input);
});
