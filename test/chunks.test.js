import fc from "fast-check";
import t from "tap";
import { chunk } from "udcoref";
import { emptyStructure } from "../dist/src/core/structure.js";
import { annotated } from "./support/annotate.js";

/** A document with a structure, each part of which is given by its text. */
function structured(marked, parts) {
  const document = annotated(marked, "d", { language: "en" });
  const place = ([words, rest]) => {
    const start = document.text.indexOf(words);
    return { start, end: start + words.length, ...rest };
  };
  const lists = Object.entries(parts).map(([name, list]) => [name, list.map(place)]);
  document.structure = { ...emptyStructure(), ...Object.fromEntries(lists) };
  return document;
}

const heading = (title, level) => [title, { title, level }];
const texts = (...call) => chunk(...call).map(({ text }) => text);
const LONG = "The tide comes in twice a day, and covers the causeway.";

t.test("a chunk stays in its section, and has the titles above it", async (t) => {
  const headings = [heading("Guide", 1), heading("Tides", 2), heading("Ferry", 2), heading("Fares", 3)];
  const text = `Guide\n\n[Tides]2\n\n${LONG}\n\nFerry\n\n[Ann]1 rows the ferry from dawn until the light has gone.\n\nFares\n\n[She]1 takes no money.`;
  t.match(chunk(structured(text, { headings })), [
    { text: `Guide\n\nTides\n\n${LONG}`, headings: ["Guide", "Tides"], names: [] },
    { headings: ["Guide", "Ferry"], names: ["Ann"] },
    { text: "Fares\n\nAnn takes no money.", headings: ["Guide", "Ferry", "Fares"], names: ["Ann"] },
  ]);
});

t.test("a tiny section joins the next, unless that would leave a heading at a chunk's end", async (t) => {
  const text = `Notes\n\nNo.\n\nTides\n\n${LONG}`;
  const document = structured(text, { headings: [heading("Notes", 1), heading("Tides", 1)] });
  t.strictSame(texts(document), [text]);
  t.strictSame(texts(document, { size: 70 }), ["Notes\n\nNo.", `Tides\n\n${LONG}`]);
});

t.test("code and rows stay whole, and only code that no chunk can hold is cut, between its lines", async (t) => {
  const [code, row] = ["a = 1. B = 2.\nc = 3. D = 4.", "Tea. Hot. | Two. Cups."];
  const blocks = [
    [code, { kind: "code" }],
    [row, { kind: "row" }],
  ];
  const document = structured(`Run this.\n\n${code}\n\n${row}`, { blocks });
  t.strictSame(texts(document, { size: 36 }), ["Run this.", code, row]);
  t.strictSame(texts(document, { size: 24 }), ["Run this.", ...code.split("\n"), row]);
});

t.test("boilerplate is left out, with its names", async (t) => {
  const text = "[Shop]2 here.\n\n[Ann]1 ran. Buy now. [She]1 fell.\n\nLog in.\n\nSign up.\n\nThe end.\n\nTerms.";
  const boilerplate = ["Shop here.", "Buy now.", "Log in.", "Sign up.", "Terms."].map((words) => [words]);
  const document = structured(text, { boilerplate });
  const [only, ...others] = chunk(document);
  t.strictSame([only.text, only.names, others], ["Ann ran. Ann fell.\n\nThe end.", ["Ann"], []]);
  t.strictSame(only.edits[0].to, { start: 9, end: 12 });
  t.strictSame(texts(document, { boilerplate: true }), [document.text.replace("She", "Ann")]);
});

t.test("a chunk has its pages, its time and its speakers", async (t) => {
  const turns = ["Ann: We met at noon.", "Bob: We left at one.", "Ann: We slept."];
  const document = structured(turns.join("\n"), {
    pages: turns.map((turn, at) => [turn, { number: at + 1 }]),
    cues: turns.map((turn, at) => [turn, { from: 5 * at, to: 5 * at + 4 }]),
  });
  const [both, last] = chunk(document, { size: 45 });
  t.match(both, { page: 1, pages: [1, 2], time: { start: 0, end: 9 }, speaker: undefined, speakers: ["Ann", "Bob"] });
  t.match(last, { page: 3, time: { start: 10, end: 14 }, speaker: "Ann" });
});

t.test("overlap repeats whole sentences, but not into another section", async (t) => {
  const document = structured("We ate. We ran. We sat. We hid. We won.\n\nLater\n\nWe left.", {
    headings: [heading("Later", 1)],
  });
  t.strictSame(texts(document, { size: 24, overlap: 1 }), [
    "We ate. We ran. We sat.",
    "We sat. We hid. We won.",
    "Later\n\nWe left.",
  ]);
  t.equal(texts(document, { size: 24, overlap: 200 })[1], "We ran. We sat. We hid.");
});

t.test("the caller's function measures the size, after pronouns are replaced", async (t) => {
  const document = annotated("[Ann Lee]1 ran. [She]1 fell. It hurt.", "d", { language: "en" });
  const length = (text) => text.split(" ").length;
  t.strictSame(texts(document, { size: 5, length }), ["Ann Lee ran.", "Ann Lee fell. It hurt."]);
  t.throws(() => chunk(document, { length: async () => 1 }), /must return a number/);
  t.equal(texts(document, { size: 2, length: () => 3 }).join(""), document.text.replaceAll(" ", ""));
});

const words = ["[Ann]1", "[Bartholomew Lee]2", "[she]1", "[his]2", "[He]2's", "ran", "😀😀😀", "a".repeat(30)];
const stories = fc
  .array(fc.constantFrom(...words, ".", ". ", "\n\n", "\r\n", "\n\nTitle\n\n"), { maxLength: 30 })
  .map((parts) => {
    const document = annotated(parts.join(" "), "d", { language: "en" });
    const headings = Array.from(document.text.matchAll(/Title/g), ({ index }) => ({
      start: index,
      end: index + 5,
      level: 1,
      title: "Title",
    }));
    return Object.assign(document, { structure: { ...emptyStructure(), headings } });
  });

t.test("chunks keep their size, lose no character, and cut no sentence that fits", async (t) => {
  const options = fc.record({
    size: fc.integer({ min: 2, max: 120 }),
    once: fc.constantFrom(undefined, "chunk"),
    overlap: fc.constantFrom(0, 0, 1, 3),
    offsets: fc.constantFrom("utf-16", "code-points"),
  });
  const property = fc.property(stories, options, (document, options) => {
    const { text, sentences } = document;
    const split = (string) => (options.offsets === "utf-16" ? string.split("") : [...string]);
    const [source, chunks] = [split(text), chunk(document, options)];
    const undo = (piece) =>
      piece.edits.reduceRight(
        (all, { from, to }) => all.toSpliced(to.start, to.end - to.start, ...source.slice(from.start, from.end)),
        split(piece.text),
      );
    const holders = (from, to) => chunks.filter(({ start, end }) => start <= from && to <= end).length;
    const short = sentences
      .map(({ words }) => [words[0].range[0], words.at(-1).range[1]].map((at) => split(text.slice(0, at)).length))
      .filter(([start, end]) => (end - start) * 6 <= options.size);
    const isKept = (at) => (options.overlap ? holders(at, at + 1) > 0 : holders(at, at + 1) === 1);
    return (
      chunks.every(({ text }) => text && text === text.trim() && text.length <= options.size && text.isWellFormed()) &&
      chunks.every((piece) => undo(piece).join("") === source.slice(piece.start, piece.end).join("")) &&
      source.every((sign, at) => /\s/.test(sign) || isKept(at)) &&
      short.every((range) => holders(...range) > 0)
    );
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 400 }));
});
