import { strToU8, zipSync } from "fflate";
import t from "tap";
import { extractHtml } from "../dist/src/text/documents/extracted.js";
import { placesIn } from "../dist/src/text/structure/places.js";
import { cli } from "./support/cli.js";
import { partsOf, read, sentencesOf } from "./support/reading.js";

const SPACES = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"`;

function zipped(body, others = {}) {
  const parts = Object.entries({ document: `<w:body>${body}</w:body>`, ...others });
  const members = parts.map(([name, xml]) => [`word/${name}.xml`, strToU8(`<w:${name} ${SPACES}>${xml}</w:${name}>`)]);
  return zipSync(Object.fromEntries(members));
}

const word = (body, others) => read(zipped(body, others), "a.docx");

const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (...runs) => `<w:p>${runs.join("")}</w:p>`;
const styled = (id) => `<w:pPr><w:pStyle w:val="${id}"/></w:pPr>`;
const textOf = async (...runs) => (await word(paragraph(...runs))).text;

t.test("Word's fields, text of another direction and the base of a reading are kept", async (t) => {
  for (const name of ["fldSimple", "dir", "bdo"])
    t.equal(await textOf(run("On "), `<w:${name}>${run("3 March")}</w:${name}>`), "On 3 March");
  const ruby = `<w:r><w:ruby><w:rt>${run("うみ")}</w:rt><w:rubyBase>${run("海")}</w:rubyBase></w:ruby></w:r>`;
  t.equal(await textOf(ruby), "海");
});

t.test("every kind of break and tab parts two words", async (t) => {
  for (const gap of ["cr", 'ptab w:alignment="right"', 'br w:type="page"', 'br w:type="column"'])
    t.match(await textOf(run("Name"), `<w:r><w:${gap}/></w:r>`, run("Value")), /^Name\sValue$/, gap);
});

t.test("an equation is written on one line", async (t) => {
  const m = (name, ...parts) => `<m:${name}>${parts.join("")}</m:${name}>`;
  const r = (text) => m("r", m("t", text));
  const power = m("sSup", m("e", m("d", m("e", r("x-1")))), m("sup", r("2")));
  const fraction = m("f", m("fPr"), m("num", r("a+b")), m("den", m("rad", m("deg"), m("e", r("2")))));
  const equation = m("oMath", power, r("&lt;"), fraction, `<w:del>${r("+9")}</w:del>`);
  t.equal(await textOf(run("So "), equation), "So (x-1)^2<(a+b)/(√2)");
  t.equal(await textOf(m("oMathPara", m("oMath", r("a=1")), m("oMath", r("b=2")))), "a=1\nb=2");
});

t.test("what is hidden or struck out is left out, also where a style does it", async (t) => {
  for (const name of ["vanish", "strike", "dstrike"]) {
    const [on, off] = [`<w:${name}/>`, `<w:${name} w:val="0"/>`];
    t.equal(await textOf(run("Pay"), run(" secret", on), run(" now", off)), "Pay now", name);
    const styles = `<w:style w:type="paragraph" w:styleId="A"><w:rPr>${on}</w:rPr></w:style>
      <w:style w:type="character" w:styleId="B"><w:basedOn w:val="A"/></w:style>`;
    const body =
      paragraph(styled("A"), run("secret"), run("Pay", off)) + paragraph(run("secret", '<w:rStyle w:val="B"/>'));
    const footnotes = `<w:footnote w:id="1">${paragraph(run("Soon"), run("secret", on))}</w:footnote>`;
    const cited = paragraph('<w:r><w:footnoteReference w:id="1"/></w:r>');
    t.match((await word(body + cited, { styles, footnotes })).text, /^Pay\s+\[1\]\s+\[1\] Soon$/, name);
  }
});

t.test("a note stays in the section that cites it", async (t) => {
  for (const kind of ["footnote", "endnote"]) {
    const heading = (title) => paragraph(styled("Heading1"), run(title));
    const cited = paragraph(run("Helen set a limit."), `<w:r><w:${kind}Reference w:id="2"/></w:r>`);
    const document = await word(heading("Limits") + cited + heading("End") + paragraph(run("Anna may go.")), {
      [`${kind}s`]: `<w:${kind} w:id="2">${paragraph(run("She did so in 2020."))}</w:${kind}>`,
    });
    t.strictSame(sentencesOf(document), [
      "Limits",
      "Helen set a limit .",
      "She did so in 2020 .",
      "End",
      "Anna may go .",
    ]);
    const start = document.text.indexOf("She");
    t.strictSame(placesIn(document.structure)([start, start + 3]).headings, ["Limits"]);
  }
});

t.test("a note does not come between a pronoun and the paragraph that it continues", async (t) => {
  const cited = paragraph(run("Marta kept the light."), '<w:r><w:footnoteReference w:id="2"/></w:r>');
  const rest = ["In 1952 she retired.", "Tom came next."].map((text) => paragraph(run(text)));
  const footnotes = `<w:footnote w:id="2">${paragraph(run("Anna Berg says so."))}</w:footnote>`;
  t.match((await word(cited + rest.join(""), { footnotes })).text, /light.*retired.*Anna Berg.*Tom/s);
});

t.test("a note is an aside, whose people no pronoun after it means", async (t) => {
  const cited = paragraph(run("Marta Lund kept the light."), '<w:r><w:footnoteReference w:id="2"/></w:r>');
  const note = paragraph(run("See the log.")) + paragraph(run("Anna Berg gives another year."));
  const footnotes = `<w:footnote w:id="2">${note}</w:footnote>`;
  const file = zipped(cited + paragraph(run("Late in the autumn of 1952, after a storm, she retired.")), { footnotes });
  t.strictSame(partsOf(await read(file, "a.docx"), "asides"), ["[1] See the log.\n\nAnna Berg gives another year."]);
  const written = async (writer) =>
    (await cli(`ReadText format=docx Tokenize CorefPredict ${writer}`, { input: file })).stdout;
  t.match(await written("WriteResolved"), /storm, Marta Lund retired/);
  const later = zipped(cited + paragraph(run("A storm came. Then she retired.")), { footnotes });
  const { stdout } = await cli("ReadText format=docx Tokenize CorefPredict WriteTable rows=mentions", { input: later });
  t.match(stdout, /,Marta Lund,.*,she,/);
  t.match(await written("WriteChunks"), "Anna Berg gives another year.");
});

t.test("a book's notes are asides in any element", async (t) => {
  const html =
    '<p>Ida rowed.<div epub:type="footnote">One.</div><ol><li role="doc-endnote">Two.</ol><p class="note">Go.';
  const page = await extractHtml(html, {});
  t.strictSame(partsOf(page, "asides"), ["One.", "Two."]);
});
