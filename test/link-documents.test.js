import { Readable } from "node:stream";
import t from "tap";
import { LinkDocuments, WriteChunks, WriteCoNLLU, WriteJSON, WriteResolved } from "../dist/blocks/all.js";
import { toAnswer } from "../dist/src/answer/answer.js";
import { EntityNumbering } from "../dist/src/core/numbering.js";
import { Random } from "../dist/src/core/random.js";
import { rulesOf } from "../dist/src/lang/languages.js";
import { Register } from "../dist/src/people/linking/register.js";
import { cli } from "./support/cli.js";
import { linked, typed, written } from "./support/linking.js";

const english = rulesOf("en");

/** From "Tom Reed*3, Reed*9 /male": its names with their mentions, and its gender or its kind. */
function sighting(text) {
  const [list, mark] = text.split(" /");
  const names = list
    .split(", ")
    .map((name) => ({ text: name.split("*")[0], mentions: Number(name.split("*")[1] ?? 1) }));
  const gender = /male$/.test(mark) ? mark : undefined;
  return { names, gender, kind: gender ? "person" : (mark ?? "person"), language: english };
}

/** Each argument is a document, with " + " between its entities. Gives a letter for each identity, and "-" for none. */
function whoIsWho(documents, { cast = [], oneByOne = false, isPredicted = false } = {}) {
  const register = new Register(0.9);
  register.enrol(cast, english);
  const sightings = documents.map((document) =>
    document.split(" + ").map((text) => ({ ...sighting(text), isPredicted })),
  );
  const found = oneByOne ? sightings.flatMap((one) => register.identify([one])) : register.identify(sightings);
  const letterOf = (identity) => (identity ? "_abcdefgh"[identity.id.slice(1)] : "-");
  return found.map((identities) => identities.map(letterOf).join("")).join(" ");
}

t.test("a party or a nation is no part of a person's name, and no name by itself", async (t) => {
  const texts = [
    "[Socialist Rep. Tom ^Reed]1 won.",
    "[Tom Reed]1 sat.",
    "[The ^Socialist]1 left.",
    "[The ^Socialist]1 ran.",
  ];
  const documents = await linked(texts.map((text) => typed(text)));
  t.strictSame(
    documents.map(({ entities: [{ identity }] }) => identity?.name),
    ["Tom Reed", "Tom Reed", undefined, undefined],
  );
});

t.test("forms of one name join, in either order", async (t) => {
  for (const pair of [
    ["Tom Reed", "TOM REED"],
    ["Tom Reed", "Reed"],
    ["Tom Reed /male", "Mr. Reed"],
    ["Carol Rusu /male", "Mr. Rusu"],
    ["Carol Rusu", "Mr. Carol Rusu"],
    ["Clara Reed", "Mrs. Reed"],
    ["Tom Reed", "Thomas Reed"],
    ["T. Reed", "Tom Reed"],
    ["Dr. Reed", "Doctor Reed"],
    ["Tom Reed, President Reed", "Mr. Reed"],
    ["Ida Berg, Ms. Berg", "Ida Berg, Dr. Berg"],
    ["Elizabeth, Lizzy", "Lizzy"],
    ["Norvane Inc. /organization", "Norvane /organization"],
    ["the Union of Farmers /organization", "UF*3, Union of Farmers /organization"],
  ]) {
    for (const oneByOne of [false, true])
      for (const documents of [pair, pair.toReversed()])
        t.equal(whoIsWho(documents, { oneByOne }), "a a", `${documents}`);
  }
});

t.test("namesakes with different evidence stay apart, in either order", async (t) => {
  for (const pair of [
    ["Tom Reed, Reed*30", "Ned Reed, Reed*30"],
    ["Tom Reed, Tom*30", "Tom Hill, Tom*30"],
    ["Mr. Reed", "Mrs. Reed"],
    ["Tom Reed", "Mrs. Reed"],
    ["Tom Reed", "Mrs. Tom Reed"],
    ["Clara Reed", "Mr. Reed"],
    ["Miss Berg, Ida Berg", "Mrs. Berg, Ida Berg"],
    ["Dr. Reed, Reed*9", "Captain Reed, Reed*9"],
    ["Dr. Tom Reed", "Captain Tom Reed"],
    ["Robin Hale /male", "Robin Hale /female"],
    ["Olaf II, Olaf*9", "Olaf V, Olaf*9"],
    ["Olaf II", "Olaf Berg"],
    ["Paul", "Paula"],
    ["Jack", "John"],
    ["Ann Lee", "Mary Ann Lee"],
    ["Miss Lee*3, Ida", "Ida Berg, Ida*2"],
    ["Florence", "Florence /place"],
    ["York /place", "New York /place"],
    ["King Street /place", "Queen Street /place"],
    ["First Bank*4, First Bank of Ohio /organization", "First Bank*4, First Bank of Utah /organization"],
    ["the President*5, Tom Reed", "the President*5, Ned Hill"],
  ]) {
    for (const oneByOne of [false, true])
      for (const documents of [pair, pair.toReversed()])
        t.equal(whoIsWho(documents, { oneByOne }), "a b", `${documents}`);
  }
  t.equal(whoIsWho(["Tom Reed + Reed", "Tom Reed"]), "ab a", "two entities of one document");
  t.equal(whoIsWho(["Tom*5 + Tom"]), "a-");
});

t.test("the forms of a thing's name join although no document has both, in either order", async (t) => {
  for (const pair of [
    ["the Harbour Safety Board", "the HSB"],
    ["the Department of Rural Affairs", "D.R.A."],
    ["the Bank of Orla", "the BoO"],
    ["the Fund for Parks and Rivers", "FPR"],
    ["the Orla Broadcasting Corporation", "the OBC"],
    ["the Nordic Union", "the NU"],
    ["the U.S. Forest Service", "the Forest Service"],
    ["the Ministry of Defence", "the Defense Ministry"],
    ["the Labour Organisation", "the Labor Organization"],
    ["Berg-Lund & Søn", "Berg Lund and Søn Ltd"],
    ["Café Orla", "Cafe Orla"],
    ["EU", "the European Union"],
    ["the USA", "the U.S."],
  ]) {
    const things = pair.map((name) => `${name} /organization`);
    for (const oneByOne of [false, true])
      for (const documents of [things, things.toReversed()])
        t.equal(whoIsWho(documents, { oneByOne }), "a a", `${documents}`);
  }
});

t.test("a short form joins no thing where it may mean another", async (t) => {
  const among = (...names) => whoIsWho(names.map((name) => `${name} /organization`));
  t.equal(among("the Harbour Safety Board", "the Home Savings Bank", "the HSB", "HSB"), "a b c c");
  t.equal(among("the Harbour Safety Board, HSB", "the Home Savings Bank, HSB"), "a b");
  t.equal(among("the US Forest Service", "the UK Forest Service", "the Forest Service"), "a b c");
  t.equal(among("Union Station", "the US", "Essex University", "the EU"), "a b c d");
  t.equal(among("the Harbour Air Trust", "Hat"), "a b");
  const many = Array.from({ length: 300 }, (_, at) => `Firm${at} Works /organization`);
  const [first, last] = new Register(0.9).identify(
    [["Nordic Union /organization", ...many], ["NU /organization"]].map((texts) => texts.map(sighting)),
  );
  t.not(first[0], last[0], "two letters among many names");
});

t.test("a model's doubts about a thing's type, and its splits of it, give it no second id", async (t) => {
  const isPredicted = true;
  const split = ["the EU /organization + EU /place + European Union /place", "EU /place", "the EU /organization"];
  for (const oneByOne of [false, true]) t.equal(whoIsWho(split, { isPredicted, oneByOne }), "aaa a a");
  t.equal(whoIsWho(["Norway /place", "Norway /organization"], { isPredicted }), "a a");
  t.equal(whoIsWho(["Norway /place", "Norway /organization"]), "a b", "annotators know better");
  t.equal(whoIsWho(["the Orla /place", "Orla /organization", "Orla /female"], { isPredicted }), "a b c");
  const club = ["Ried*5 /place + Ried*4 /organization", "Ried /organization", "Ried /place"];
  t.equal(whoIsWho(club, { isPredicted }), "ab b a");
});

t.test("a bare surname joins only where it is not ambiguous", async (t) => {
  t.equal(whoIsWho(["Reed", "Tom Reed, Reed*3", "Ida Reed"]), "a b c");
  t.equal(whoIsWho(["Reed /female", "Tom Reed /male", "Ida Reed /female"]), "a b a");
  t.equal(whoIsWho(["Reed", "Tom Reed, Reed*40", "Ida Reed"]), "a a b", "only one of them goes by it");
  t.equal(whoIsWho(["Reed", "Tom Reed, Reed*40", "Ida Reed, Reed*20"]), "a b c");
});

t.test("a character whom one document splits is not lost in all the others", async (t) => {
  t.equal(whoIsWho(["Ida Berg, Ida*9 + Ida*5", "Ida*4", "Ida*3"]), "ab a a");
  t.equal(whoIsWho(["Tom Reed, Reed*9", "Ned Reed, Reed*9", "Reed", "Reed"]), "a b c c");
});

t.test("a model's two entities are one if two other documents give both their names to one person", async (t) => {
  const [whole, split] = ["Ida Berg, Ida*4, Miss Berg*3", "Miss Berg*9 + Ida*5"];
  const isPredicted = true;
  t.equal(whoIsWho([split, whole, whole, "Ida*3"], { isPredicted }), "aa a a a");
  t.equal(whoIsWho([split, whole], { isPredicted }), "ab a", "one is too few");
  t.equal(
    whoIsWho(["Ida*9, Ida Berg*2", "Ida Berg*2 + Ida*20"], { isPredicted }),
    "a aa",
    "unless it is the usual name",
  );
  t.equal(whoIsWho([split, whole, whole]), "ab a a", "annotators know better");
  t.equal(whoIsWho(["Ida*9 + Ida*5", whole, whole], { isPredicted }), "ab a a", "one name was split on purpose");
  t.equal(whoIsWho(["Miss Berg*9 + Ida*5, Ida Hill", whole, whole], { isPredicted }), "ab a a", "a namesake");
});

t.test("the two parts become one entity, unless a mention of one holds one of the other", async (t) => {
  const entitiesOf = async (text) => {
    const whole = "[Ida Berg]1 came. [Ida]1 sat. [Miss Berg]1 left.";
    const documents = [text, whole, whole].map((one) => typed(one));
    for (const mention of documents.flatMap(({ mentions }) => mentions)) mention.probability = 0.9;
    const [document] = await linked(documents);
    t.ok(document.entities.every((entity) => entity.mentions.every((mention) => mention.entity === entity)));
    return document.entities.map(({ identity, mentions }) => `${identity?.id}: ${mentions.join(", ")}`);
  };
  t.strictSame(await entitiesOf("[Miss Berg]1 came. [Ida]2 sat. [She]1 left."), ["n1: Miss Berg, Ida, She"]);
  const nested = await entitiesOf("[Miss Berg]1 came. [Ida]2 met [[her]2 sister]1.");
  t.strictSame(nested, ["n1: Miss Berg, her sister", "undefined: Ida, her"]);
});

t.test("a name that many documents give to one person is not made doubtful by one document's wrong link", async (t) => {
  const own = Array(4).fill("Ida Berg, Ida*5");
  t.equal(whoIsWho([...own, "Nora Hill*9, Ida Hill, Ida*4", "Ida*7"]), "a a a a b a");
});

t.test("one wrong link in one document does not join two people", async (t) => {
  t.equal(whoIsWho(["Tom Reed*20, Ned Hill", "Ned Hill*5"]), "a b");
  t.equal(whoIsWho(["Tom Reed*20, Skipper", "Tom Reed*9, Skipper", "Skipper"]), "a a a", "two documents confirm it");
});

t.test("a cast joins what it lists together, and parts what it lists apart", async (t) => {
  const cast = [["Ida Berg", "Bunny"], ["Tom Reed"], ["Reed"]];
  t.equal(whoIsWho(["Ida Berg /female", "Bunny /male", "Tom Reed", "Reed", "Ida"], { cast }), "a a b c a");
  const documents = ["[Bunny]1 sang.", "[Ida Berg]1 slept."].map((text) => typed(text));
  for (const document of documents) document.cast = [{ names: ["Captain Berg", "Ida Berg", "Bunny"] }];
  const identities = (await linked(documents)).map(({ entities }) => entities[0].identity);
  t.strictSame(identities, Array(2).fill({ id: "n1", name: "Captain Berg" }));
});

t.test("names that cannot be placed do not swell the register", async (t) => {
  const register = new Register(0.9);
  register.identify([["Tom Reed", "Ida Reed"].map(sighting)]);
  for (let round = 0; round < 500; round++) register.identify([[sighting("Reed")]]);
  t.equal(register.identify([[sighting("Ned Hill")]])[0][0].id, "n4");
});

t.test(
  "in any order and any batches, no identity holds two people who gave their full names, or recurs in a document",
  async (t) => {
    const random = new Random(24);
    const pick = (items) => items[random.below(items.length)];
    const faults = [];
    for (let round = 0; round < 30; round++) {
      const register = new Register(0.9);
      const bearers = new Map();
      const person = () => {
        const [given, surname] = [pick(["Tom", "Ned", "Ida"]), pick(["Reed", "Hill", "Berg"])];
        const uses = pick([1, 3, 40]);
        return sighting(pick([`${given} ${surname}, ${pick([given, surname])}*${uses}`, `${surname}*${uses}`, given]));
      };
      for (let batch = 0; batch < 8; batch++) {
        const documents = Array.from({ length: pick([1, 2, 5]) }, () => Array.from({ length: 3 }, person));
        for (const [at, identities] of register.identify(documents).entries()) {
          const ids = identities.filter(Boolean);
          if (new Set(ids).size < ids.length) faults.push(ids);
          for (const [index, { names }] of documents[at].entries()) {
            const [identity, [{ text }]] = [identities[index], names];
            if (!identity || names.length === 1) continue;
            if ((bearers.get(identity) ?? text) !== text) faults.push([bearers.get(identity), text]);
            bearers.set(identity, text);
          }
        }
      }
    }
    t.strictSame(faults, []);
  },
);

const NEWS = [
  "[Reed]1 spoke in [Oslo]8 on [Monday]9. The hall was full. [He]1 left.",
  "[Tom Reed]1 met [Ida Berg]2 in [Oslo]8 on [Monday]9. [She]2 thanked [him]1.",
];
const news = () => linked(NEWS.map((text, at) => typed(text, `d${at + 1}`, { 8: "place", 9: "time" })));

t.test("the shared id and name reach answers, resolved text and chunks", async (t) => {
  const numbering = new EntityNumbering();
  const entities = (await news()).map((document) =>
    toAnswer(document, numbering).entities.map(({ id, name, aliases }) =>
      [id[0] === "n" ? id : "", name, ...aliases].join(),
    ),
  );
  t.strictSame(entities, [
    ["n1,Tom Reed,Reed", "n2,Oslo", ",Monday"],
    ["n1,Tom Reed", "n3,Ida Berg", "n2,Oslo", ",Monday"],
  ]);
  t.match(await written(WriteResolved, {}, await news()), "The hall was full. Tom Reed left.");
  const [chunk] = (await written(WriteChunks, {}, await news())).split("\n", 1).map(JSON.parse);
  t.match(chunk, { names: ["Tom Reed", "Oslo"], edits: [{ entity: "n1" }] });
});

t.test("CoNLL-U carries the identity and stays valid, and linking it again changes nothing", async (t) => {
  const conllu = await written(WriteCoNLLU, {}, await news());
  t.equal(conllu.match(/\(e\d+-person-\d-shared_id:n1,shared_name:Tom_Reed\b/g).length, 4);
  t.match(await cli("-q ReadCoNLLU Validate", { input: conllu }), { status: 0 });
  const again = await cli("-q ReadCoNLLU LinkDocuments WriteCoNLLU", { input: conllu });
  t.equal(again.stdout, conllu);
});

t.test("the identity comes back from JSON, and does not become an id of CoNLL-U", async (t) => {
  const input = await written(WriteJSON, {}, await news());
  const { stdout } = await cli("-q ReadJSON WriteCoNLLU", { input });
  t.equal(stdout.match(/shared_id:n1,shared_name:Tom_Reed\b/g).length, 4);
  t.match(await cli("-q ReadCoNLLU Validate", { input: stdout }), { status: 0 });
  const table = await cli("-q ReadJSON WriteTable merge=1", { input });
  t.match(table.stdout, /^d1,n1,Tom Reed,person,name,Reed,he; him,4,/m);
});

t.test("the labels that any transcript may have are no names", async (t) => {
  const talk = () => typed("[Speaker 1]1: [I]1 sing.\n[Ida Berg]2: [I]2 know.\n[Speaker 1]1: Good.\n[Ida Berg]2: Yes.");
  const [, { entities }] = await linked([talk(), talk()]);
  t.strictSame(
    entities.map(({ identity }) => identity?.name),
    [undefined, "Ida Berg"],
  );
});

t.test("documents leave in order, long before the input ends", async (t) => {
  let read = 0;
  function* endless() {
    while (true) yield typed("[Tom Reed]1 sang.", `d${++read}`);
  }
  const stream = Readable.from(endless(), { highWaterMark: 1 }).compose(LinkDocuments({ batch_words: 20 }));
  const first = await stream.take(7).toArray();
  t.equal(first.map(({ id, entities }) => `${id} ${entities[0].identity.id}`).at(-1), "d7 n1");
  t.ok(read < 100);
});
