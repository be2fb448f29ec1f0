import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { packagePath } from "../dist/src/disk/folders.js";
import { DEFINITIONS, languagesWith } from "../dist/src/lang/languages.js";
import { divisionOf } from "../dist/src/lang/layout.js";
import { quotationsOf } from "../dist/src/people/quotations.js";
import { Surface } from "../dist/src/text/surface.js";
import { annotated, tokenized } from "./support/annotate.js";

const CODES = [...DEFINITIONS].flatMap(([code, { variants = [] }]) => [code, ...variants]).join("|");
const CODE = `(?:["'\`](?:${CODES})["'\`]|ASSUMED_LANGUAGE)`;
const LANGUAGE = String.raw`(?:\b(?:lang|code|locale|\w*[lL]anguage)\b(?![.(])|languageOf\(\w+\))`;
const TESTS_A_LANGUAGE = new RegExp(
  [
    `${LANGUAGE} [!=]== ${CODE}`,
    String.raw`${CODE} [!=]== [\w.#]*${LANGUAGE}`,
    String.raw`\b(?:${CODES})\b[^/\n]*/\w*\.test\([\w.#]*${LANGUAGE}`,
    String.raw`${CODE}[^\]\n]*\]\)?\.(?:includes|has)\([\w.#]*${LANGUAGE}`,
    String.raw`switch \([\w.#]*(?:[lL]anguage|languageOf\(\w+\))\)`,
    String.raw`[lL]anguage\??\.startsWith\(`,
    String.raw`(?:rulesOf|DEFINITIONS\.get)\(["'\x60]`,
    String.raw`[!=]== rulesOf\(\w*\)(?!\.)`,
    `/lang/(?:${CODES})/`,
  ].join("|"),
);

t.test("the check for tests of a language knows their usual shapes", async (t) => {
  for (const line of [
    'if (words.language === "fr")',
    'const isKorean = "ko" === document.language;',
    "/^(?:de|hu)$/.test(this.language)",
    '["nb", "nn"].includes(languageOf(document))',
    "switch (lexicon.language) {",
    'rulesOf("en").words',
    'import { words } from "../lang/en/words.js";',
  ])
    t.match(line, TESTS_A_LANGUAGE);
  for (const line of ['plainForm(word) === "it"', 'language !== "auto"', "language.words.capitalisesNouns"])
    t.notMatch(line, TESTS_A_LANGUAGE);
});

t.test("code outside src/lang never tests which language it has", async (t) => {
  const files = ["src", "blocks"]
    .flatMap((folder) => readdirSync(packagePath(folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith(".ts") && !file.startsWith(join("src", "lang")));
  const found = files.flatMap((file) => {
    const [match] = TESTS_A_LANGUAGE.exec(readFileSync(packagePath(file), "utf8")) ?? [];
    return match ? `${file}: ${match}` : [];
  });
  t.ok(files.length > 100);
  t.strictSame(found, []);
});

t.test("every folder is in the registry, and the manual lists it", async (t) => {
  const entries = readdirSync(packagePath("src/lang"), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  t.strictSame(folders.sort(), [...DEFINITIONS.keys()]);
  const page = readFileSync(packagePath("docs/languages.md"), "utf8");
  for (const code of folders) t.match(page, `| \`${code}\``);
  t.strictSame(languagesWith("grammar"), languagesWith("pronouns"));
});

/** Two sentences each, with a bar between them. */
const ABBREVIATED = {
  ca: "La Dra. Puig viu a l'av. Diagonal, núm. 12.|Treballa molt.",
  cs: "Přišel např. Ing. Novák dne 5. května.|Pak odešel.",
  da: "Hun kom den 3. maj med bl.a. Jens og frk. Holm.|De spiste.",
  lt: "Atvyko doc. Petraitis 2020 m. Vilniuje.|Jis kalbėjo.",
  pl: "Przyszedł m.in. inż. Nowak z ul. Długiej.|Potem wyszedł.",
  ru: "Он купил хлеб, сыр и др.|Потом он ушёл на ул. Мира.",
  sl: "Prišel je npr. mag. Novak dne 5. maja.|Potem je odšel.",
  tr: "Doç. Dr. Kaya 3. katta Av. Demir'i gördü.|Sonra gitti.",
};

t.test("an abbreviation ends no sentence", async (t) => {
  for (const [language, text] of Object.entries(ABBREVIATED)) {
    const { sentences } = tokenized(text.replace("|", " "), { language });
    t.strictSame(
      sentences.map((sentence) => sentence.getComment("text")),
      text.split("|"),
    );
  }
});

t.test("Catalan is split into the words of Universal Dependencies", async (t) => {
  const [{ words }] = tokenized("L'home del col·legi va dir-li d'anar pels camps.", { language: "ca" }).sentences;
  t.equal(words.map(({ form }) => form).join(" "), "L' home de el col·legi va dir -li d' anar per els camps .");
});

/** A text with its mentions, and each quotation behind its speaker. */
const QUOTED = [
  ["ca", "[Pau]2 seia. «Plou molt», va dir [Marta]1.", "Marta «Plou molt»"],
  ["ca", "[Marta]2 seia. «Plou molt», va dir en{ADP} [Pau]1.", "Pau «Plou molt»"],
  ["cs", "[Petr]2 seděl. „Venku prší,“ řekla [Jana]1.", "Jana „Venku prší,“"],
  ["da", "[Jens]2 sad. »Det regner,« sagde [Mette]1.", "Mette »Det regner,«"],
  ["lt", "[Jonas]2 sėdėjo.\n\n– Lauke lyja, – tarė{NOUN} [Ona]1.", "Ona – Lauke lyja,"],
  ["pl", "[Jan]2 siedział.\n\n– Pada deszcz – powiedziała [Anna]1.", "Anna – Pada deszcz"],
  ["sl", "[Peter]2 je sedel. »Zunaj dežuje,« je rekla [Ana]1.", "Ana »Zunaj dežuje,«"],
  ["tr", "[Ali]2 oturdu. “Yağmur yağıyor,” dedi [Ayşe]1.", "Ayşe “Yağmur yağıyor,”"],
  ["zh", "[老师]1说：“下雨了。”", "老师 “下雨了。”"],
  ["zh", "[学生]2坐着。“下雨了，”[老师]1说，“快进来。”", "老师 “下雨了，”", "老师 “快进来。”"],
  ["zh", "[学生]2坐着。“下雨了。”[老师]1说。", "老师 “下雨了。”"],
  ["zh", "[老師]1對[學生]2說：「下雨了。」", "老師 「下雨了。」"],
  ["zh", "[老师]1问[学生]2：“冷吗？”[学生]2回答：“不冷。”", "老师 “冷吗？”", "学生 “不冷。”"],
  ["zh", "[老师]1喜欢“和平”这个词。"],
];

t.test("quotations are found with their speakers", async (t) => {
  for (const [language, marked, ...expected] of QUOTED) {
    const document = annotated(marked, "d", { language });
    const surface = new Surface(document);
    const found = quotationsOf(document).map(
      ({ first, last, speaker }) => `${speaker?.mentions[0]} ${surface.slice(surface.ofNodes([first, last]))}`,
    );
    t.strictSame(found, expected, marked);
  }
});

t.test("chapters are known by their headings", async (t) => {
  for (const line of [
    "Capítol II",
    "Kapitola 3",
    "3. kapitel",
    "II skyrius",
    "Rozdział IV",
    "2. poglavje",
    "Birinci Bölüm",
  ])
    t.equal(divisionOf(line), "chapter", line);
});
