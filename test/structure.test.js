import fc from "fast-check";
import t from "tap";
import { speltNumber } from "../dist/src/lang/layout.js";
import { pack, unpack } from "../dist/src/pipeline/jobs/wire.js";
import { placesIn, structureOf } from "../dist/src/text/structure/places.js";
import { Surface } from "../dist/src/text/surface.js";
import { partsOf, read, sentencesOf } from "./support/reading.js";

const html = (text) => read(text, "a.html");
const markdown = (text) => read(text, "a.md");
const seen = async (text) => (await html(text)).markup.plain;

t.test("a page shows its code, its tables and the meaning of its numbers", async (t) => {
  for (const [source, expected] of [
    ["<p>Type <kbd>make  all</kbd>.<pre>\nif a:\n  b &lt; c</pre>Done", "Type make all.\n\n\nif a:\n  b < c\n\nDone"],
    ["5 × 10<sup>&minus;3</sup> m<sup>2</sup> of CO<sub>2</sub>", "5 × 10⁻³ m² of CO₂"],
    ["2<sup>n</sup>, e<sup>i+k</sup>, x<sub>max</sub>, the 3<sup>rd</sup>", "2^n, e^(i+k), x_max, the 3rd"],
    [
      "<style>.c2{vertical-align:super}</style>10<span class='c1 c2'>6</span> O<span style='vertical-align: sub'>2</span>",
      "10⁶ O₂",
    ],
    ["<math><msup><mn>10</mn><mn>6</mn></msup><annotation>10^6</annotation></math>", "10^6"],
    ["<table><tr><th><p>a</p><th>b<th>c<tr><td>1<td><td>3</table>z", "a | b | c\n1 | | 3\n\nz"],
    ["<table><tr><td>Menu<td><h1>Title</h1>Text</table>", "Menu\n\nTitle\n\nText"],
    ["Ida <span hidden>secretly </span>left<a class=headerlink href=#a>¶</a>", "Ida left"],
  ])
    t.equal(await seen(source), expected);
});

t.test("a footnote's mark is no part of a word", async (t) => {
  for (const mark of [
    "<sup>12</sup>",
    "<sup><a href=#n>[a]</a></sup>",
    "<a role=doc-noteref href=#n>3</a>",
    "<sup>®</sup>",
  ])
    t.strictSame(sentencesOf(await html(`Ida Berg${mark} left.${mark} She ran.`)), ["Ida Berg left .", "She ran ."]);
  t.strictSame(sentencesOf(await markdown("Ida<sup>1</sup> saw 10<sup>6</sup>.")), ["Ida saw 10⁶ ."]);
  t.strictSame(sentencesOf(await read("Ida Berg² saw 9 km².³ She left.")), ["Ida Berg ² saw 9 km² . ³", "She left ."]);
});

t.test("menus, footers and what is hidden are told from a page's own content", async (t) => {
  const others = [
    "<header><a href=/>Shop</a></header>",
    "<div role=navigation>Up</div>",
    "<ul class='site-menu'><li><a href=/a>About</a></ul>",
    "<div style='DISPLAY: none'>Offer</div>",
    "<div id=cookie-banner>Accept?</div>",
    "<aside>Read also</aside>",
    "<div class=footer>© Shop</div>",
  ];
  const own = `<div aria-hidden=true><article><header><h1>Soup</h1>By Ida</header><div class=menu>Leek soup, hot</div>
    <div role=tabpanel hidden>Recipe</div><section id=cookie-consent>Law</section><button aria-expanded=false>Is it hot?</button><div hidden aria-labelledby=q>Yes</div><footer>Serves two</footer></article></div>`;
  t.strictSame(partsOf(await html(others.join("") + own), "boilerplate"), others);
});

t.test("what a word's replacement would break is verbatim", async (t) => {
  const links = await markdown(
    "[His\nbook], [her notes][], [its site][1], [its map](u)\n\n> [his book]: a\n\n[Her notes]: b\n[1]: c",
  );
  t.strictSame(partsOf(links, "verbatim"), ["[His\nbook]", "[her notes]", "[1]"]);
  t.strictSame(partsOf(await markdown("## Her life\n\n## Her work\n\n[Up](#her-life)"), "verbatim"), ["## Her life"]);
  const tags = [
    '{% include "his card" %}',
    "{{ her.name }}",
    "<%= it %>",
    "[[His page]]",
    "{it}",
    '[gallery title="her day"]',
    "{% highlight js %} it {% endhighlight %}",
  ];
  for (const file of ["a.md", "a.html", "a.txt"])
    t.strictSame(partsOf(await read(`See ${tags.join(" and ")}.`, file), "verbatim"), tags, file);
  t.strictSame(partsOf(await html("<script>{{</script>It is }} here"), "verbatim"), []);
  t.strictSame(partsOf(await markdown("For $5 or $6, $it_1$ holds."), "verbatim"), ["$it_1$"]);
});

t.test("inline code is one word", async (t) => {
  for (const [file, code] of [
    ["a.md", "`git_log -p`"],
    ["a.html", "<code>git_log -p</code>"],
    ["a.txt", "`git_log -p`"],
  ]) {
    const document = await read(`Look. ${code} is slow. It reads.`, file);
    const [, { words }] = document.sentences;
    t.equal(words.length, 4);
  }
});

t.test("front matter is a mapping, and notes are prose", async (t) => {
  for (const [source, expected] of [
    ["---\nIda left early.\n\n---\nEnd", ["Ida left early .", "End"]],
    ["---\nIda said: go\n\n---\nEnd", ["Ida said : go", "End"]],
    ["---\n\ntitle: Ida: a life\ntags:\n- her\n...\nEnd", ["End"]],
    ["[^a]: Ibid\n[^b]: One.\n\n    Two.\n\nEnd", ["Ibid", "One .", "Two .", "End"]],
    ['!!! note "Hot"\n\n    It burns.\n\n> [!TIP]\n> Blow.', ["It burns .", "Blow ."]],
    ["import It from './it.js'\n\n:::tip\nGo.\n\n:::", ["Go ."]],
  ])
    t.strictSame(sentencesOf(await markdown(source)), expected);
});

t.test("a place has the headings above it, in the source and in what a reader sees", async (t) => {
  const source =
    "# Boats\n\n## The *Tern*[^1]\n\nSmall.\n\nThe Skua\n---\n\n### Crew\n\nLarge.\n\n| a | b |\n|-|-|\n| 1 | |";
  const document = await markdown(source);
  for (const view of ["source", "plain"]) {
    const at = new Surface(document, view).text.indexOf("Large");
    t.strictSame(placesIn(structureOf(document, view))([at, at + 5]), {
      headings: ["Boats", "The Skua", "Crew"],
      chapter: { number: 2, title: "The Skua" },
    });
  }
  t.strictSame(partsOf(document, "blocks"), ["| a | b |", "| 1 | |"]);
  t.strictSame(unpack(pack([document.clone()]).text).documents[0].structure, document.structure);
});

t.test("a novel's chapters are found by their lines, and its table of contents is not", async (t) => {
  const prose = "Ida walked to the shore, and\nChapter 3 of her book lay there.\n\n";
  const titles = async (text) => (await read(text)).structure.chapters.map(({ title }) => title);
  const contents = "Contents\n\nCHAPTER I. The Quay\nCHAPTER II. The Boat\n\nA preface, which is short.\n\n";
  const book = `${contents}PART ONE\n\nCHAPTER I.\nThe Quay\n\n${prose}Chapter Twenty-Two\n\n${prose}Chapter 5 shows why.\n\nEpilogue\n\n${prose}`;
  for (const text of [book, book.replaceAll("\n", "\r\n")])
    t.strictSame(await titles(text), ["CHAPTER I. The Quay", "Chapter Twenty-Two", "Epilogue"]);
  for (const title of ["Zweites Kapitel", "CHAPITRE PREMIER", "Глава 4", "第十二章 渡口", "3. fejezet"])
    t.strictSame(await titles(`${title}\n\n${prose}`), [title]);
  t.strictSame(await titles(`I.\n\n${prose.repeat(80)}II.\n\n${prose.repeat(80)}`), ["I.", "II."]);
  t.strictSame(await titles(`I.\n\n${prose}II.\n\n${prose}`), [], "stanzas are no chapters");
});

const chaptersIn = async (text) => (await read(text)).structure.chapters.map(({ title }) => title);
const PAGE = "Ida rowed out to the island. It rained.\n\n".repeat(120);
const bookOf = (titles, prose = PAGE) => titles.map((title) => `${title}\n\n${prose}`).join("");

t.test("a number heads a chapter, in figures or in words, with a title or without", async (t) => {
  for (const titles of [
    ["I. THE QUAY", "II. THE BOAT"],
    ["01 The Quay", "02 A storm comes up"],
    ["1: Der Kai", "2: Wer rudert?"],
    ["One", "Two", "Three"],
    ["UNO", "DOS"],
    ["One: The Quay", "Two: The Boat"],
    ["Letter 1", "Letter 2", "Chapter 1"],
    ["Prologue", "1", "2"],
  ])
    t.strictSame(await chaptersIn(bookOf(titles)), titles);
  t.strictSame(await chaptersIn(bookOf(["Chapter 1", "Letter 1", "Chapter 2"])), ["Chapter 1", "Chapter 2"]);
  const short = ["1. The Quay", "2. The Boat", "3. Home"];
  t.strictSame(await chaptersIn(bookOf(short, "Ida rowed. It rained.\n\n")), short);
  t.strictSame(await chaptersIn(bookOf(["_Chapter I_", "_Chapter II_"])), ["Chapter I", "Chapter II"]);
  t.strictSame(["Twenty-one", "Zweiunddreißig", "vingt et un", "Often"].map(speltNumber), [21, 32, 21, undefined]);
});

t.test("the numbers of a list, of a table of contents or of a poem head no chapters", async (t) => {
  const titles = ["1. The Quay", "2. The Boat", "3. Home"];
  const list = bookOf(["1. Oars", "2. Rope"], "");
  t.strictSame(await chaptersIn(bookOf(titles, "") + PAGE + bookOf(titles, PAGE + list + PAGE)), titles);
  for (const items of [
    bookOf(titles, ""),
    bookOf(titles, "Look at it. Then go on.\n\n"),
    bookOf(["I.", "II.", "III."], "The sea is wide.\n\n"),
    bookOf(["1. Ida bought a boat.", "2. She sold it."]),
    bookOf(["3 May", "4 May"]),
  ])
    t.strictSame(await chaptersIn(PAGE + items + PAGE + PAGE), [], items.slice(0, 30));
});

t.test("too deep a nesting is refused, with its line", async (t) => {
  await t.rejects(html(`<p>\n${"<div>".repeat(100_000)}`), { message: /^a.html:2: .* more than 10,000 levels/ });
  await t.rejects(markdown(`a\n\n${"> - ".repeat(50_000)}b`), { message: /^a.md:3: .* more than 200 levels/ });
  t.strictSame(sentencesOf(await html(`${"<font>".repeat(2000)}Deep`)), ["Deep"]);
});

t.test("in any soup of markup, each list of parts is in order and within the text", async (t) => {
  const tags = "pre code sup sub table tr td h1 nav title a math msup"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]);
  const part = fc.constantFrom(
    ...tags,
    ..."\n\n  `|#$1[]-",
    "it",
    "{{",
    "}}",
    "```",
    "[^a]:",
    "|-|\n",
    "00:01.0 --> 00:02.0\n",
    "From: a\n",
    "> ",
  );
  const soup = fc.array(part, { size: "medium" }).map((parts) => parts.join(""));
  const property = fc.asyncProperty(
    soup,
    fc.constantFrom("a.md", "a.html", "a.vtt", "a.eml", undefined),
    async (text, file) => {
      const document = await read(
        { "a.vtt": "WEBVTT\n\n0:00 --> 0:01\n", "a.eml": "To: b\n\n" }[file]?.concat(text) ?? text,
        file,
      );
      const words = document.sentences.flatMap(({ words }) => words.map(({ range: [start, end] }) => ({ start, end })));
      const isSound = ({ start, end }, i, all) =>
        start < end && end <= document.text.length && start >= (all[i - 1]?.end ?? 0);
      return [words, ...Object.values(document.structure)].every((parts) => parts.every(isSound));
    },
  );
  await t.resolves(fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 500) }));
});

t.test("numbered chapters go on after a gap, but not at a stray number", async (t) => {
  for (const titles of [
    ["I", "II", "VI", "VII"],
    ["1", "2", "3", "7"],
    ["1. The Quay", "2. The Boat", "14. Home", "15. Rest"],
  ])
    t.strictSame(await chaptersIn(bookOf(titles)), titles);
  t.strictSame(await chaptersIn(bookOf(["1", "2", "6", "3", "4", "90"])), ["1", "2", "3", "4"]);
});
