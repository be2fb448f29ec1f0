import fc from "fast-check";
import t from "tap";
import { chunk, rewrite } from "udcoref";
import { markupDocument } from "../dist/src/text/sources/read.js";
import { tokenize } from "../dist/src/text/splitting/tokenize.js";
import { annotated, ZERO_AND_GAP } from "./support/annotate.js";
import { cli } from "./support/cli.js";

const resolved = (marked, options) => rewrite(annotated(marked, "d", { language: "en" }), options).text;

/** A document of markup in which every one of these words is a mention of one entity. */
async function linked(source, format, ...phrases) {
  const document = await markupDocument(source, format);
  tokenize(document, { language: "en" });
  const entity = document.addEntity();
  for (const { words } of document.sentences) {
    for (const forms of phrases.map((phrase) => phrase.split(" "))) {
      for (const at of words.keys()) {
        const nodes = words.slice(at, at + forms.length);
        if (nodes.map(({ form }) => form).join() === forms.join()) entity.addMention(nodes);
      }
    }
  }
  return document;
}

t.test("a link below the threshold is not followed, nor is one that rests on it", async (t) => {
  const marked = "[Ann]1 ran. [She]1@0.99 fell. [She]1@0.6 rose. [She]1@0.99 left.";
  t.equal(resolved(marked, { threshold: 0.8 }), "Ann ran. Ann fell. She rose. She left.");
  t.equal(resolved(marked, { threshold: 0 }), "Ann ran. Ann fell. Ann rose. Ann left.");
});

t.test("persons, descriptions and once choose what is replaced", async (t) => {
  const talk =
    "[Ann]1 told [Tom]2, “[I]1 have{VERB} [your]2 key. Do{AUX} [you]2 want{VERB} it? [I]1 hurt{VERB} myself.”";
  t.equal(resolved(talk, { persons: [1, 2] }), "Ann told Tom, “Ann has Tom's key. Does Tom want it? I hurt myself.”");
  const news = "[Norvane]1 grew. [The ^company's]1 staff like [it]1. [Norvane]1 is [a company]1.";
  t.equal(resolved(news, { descriptions: true }), "Norvane grew. Norvane's staff like Norvane. Norvane is a company.");
  const story = "[Ann]1 ran. [She]1 lost [her]1 key. [She]1 wept.\n\n[She]1 left.";
  t.equal(resolved(story, { once: "sentence" }), "Ann ran. Ann lost her key. Ann wept.\n\nAnn left.");
  t.equal(resolved(story, { once: "paragraph" }), "Ann ran. Ann lost her key. She wept.\n\nAnn left.");
  t.strictSame(
    chunk(annotated(story), { size: 30, once: "chunk" }).map(({ text }) => text),
    ["Ann ran. Ann lost her key.", "Ann wept.\n\nShe left."],
  );
});

t.test("in markup only the pronouns change, and names are escaped", async (t) => {
  const html = await linked(
    "<h1>AT&amp;T</h1><p class='it'>We like <i>it</i>. <code>it</code></p>",
    "html",
    "AT&T",
    "it",
  );
  t.equal(rewrite(html).text, "<h1>AT&amp;T</h1><p class='it'>We like <i>AT&amp;T</i>. <code>it</code></p>");
  const source = "# Redis\n\n**It** is fast.\n\n```\nit = 1\n```\n\n- We use it.\n";
  const markdown = await linked(source, "markdown", "Redis", "It", "it");
  t.strictSame(
    chunk(markdown, { size: 20 }).map(({ text }) => text),
    ["# Redis", "**Redis** is fast.", "```\nit = 1\n```", "- We use Redis."],
  );
});

t.test("a language without a list is reported, once", async (t) => {
  t.match(rewrite(annotated("[Pekka]1 nukkuu. [Hän]1 on kotona.", "d", { language: "fi" })).warning, /"fi"/);
  t.equal(rewrite(annotated("[Ann]1 ran.", "d", { language: "en" })).warning, undefined);
  const { stdout, stderr } = await cli("ReadText format=lines Tokenize language=fi WriteResolved", {
    input: "Hän nukkuu.\nSe ei.\n",
  });
  t.equal(stdout, "Hän nukkuu.\nSe ei.\n");
  t.equal(stderr.match(/No pronouns are replaced/g).length, 1);
});

t.test("a zero has nothing to replace", async (t) => {
  t.equal((await cli("WriteResolved", { input: ZERO_AND_GAP })).stdout, "Ana fue al mar. Nadó.\n");
});

t.test("rewrite and chunk explain a wrong call", async (t) => {
  t.throws(() => rewrite("She left."), /takes a Document/);
  t.throws(() => chunk(annotated("Hello"), { width: 5 }), /no option "width"/);
});

const words = [
  "[Ann]1",
  "[Bartholomew Lee]2",
  "[she]1",
  "[his]2",
  "[He]2's",
  "ran",
  "😀😀😀",
  "a".repeat(30),
  ".",
  ". ",
  "\n\n",
  "\r\n",
];
const stories = fc
  .array(fc.constantFrom(...words), { maxLength: 30 })
  .map((parts) => annotated(parts.join(" "), "d", { language: "en" }));

/** The source's stretch, if the edits are undone. */
function undo({ text, edits }, source) {
  return edits.reduceRight(
    (all, { from, to }) => all.slice(0, to.start) + source.slice(from.start, from.end) + all.slice(to.end),
    text,
  );
}

t.test("the edits lead back to the source", async (t) => {
  const property = fc.property(stories, (document) => undo(rewrite(document), document.text) === document.text);
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});
