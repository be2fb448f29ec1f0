// From a source to its rewritten text and its chunks, with the default model.
import t from "tap";
import { load } from "udcoref";

const coref = await load({ threads: 1 });
t.teardown(() => coref.dispose());
const rewritten = async (source, options) => (await coref.rewrite(source, { threshold: 0, ...options })).text;

t.test("inline code is inserted as code, in its own letters", async (t) => {
  const markdown = "`settings.toml` is read at the start. It lists the plug-ins.";
  for (const format of ["markdown", "text"]) {
    t.equal(await rewritten(markdown, { format }), markdown.replace("It", "`settings.toml`"));
  }
  const html = '<p><code id="a">sort&lt;T&gt;</code> is slow. It copies the list.</p>';
  t.equal(await rewritten(html, { format: "html" }), html.replace("It", "<code>sort&lt;T&gt;</code>"));
  t.equal(
    (await coref.chunk(html, { format: "html", threshold: 0 }))[0].text,
    "sort<T> is slow. sort<T> copies the list.",
  );
});

t.test("labels of links and template tags stay, and a link's own words may change", async (t) => {
  const kept = '[her diary] and [her notes][]. {% include "her/photo" %}\n\n[her diary]: /d\n[her notes]: /n\n';
  const source = `Ann Lee keeps bees. See [her hives](/her), ${kept}`;
  t.equal(await rewritten(source, { format: "markdown" }), `Ann Lee keeps bees. See [Ann Lee's hives](/her), ${kept}`);
});

t.test("an inserted name has no footnote mark and no break", async (t) => {
  for (const [source, format] of [
    ['<p>Ann Fairweather<sup><a href="#n">2</a></sup> keeps bees. She sells honey.</p>', "html"],
    ["Ann Fairweather[^2] keeps bees. She sells honey.\n\n[^2]: Born in Hull.", "markdown"],
    ["Ann Fairweather[2] keeps bees. She sells honey.", "text"],
    ["The bees on the far side of the hill belong to Ann Fair-\nweather. She sells honey.", "text"],
  ]) {
    t.equal(await rewritten(source, { format }), source.replace("She", "Ann Fairweather"));
  }
});

t.test("a page's chunks have its headings, code and exponents, and not its menu", async (t) => {
  const page = `<nav><a href="/">Start</a></nav><h1>Hives</h1><p>A strong hive holds about 5 × 10<sup>4</sup> bees in the summer.</p>
    <h2>Counting</h2><pre>count --all\n  --fast</pre><footer>Imprint</footer>`;
  t.match(await coref.chunk(page, { format: "html" }), [
    { text: /^Hives\s+A strong hive holds about 5 × 10⁴ bees in the summer.$/, headings: ["Hives"] },
    { text: /^Counting\s+count --all\n {2}--fast$/, headings: ["Hives", "Counting"] },
  ]);
});

t.test("the cast gives an entity its replacement", async (t) => {
  const source = "Ann keeps bees. She sells her honey.";
  const cast = [["Ann Lee", "Annie", "=> Dr Lee"], ["Tom"]];
  t.equal(await rewritten(source, { cast }), "Ann keeps bees. Dr Lee sells Dr Lee's honey.");
  t.equal(await rewritten(source, { cast: [["Ann Lee", "Annie"]] }), "Ann keeps bees. Ann sells Ann's honey.");
});
