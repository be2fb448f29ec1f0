import { strToU8, unzipSync, zipSync } from "fflate";
import t from "tap";
import { readSource } from "../dist/src/text/sources/source.js";
import { placesIn } from "../dist/src/text/structure/places.js";
import { cli } from "./support/cli.js";
import { fixture, partsOf, read, sentencesOf } from "./support/reading.js";

const CHAPTERS = ["Chapter 1. The crossing", "Chapter 2. The storm", "Chapter 3. The bridge"];

/** A fixture with some of its members changed. */
function altered(name, change) {
  const members = unzipSync(fixture(name));
  change(members);
  return zipSync(members);
}

function placeOf({ text, structure }, words) {
  const start = text.indexOf(words);
  return placesIn(structure)([start, start + words.length]);
}

// Pandoc and LibreOffice made them all of ferry.md.
for (const name of [
  "pandoc.epub",
  "pandoc-2.epub",
  "pandoc.docx",
  "libreoffice.epub",
  "libreoffice.docx",
  "libreoffice.pdf",
]) {
  t.test(`${name} gives the sentences, chapters and rows of its source`, async (t) => {
    const document = await read(fixture(name), name);
    const spelled = (sentences) => sentences.map((words) => words.replace(/’/g, "'").replace(/ ¹|^1 /, ""));
    const expected = spelled(sentencesOf(await read(fixture("ferry.md"), "ferry.md")));
    const found = spelled(sentencesOf(document));
    const isProse = (words) => words.length > 35 && !words.includes("plankton");
    t.strictSame(found.filter(isProse).sort(), expected.filter(isProse).sort());
    t.match(document.text, "held 10⁶ cells");
    t.match(document.text, "Her father had run it before her.");
    t.strictSame(
      document.structure.chapters.map(({ title }) => title),
      CHAPTERS,
    );
    t.strictSame(
      partsOf(document, "blocks").filter((row) => /\d/.test(row)),
      ["Tern | 12", "Skua | 40"],
    );
    t.match(placeOf(document, "Tobias Wren"), { headings: [CHAPTERS[1]], chapter: { number: 2 } });
    t.strictSame(document.warnings, []);
    t.equal((await read(fixture(name))).text, document.text, "its bytes tell its format");
  });
}

t.test("a PDF has its pages, and neither their running head nor their numbers", async (t) => {
  const document = await read(fixture("libreoffice.pdf"), "a.pdf");
  t.notMatch(document.text, /Tales of the Sound|^\d$/m);
  t.strictSame(placeOf(document, "The harbourmaster").pages, [1, 2]);
  t.match(placeOf(document, "plankton"), { pages: [2, 2], headings: [CHAPTERS[0], "The log"] });
});

t.test("a book is read in the order of its spine, not of its files", async (t) => {
  const book = altered("pandoc.epub", (members) => {
    const order = Buffer.from(members["EPUB/content.opf"]).toString();
    members["EPUB/content.opf"] = strToU8(order.replace(/idref="ch00([13])/g, (_, n) => `idref="ch00${4 - n}`));
  });
  const { structure } = await read(book, "a.epub");
  t.strictSame(
    structure.chapters.map(({ title }) => title),
    CHAPTERS.toReversed(),
  );
});

t.test("what cannot be read is refused with its cause", async (t) => {
  const locked = '<encryption><CipherReference URI="EPUB/text/ch001.xhtml"/></encryption>';
  const large = Buffer.from(zipSync({ "word/document.xml": strToU8("a") }, { level: 0 }));
  large.writeUInt32LE(300_000_000, large.indexOf("PK\x01\x02", 0, "latin1") + 24);
  for (const [file, bytes, message] of [
    ["a.pdf", fixture("scan.pdf"), /^a.pdf: it is a scan.*OCR/],
    ["a.pdf", fixture("encrypted.pdf"), /^a.pdf: it is encrypted/],
    ["a.pdf", fixture("libreoffice.pdf").subarray(0, 3000), /^a.pdf: it is damaged/],
    ["a.docx", fixture("pandoc.docx").subarray(0, 3000), /^a.docx: it is damaged/],
    ["a.docx", fixture("pandoc.epub"), /is not a valid DOCX file/],
    ["a.docx", Buffer.from("d0cf11e0a1b11ae1", "hex"), /^a.docx: it is encrypted/],
    ["a.docx", large, /unpacks to more than 200 MB/],
    [
      "a.epub",
      altered("pandoc.epub", (all) => Object.assign(all, { "META-INF/encryption.xml": strToU8(locked) })),
      /DRM/,
    ],
    ["a.epub", altered("pandoc.epub", (all) => delete all["EPUB/text/ch002.xhtml"]), /ch002.xhtml" is missing/],
    ["a.txt", Buffer.from("{\\rtf1 Ida}"), /^a.txt: it is RTF, which udcoref does not read. Save it as/],
    ["a.ODT", Buffer.from("PK"), /it is OpenDocument/],
    ["a.csv", Buffer.from("text\nIda"), /it is a table.*format=text/],
    ["a.srt", Buffer.from("Ida left."), /it has no cue/],
    ["a.json", Buffer.from('[\n{"body": "Ida"}]'), /^a.json:2: there is no string "text"/],
  ])
    await t.rejects(readSource(bytes, { file }), { message, exitCode: 1 });
});

t.test("the caller keeps the bytes of a PDF", async (t) => {
  const bytes = new Uint8Array(fixture("libreoffice.pdf"));
  await readSource(bytes);
  t.equal(bytes.length, fixture("libreoffice.pdf").length);
});

t.test("JSON gives a document for each of its records", async (t) => {
  const documents = await readSource('[{"text": "a", "n": 1},\n {"id": "x",\n "text": "b"}]', { file: "all.json" });
  t.match(documents, [
    { id: "all-1", text: "a", fields: { n: "1" } },
    { id: "x", text: "b", source: { line: 2 } },
  ]);
});

t.test("JSON Lines may come as a list or between fences, and a text that is null is empty", async (t) => {
  const records = ['{"text": "a"}', '{"text": null}'];
  for (const text of [`[${records}]`, `\`\`\`json\n${records.join("\n")}\n\`\`\``, `${records.join(",\n")},\n`])
    t.match(await readSource(text, { format: "jsonl" }), [{ text: "a" }, { text: "" }]);
});

t.test("an answer is read back with its mentions, whatever its source was", async (t) => {
  const mention = (text, word) => ({ start: text.indexOf(word), end: text.indexOf(word) + word.length });
  for (const [format, text] of [
    ["vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Tom>Ida said she left."],
    ["eml", "To: Tom\n\n> Ida said\n> she left."],
    ["html", "<p><span hidden>Ida</span> said <code>she</code> left."],
    ["markdown", "{% if Ida %} said she left."],
  ]) {
    const mentions = ["Ida", "she"].map((word) => ({ ...mention(text, word), head: mention(text, word) }));
    const input = JSON.stringify({ text, format, entities: [{ mentions }] });
    const answer = JSON.parse((await cli("ReadJSON WriteJSON", { input })).stdout);
    t.match(answer, { text, entities: [{ mentions: [{ text: "Ida" }, { text: "she" }] }] }, format);
  }
});

t.test("a file that declares its encoding is read in it, and a page then declares UTF-8", async (t) => {
  const marked = Buffer.from("\ufeffZoë ran", "utf16le");
  for (const bytes of [marked, Buffer.from(marked).swap16()]) t.equal((await read(bytes, "a.txt")).text, "Zoë ran");
  const page = Buffer.from('<meta charset="windows-1252"><p>\x93Zo\xeb\x94', "latin1");
  t.equal((await read(page, "a.html")).text, '<meta charset="utf-8"       ><p>“Zoë”');
  const recoded = Buffer.from("<meta charset=latin1>Zoë");
  t.equal((await read(recoded, "a.html", { encoding: "utf-8" })).markup.plain, "Zoë", "encoding= overrides the page");
});
