import t from "tap";
import { Surface } from "../dist/src/text/surface.js";
import { read, sentencesOf } from "./support/reading.js";

const split = async (text) => sentencesOf(await read(text));

t.test("a word that a line's end has broken is whole, and a compound keeps its hyphen", async (t) => {
  for (const [broken, whole] of [
    ["Katha-\nrina", "Katharina"],
    ["Katha\u00ad\r\n  rina", "Katharina"],
    ["Katha-\rrina", "Katharina"],
    ["UNI-\nCEF", "UNICEF"],
    ["Anne-\nLise", "Anne-Lise"],
    ["self-\ntaught", "self-taught"],
    ["son-in-\nlaw", "son-in-law"],
    ["sea-\ngoing", "sea-going"],
  ]) {
    const document = await read(`The sea-going boat took ${broken} home.`);
    t.equal(new Surface(document).plain([24, 24 + broken.length]), whole);
    t.equal(document.sentences.length, 1);
  }
  t.strictSame(await split("It was Katha-\nrina's boat."), ["It was Katharina 's boat ."]);
  t.strictSame(await split("Both pre-\nand postwar."), ["Both pre - and postwar ."]);
});

t.test("the lines of a narrow column are joined, and those of a list or an address are not", async (t) => {
  t.strictSame(await split("The boat belongs to Ida\nBerg. She bought it from\nTom Lund in the spring."), [
    "The boat belongs to Ida Berg .",
    "She bought it from Tom Lund in the spring .",
  ]);
  const long = `It rained. ${"Very ".repeat(30)}late came Ida\nBerg.`;
  t.equal((await split(long)).length, 2);
  t.equal((await split("Ida Berg\nHarbour Road\nOld Town")).length, 3);
  t.equal((await split("A trip to Oslo\nIda left early, and nobody saw her go. Tom stayed.")).length, 3);
});

t.test("a particle before a surname keeps its apostrophe", async (t) => {
  t.strictSame(await split("Ida de' Rossi met Piet van ’t Hof."), ["Ida de' Rossi met Piet van ’t Hof ."]);
  t.strictSame(await split("They say 'de' often."), ["They say ' de ' often ."]);
});

t.test("names with signs in them are one word", async (t) => {
  const names = ["C++", "C#", "g++", "C++20", ".NET", "Disney+", "Node.js", "docker-compose.yml", "src/main.py"];
  t.strictSame(await split(`Use ${names.join(" or ")}.`), [`Use ${names.join(" or ")} .`]);
  t.strictSame(await split("Add A+B now. setup.py runs."), ["Add A + B now .", "setup.py runs ."]);
});
