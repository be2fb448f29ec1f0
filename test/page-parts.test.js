import fc from "fast-check";
import t from "tap";
import { parseCast } from "../dist/src/people/cast-file/read.js";
import { tokenize } from "../dist/src/text/splitting/tokenize.js";
import { corrected, formatCast, joined, parted } from "../dist/src/views/html/corrections.js";
import { inPlainWords } from "../dist/src/views/html/plain-words.js";
import { formatOf, readPasted } from "../dist/src/views/html/source.js";
import { viewOf } from "../dist/src/views/html/view.js";
import { annotated } from "./support/annotate.js";

t.test("pasted text shows its format, and prose with stray signs stays prose", async (t) => {
  const formats = {
    "Ann came. <b>She</b> sat.": "html",
    "<p>Ann came.": "html",
    "# A visit\n\nAnn came.<br>": "markdown",
    "See [the map](map.png).": "markdown",
    "Ann called `load` first.": "markdown",
    "1\n00:00:01,000 --> 00:00:02,000\nAnn came.": "srt",
    "<ann> I said 2 * 3 < 7.\n<bo> `Yes,' she said, `it is #1.'\n\n* * *\n\n---": "text",
  };
  t.strictSame(
    Object.keys(formats).map((content) => formatOf({ content })),
    Object.values(formats),
  );
  t.equal(formatOf({ content: "# A visit", file: "notes.txt" }), "text");
  t.equal(formatOf({ content: "<p>Ann came.", format: "text" }), "text");
});

t.test("a refusal names the page's menus, and no option", async (t) => {
  const sources = [
    [{ content: Uint8Array.of(0x41, 0xe9, 0x20) }, /Save it as UTF-8/],
    [{ content: "A\0n\0n\0" }, /Save it as UTF-8/],
    [{ content: "a,b", file: "list.csv" }, /choose Plain text under Format/],
    [{ content: "<a/>", file: "book.xml" }, /choose HTML under Format/],
    [{ content: "Ann came.", format: "srt" }, /Choose Plain text under Format/],
    [{ content: "Ann came.", format: "pdf" }, /Choose another under Format/],
  ];
  for (const [source, remedy] of sources) {
    const message = await readPasted(source).then(String, (error) => inPlainWords(error.message));
    t.ok(remedy.test(message) && !message.includes("="), message);
  }
  t.equal(inPlainWords("a=b.txt: it is odd. Give odd=1. Or not."), "a=b.txt: it is odd. Or not.");
  const greek = { content: "Η Μαρία είπε ότι θα έρθει αύριο το βράδυ, γιατί ο αδελφός της είναι άρρωστος." };
  const { resolved } = await viewOf(greek, async (read) => {
    const [document] = await read();
    await tokenize(document, { language: "auto", line_breaks: "auto" });
    return [{ document, warnings: [] }];
  });
  t.match(resolved, /No pronouns are replaced[^=]*under Language[^=]*<\/p>/);
});

t.test("the table of characters has those of the cards, and no formula", async (t) => {
  const document = annotated("[=Ann]1 met [Bo]2 at [the mill]3. [She]1 liked [it]3, and [she]1 stayed.", "=1+1");
  for (const [at, type] of ["person", "person", "place"].entries()) document.entities[at].type = type;
  const { downloads } = await viewOf({ content: "", file: "a.txt" }, async () => [{ document, warnings: [] }]);
  const { text, file } = downloads.find(({ tab }) => tab === "characters");
  t.match([file, text], ["a.characters.csv", /^document,entity,name,[^\n]*\n"'=1\+1",e1,[^\n]*Ann[^\n]*\n$/]);
  t.notMatch(text, /(?:^|,)"?=/m);
});

t.test("after any joining and parting, the saved cast reads back as it was", async (t) => {
  const found = [
    ["Jo", "Jo March", "Miss March"],
    ["Meg", "MISS MARCH"],
    ["Tom Lee", "Lee, Tom"],
    ["Name"],
    ["Tom"],
    ["Tom", "Ed, the cook"],
  ];
  const step = fc.tuple(fc.boolean(), fc.nat(), fc.nat());
  for (const steps of fc.sample(fc.array(step, { minLength: 1 }), { seed: 1, numRuns: 30 })) {
    let cast = joined([], ...corrected([], found).slice(0, 2));
    for (const [joins, a, b] of steps) {
      const all = corrected(cast, found);
      const [one, other] = [all[a % all.length], all[b % all.length]];
      if (joins && one !== other) cast = joined(cast, one, other);
      else if (one.length > 1) cast = parted(cast, one, one[b % one.length]);
    }
    t.strictSame(parseCast(formatCast(cast)), cast);
  }
  t.equal(formatCast([["@ann", '=A"1']]), `name,aliases\n"'@ann","'=A""1"\n`);
});
