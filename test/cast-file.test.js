import t from "tap";
import { parseCast, parseCastEntries } from "../dist/src/people/cast-file/read.js";

t.test("aliases are found under their usual titles, however they are parted", async (t) => {
  for (const text of [
    'name,aliases\nIda Berg,"Idy, Bergie"',
    "Character;Nickname(s);Age;#House\nIda Berg;Idy, Bergie;31;Red",
    'Full name, Also known as, Notes\nIda Berg, "Idy; Bergie", "tall, dark"',
    "name\talias 1\talias 2\tscore\nIda Berg\tIdy\tBergie\t0.5",
    "name,aliases\nIda Berg,Idy,Bergie",
  ])
    t.strictSame(parseCast(text), [["Ida Berg", "Idy", "Bergie"]], text);
  t.strictSame(parseCast('name,aliases\nTom Lee,"Lee, Tom"\nAl Roy,"Al Roy, Jr., Junior"'), [
    ["Tom Lee", "Lee, Tom"],
    ["Al Roy", "Al Roy, Jr.", "Junior"],
  ]);
});

t.test("a column of words that is not understood is named", async (t) => {
  const message = /^c.csv:1: the column "Called" is not understood. Call it "aliases"/;
  t.throws(() => parseCast("Name,Called\nIda Berg,Idy", "c.csv"), { message });
});

t.test("WriteTable's rows for several chapters give each entity once", async (t) => {
  const table = `document,entity,name,kind,aliases
1,e1,Ida Berg,name,Ida; Miss Berg
1,e2,Eva Berg,name,
2,e3,Eva Berg,name,Miss Berg; Evie
2,e4,Ida,name,Idy
2,e5,the boat,description,`;
  t.strictSame(parseCast(table), [
    ["Ida Berg", "Ida", "Idy"],
    ["Eva Berg", "Evie"],
  ]);
});

t.test("an entity may have a replacement", async (t) => {
  t.strictSame(parseCastEntries("name,replacement\nIda Berg,the captain\nTom,"), [
    { names: ["Ida Berg"], replacement: "the captain" },
    { names: ["Tom"] },
  ]);
});

const IDA = [["Ida Berg", "Idy", "Bergie"]];

t.test("a header may start with #, unlike a comment", async (t) => {
  for (const text of [
    "#,name,aliases,notes\n1,Ida Berg,Idy; Bergie,friend of Tom",
    "#notes,name,aliases\nsailor,Ida Berg,Idy; Bergie",
    "# of scenes\tname\taliases\nmany\tIda Berg\tIdy; Bergie",
    "#name,aliases,notes\nIda Berg,Idy; Bergie,sailor",
    "Names,\n,\nname,aliases\nIda Berg,Idy; Bergie",
    ",name,aliases\n0,Ida Berg,Idy; Bergie",
    "Ida Berg, Idy, Bergie\n#name,aliases",
    "# name, aliases\nIda Berg, Idy, Bergie",
    "```csv\nIda Berg, Idy, Bergie\n```",
    "# One on each line, name, aliases\nIda Berg, Idy, Bergie",
  ])
    t.strictSame(parseCast(text), IDA, text);
});

t.test("the names on a line are found whatever parts them and whatever marks the line", async (t) => {
  for (const text of [
    "Ida Berg, Idy, Bergie\t",
    "\tIda Berg, Idy, Bergie",
    "Ida Berg\tIdy, Bergie",
    "Ida Berg，Idy、Bergie",
    "Ida\u00a0Berg,\u00a0Idy;\u3000Bergie",
    "Ida Berg = Idy / Bergie",
    "Ida Berg/Idy a.k.a. Bergie",
    ...["- ", "* ", "•\t", "1. ", "(1) ", "1\t"].map((mark) => `${mark}Ida Berg, Idy, Bergie`),
    "\tname,aliases\t\n\tIda Berg,Idy，Bergie\t",
    "name，aliases\nIda Berg，Idy / Bergie",
  ])
    t.strictSame(parseCast(text), IDA, text);
  t.strictSame(parseCast('1. FC Ried\nAC/DC\nAl Roy, Jr., => Dr Roy\n"Lee, Tom",\n"Ried (Tirol)"'), [
    ["1. FC Ried"],
    ["AC/DC"],
    ["Al Roy, Jr.", "=> Dr Roy"],
    ["Lee, Tom"],
    ["Ried (Tirol)"],
  ]);
});

t.test("a quoted cell of a table may have several lines", async (t) => {
  t.strictSame(parseCast('name,aliases,notes\r\n"Ida\r\nBerg","Idy\r\nBergie","old\r\n\r\n# sailor"\r\n'), IDA);
});

t.test("a line that can be read in two ways is refused", async (t) => {
  for (const [text, message] of [
    ["Tom\nIda Berg (Idy)", /^c:2: "Ida Berg \(Idy\)" may be one name, two names, or a name with a note. Put/],
    ["Tom\nIda Berg - Idy", /^c:2: .* may be one name/],
    ["Tom\nIda Berg – a sailor", /^c:2: .* may be one name/],
    ['Tom\n"Ida Berg, Idy"', /^c:2: the whole line is in quotation marks. Remove/],
    ['name,aliases\n"Ida Berg,Idy"', /^c:2: the whole line is in quotation marks/],
    [
      'name,aliases,notes\nTom,,"a\nb"\nIda Berg,Idy,Bergie,sailor',
      /^c:4: this row has 4 cells, but there are titles for 3/,
    ],
    ['name,aliases\nTom,"Tommy\nIda Berg,"Idy', /^c:2: a quotation mark is not closed/],
    ['name,aliases\nTom,"Tommy\nIda Berg,Idy', /^c:2: a quotation mark is not closed/],
    ["- name: Ida Berg", /^c:1: a cast is not JSON or YAML/],
  ])
    t.throws(() => parseCast(text, "c"), { message }, text);
});

t.test("a sheet that is saved with tabs has one name in each cell, in a short row too", async (t) => {
  const rows = [["Berg, the Sailor"], ["Berg"], ["Tom - Senior"], ["Ried (Tirol)", "Ried"]];
  t.strictSame(parseCast(rows.map(([name, alias = ""]) => `${name}\t${alias}\r\n`).join("")), rows);
});

t.test("a name keeps its comma between tabs, and in quotation marks", async (t) => {
  for (const names of [
    ["Berg, Ida", "Idy"],
    ["Ida Berg", "Berg, Ida"],
    ["Idy", "Berg, Ida", "Bergie"],
  ])
    for (const stray of ["", "\t"]) t.strictSame(parseCast(stray + names.join("\t") + stray), [names]);
  t.strictSame(parseCast("Ida Berg,\tIdy,\tBergie"), IDA);
  for (const name of ["Berg, Ida", "van der Berg, Ida", "Ruiz Vega, Anna"])
    for (const head of ["", "name,aliases\n"]) t.strictSame(parseCast(`${head}"${name}"`), [[name]]);
});

t.test("the title of a list, and the headings within it, are no names", async (t) => {
  const list = "Ida Berg, Idy\nTom\nAl Roy";
  for (const title of [
    ...["Cast", "CHARACTERS", "Dramatis Personæ", "Characters in Northwind", "The cast of Northwind:", "**Cast list**"],
    ...["Northwind – main characters", "List of characters (draft)", "People and places", "Who's who,,", "Cast\t\t"],
    ...["Character list", "Northwind\n=========", "Die Hauptfiguren", "Personnages du roman", "登場人物"],
  ])
    for (const gap of ["\n", "\r\n\r\n"]) t.strictSame(parseCast(title + gap + list), parseCast(list), title);
  t.strictSame(parseCast('"Cast",""\n"Ida Berg","Idy"\n"Tom",""\n"Al Roy",""'), parseCast(list));
  t.strictSame(parseCast("Main characters:\nIda Berg, Idy\n\nMinor characters:\nTom\nAl Roy"), parseCast(list));
});

t.test("a line that may be a title or a name is refused, and one that only resembles a title is a name", async (t) => {
  for (const text of [
    "Ida\n\nIda Berg\nTom\nAl Roy",
    "Northwind,\n,\nIda Berg,Idy\nTom,\nAl Roy,",
    "Northwind\n- Ida Berg\n- Tom",
    "Northwind by Eva Lund\nIda Berg",
    "The Bergs:\nIda Berg\nEva Berg",
    "Cast: Ida Berg, Tom",
  ])
    t.throws(() => parseCast(text, "c"), { message: /^c:1: ".*" may be a title or a name. Put # before/ }, text);
  for (const text of [
    '"Cast"\n\nTom\nAl Roy',
    "Ida\n\nTom\n\nAl Roy\n",
    "Anna Berg\n\nTom\nAl Roy",
    "Mrs. Berg\n\nTom\nAl Roy",
    "Cast Iron Ida\nPeople for Parks, PfP\nThe People",
    "Ida:\nTom: Tommy\nAl Roy:",
  ])
    t.equal(parseCast(text).length, 3, text);
});
