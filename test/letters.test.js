import t from "tap";
import { entitiesOf } from "./support/drafts.js";

/** The network sees no link, so only the layout can join anything. */
const laidOut = (text, language) => entitiesOf(text, { links: {}, language });

t.test("each letter has its own writer and reader", async (t) => {
  const signed =
    "Dear {Otto},\n\n{I} miss {you}.\n\nYours,\n{Lena}\n\nDear {Lena},\n\nSo do {I}.\n\nYours ever,\n{Otto}";
  t.strictSame(entitiesOf(signed), ["Otto you I Otto", "I Lena Lena"]);
  const headed = "{Lena} to {Otto}\n\nHere {I} am.\n\n{Otto}’s diary\n\nToday {I} slept.";
  t.strictSame(entitiesOf(headed), ["Lena I", "Otto Otto I"]);
  t.strictSame(entitiesOf("Hallo {Otto},\n\n{ich} komme.\n\nViele Grüße\n{Lena}", { language: "de" }), [
    "Otto",
    "ich Lena",
  ]);
});

t.test("the signer is I, however the letter closes, even where the network has missed the name", async (t) => {
  for (const closing of [
    "Cheers, Lena",
    "-- Lena",
    "Lots of love,\nLena xxx",
    "Kind regards\n\nLena\nHead of Sales",
    "Kind regards,\rLena\rHead of Sales",
    "Many thanks,\nLena | Sales",
  ])
    t.strictSame(laidOut(`The boat is sold, and {I} have the money.\n\n${closing}`), ["I Lena"], closing);
});

t.test("a farewell is nobody's name, in a reply too", async (t) => {
  for (const quoted of ["", "\n\nOn 2 May 2024, Otto Berg wrote:\n> I want a boat."]) {
    for (const closing of ["{Best},\n", "{Kind} regards,\n", "{Warm} wishes, "]) {
      const entities = entitiesOf(`Today {I} sold the boat.\n\n${closing}{Lena}${quoted}`);
      t.strictSame(entities.slice(0, 1), ["I Lena"], closing);
      t.notMatch(entities.join(), /Best|Kind|Warm/);
    }
  }
  t.match(entitiesOf("{Best}, who played for the town, scored twice.").join(), /Best/);
});

t.test("a greeting names the reader, who is not I, even if nobody signs", async (t) => {
  for (const greeting of ["{Otto},", "Good morning {Otto}!", "Hi, {Otto} -", "{Dearest Otto},"]) {
    const entities = entitiesOf(`${greeting}\n\nToday {I} sold the boat.`, { links: { 1: 0 } });
    t.strictSame(entities, ["Otto", "I"], greeting);
  }
});

t.test("a postscript is the signer's too", async (t) => {
  t.strictSame(laidOut("Dear {Otto},\n\nIt is sold.\n\nLove,\n{Lena}\n\nP.S. {I} kept the oars."), ["Otto", "Lena I"]);
});

t.test("a list's item and a last heading are no signatures", async (t) => {
  for (const ending of [" one more:\n- {Lena}", " these.\n\n- Otto\n- {Lena}", " nobody.\n\n{Lena}"])
    t.strictSame(laidOut(`Then {I} invited${ending}`), ["I", "Lena"], ending);
});

t.test("a greeting with a colon is no speaker's label", async (t) => {
  const letter = (greeting) => `${greeting}:\n\nToday {I} sold it.\n\nYours,\n{Lena}\n\n`;
  for (const greetings of [
    ["Dear {Otto}", "Dear {Paul}"],
    ["{Otto}", "{Paul}"],
  ])
    t.strictSame(laidOut(greetings.map(letter).join("")), ["Otto", "I Lena I Lena", "Paul"], greetings[0]);
  const spanish = "Querido {Luis}:\n\nHoy {yo} salgo.\n\n{Ana}\n\nQuerido {Pablo}:\n\nHoy {yo} no.\n\n{Ana}";
  t.strictSame(laidOut(spanish, "es"), ["Luis", "yo Ana yo Ana", "Pablo"]);
});

t.test("a dateline or a cry signs no letter", async (t) => {
  const next = "Dear {Paul},\n\nIt is late.";
  t.strictSame(laidOut(`Dear {Otto},\n\nHere {I} am.\n\n{Utrecht}\n\n${next}`), ["Otto", "I", "Utrecht", "Paul"]);
  t.strictSame(laidOut(`Dear {Otto},\n\nHere {I} am.\n\n{Anna}\n\n${next}`), ["Otto", "I Anna", "Paul"]);
  t.strictSame(laidOut("Dear {Otto},\n\nHere {I} am.\n\n{Adieu}!\n\n{Lena}"), ["Otto", "I Lena", "Adieu"]);
});

t.test("a line of dialogue after a dash greets nobody", async (t) => {
  t.strictSame(laidOut("— Hello, {Otto}.\n\nThen {I} left.\n\n{Anna}"), ["Otto", "I", "Anna"]);
});

t.test("a wrapped line that starts with a name signs nothing", async (t) => {
  const prose = "It is best to ask them both,\n{Anna}, who sold the boat, and\nher son. So {I} did.";
  t.strictSame(laidOut(`Dear {Otto},\n\n${prose}\n\nYours,\n{Lena}`), ["Otto", "Anna", "I Lena"]);
});

t.test("among letters, an unsigned one is from whoever last wrote to its reader", async (t) => {
  const signed = "Dear {Otto},\n\nToday {I} sold the boat.\n\nLove,\n{Lena}\n\n";
  t.strictSame(laidOut(`${signed}Dear {Otto},\n\nNow {I} walk.\n\n${signed}`), ["Otto Otto Otto", "I Lena I I Lena"]);
});

t.test("narrators who take turns are named by their headings", async (t) => {
  for (const heading of [
    (name) => `Chapter 1: {${name}}`,
    (name) => `Chapter Two\n\n{${name}}`,
    (name) => `3. {${name}}`,
  ]) {
    const text = ["Lena", "Otto", "Lena"].map((name) => `${heading(name)}\n\nThen {I} rowed. It rained.\n\n`).join("");
    t.strictSame(laidOut(text), ["Lena I Lena I", "Otto I"], heading("name"));
  }
});

t.test("a chapter that is named after somebody is not told by them", async (t) => {
  const about = ["Lena", "Otto", "Lena"].map((name) => `Chapter 1: {${name}}\n\nThen {I} met {${name}}.\n\n`).join("");
  t.strictSame(entitiesOf(about, { links: { 4: 1, 7: 4 } }), ["Lena Lena Lena Lena", "I I I", "Otto Otto"]);
  const once = "Chapter 1: {Lena}\n\nThen {I} met her.\n\nChapter 2: {Otto}\n\nThen {I} met him.";
  t.strictSame(entitiesOf(once, { links: { 3: 1 } }), ["Lena", "I I", "Otto"]);
});

t.test("a byline holds for the chapters below it, and past a letter in them", async (t) => {
  const letter = "Dear {Paul},\n\nCome, {I} beg.\n\nYours,\n{Anna}";
  const first = `Told by {Lena}\n\nChapter 1\n\nThen {I} read:\n\n${letter}\n\nChapter 2\n\nThen {I} left.`;
  t.strictSame(laidOut(`${first}\n\nThe story resumed by {Otto}, her son\n\nThen {I} came.`), [
    "Lena I I",
    "Paul",
    "I Anna",
    "Otto I",
  ]);
  const diaries = "Taken from the diary of {Lena}\n\nSo {I} ran.\n\n{Otto}’s diary, continued\n\nSo {I} hid.";
  t.strictSame(entitiesOf(diaries, { links: {}, classes: { Taken: "VERB" } }), ["Lena I", "Otto I"]);
});

t.test("whom a memoir's chapter opens on as he or she does not tell it", async (t) => {
  const book = (first, second) =>
    `Chapter 1: {Otto}\n\n${first}\n\nChapter 2: {Lena}\n\n${second} Then {I} called {Otto}.`;
  t.strictSame(laidOut(book("Still {I} see his boat.", "Her door was shut.")), ["Otto Otto", "I", "Lena", "I"]);
  t.strictSame(laidOut(book("Then {I} saw {Paul} in his boat.", "It rained.")), ["Otto I Otto", "Paul", "Lena I"]);
});

t.test("a short text's credit names no narrator", async (t) => {
  const credit = "Narrated by {Paul}\n\nHow {I} liked it. ";
  t.strictSame(laidOut(credit), ["Paul", "I"]);
  const long = "The days went by and the rain went on. ".repeat(200);
  t.strictSame(laidOut(`${credit}His voice is warm. ${long}`), ["Paul", "I"]);
  t.strictSame(laidOut(credit + long), ["Paul I"]);
});
