import fc from "fast-check";
import t from "tap";
import { markupDocument } from "../dist/src/text/sources/read.js";
import { tokenize } from "../dist/src/text/splitting/tokenize.js";
import { Surface } from "../dist/src/text/surface.js";

async function read(text, format) {
  const document = await markupDocument(text, format);
  tokenize(document, { language: "en" });
  return document;
}

const wordsOf = ({ sentences }) => sentences.flatMap(({ words }) => words);
const spell = ({ sentences }) => sentences.map(({ words }) => words.map(({ form }) => form).join(" ")).join(" | ");

function cases(name, format, list) {
  t.test(name, async (t) => {
    for (const [text, expected] of list) {
      t.equal(spell(await read(text, format)), expected);
      t.equal(spell(await read(`\ufeff${text.replaceAll("\n", "\r\n")}`, format)), expected, "as Windows saves it");
    }
  });
}

cases("Markdown's blocks of code, addresses and definitions are not text", "markdown", [
  ["---\ntitle: it\n---\nIt runs `it` now.\n\n```js\nit\n```\n\n    it\n", "It runs it now ."],
  ['See [its site](http://a.org/it "it") ![it](it.png) <http://b.org> www.c.org/it now', "See its site now"],
  ["[Ann][a] left.[^1] So [sic]\n\n[a]: /it\n\n[^1]: She did.", "Ann left . | So [ sic ] | She did ."],
  ["It is. `run` starts it.", "It is . | run starts it ."],
  [
    "It <b>is</b> <code>it</code> so <!-- it -->\n\n<div title=it>\nIn &lt;\n<script>it</script></div>",
    "It is it so | In <",
  ],
  ["Use <script> tags\n\nIt works", "Use | It works"],
]);

cases("Markdown's headings, items and cells end sentences, and its line breaks do not", "markdown", [
  [
    "# The *cache* #\nit is\n\nOld\n---\n- [x] one\n- two\n  more\n1. three",
    "The cache | it is | Old | one | two more | three",
  ],
  ["| a | b |\n|---|---|  \n| c \\* | d |", "a | b | c * | d"],
  ["> Short\n> Ann came\\\n> Home", "Short Ann came Home"],
]);

cases("of HTML, only what a browser shows as prose is text", "html", [
  [
    '<!doctype html><title>A &amp; B</title><style>it{}</style><p title="it">It stores\nIts state',
    "A & B | It stores Its state",
  ],
  ["<ul><li>one<li>two</ul><table><tr><td>a<td>b</table><h2>c</h2>d<hr>e", "one | two | a | b | c | d | e"],
  ["<p><b>H</b>e&rsquo;s a &lt; b < c<!-- it --> <pre>it</pre><svg><text>it</text></svg>", "He ’s a < b < c"],
  ["<script/><p>Go to http://a.org/?it&amp;b now</p ><a href='it' cut", "Go to now"],
]);

t.test("offsets point into the source, and the plain view has its own", async (t) => {
  const text = "<h1>😀 Caf&eacute;</h1>\r\n<p>Ann  <i>Lee</i>&#39;s dog";
  const document = await read(text, "html");
  const words = wordsOf(document);
  const slices = (surface) => words.map((word) => surface.slice(surface.ofNode(word)));
  const [source, plain] = [new Surface(document), new Surface(document, "plain")];
  t.equal(source.text, text);
  t.strictSame(slices(source), ["😀", "Caf&eacute;", "Ann", "Lee", "&#39;s", "dog"]);
  t.strictSame(slices(plain), ["😀", "Café", "Ann", "Lee", "'s", "dog"]);
  t.strictSame(
    source.paragraphs().map((range) => source.plain(range)),
    ["😀 Café", "Ann Lee's dog"],
  );
  t.ok(source.holdsMarkup(source.ofNodes(words.slice(2, 4))));
});

t.test("what replaces a word stays text, and the markup around and within it stays", async (t) => {
  const sign = fc.constantFrom(..."*_`[]<>&|~\\#!()-+=1. a", "&amp;", "<b>");
  const name = fc
    .array(sign, { minLength: 1, maxLength: 6 })
    .map((signs) => `${signs.join("")}x`.replace(/ +/g, " ").trim());
  const place = fc.constantFrom(
    ["markdown", "it ran"],
    ["markdown", "- So [it](u) ran"],
    ["markdown", "| it | b |\n|-|-|"],
    ["html", "<p><b>i</b>t ran</p>"],
  );
  const property = fc.asyncProperty(name, place, async (name, [format, text]) => {
    const document = await read(text, format);
    const { range } = wordsOf(document).find(({ form }) => form === "it");
    const changed = text.slice(0, range[0]) + new Surface(document).replacement(range, name) + text.slice(range[1]);
    const { markup } = await markupDocument(changed, format);
    return (
      markup.plain === document.markup.plain.replace("it", () => name) &&
      changed.includes("</b>") === (format === "html")
    );
  });
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 400 }));
});

t.test("any soup of markup gives words in order, which the source spells", async (t) => {
  const part = fc.constantFrom(
    ..."\n\n\r  *_`[]()<>|#-!\\&;:^\t",
    ...[
      "it",
      "Ann",
      "😀",
      "<p>",
      "</p>",
      "<b>",
      "<pre>",
      "<br>",
      "<!--",
      "-->",
      "&amp;",
      "&#x41;",
      "&nGt;",
      "> ",
      "\r\n",
    ],
  );
  const soup = fc.array(part, { size: "medium" }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(soup, fc.constantFrom("markdown", "html"), async (text, format) => {
    const words = wordsOf(await read(text, format));
    return words.every(({ form, range: [start, end] }, i) => {
      const slice = text.slice(start, end);
      const isSpelled = slice.replace(/\s+/g, " ") === form || /[&\\<*_`[\]]/.test(slice);
      return start < end && end <= text.length && isSpelled && (i === 0 || words[i - 1].range[0] <= start);
    });
  });
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 1000 }));
});

cases("a citation in brackets is text, even within a link's words", "markdown", [
  ["Mia [1] sang[^2] [Lee 2020].", "Mia [ 1 ] sang [ Lee 2020 ] ."],
  ["See [Mia [1] sing](a.html).", "See Mia [ 1 ] sing ."],
]);
