import t from "tap";
import { parseCast, parseCastEntries } from "../dist/src/people/cast-file.js";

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
