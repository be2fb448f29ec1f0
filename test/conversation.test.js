import { readFileSync } from "node:fs";
import fc from "fast-check";
import t from "tap";
import { load } from "../dist/src/index.js";
import { Conversation } from "../dist/src/library/conversation/conversation.js";
import { withTurns } from "../dist/src/library/conversation/recent.js";

const coref = await load({ threads: 1 });
t.teardown(coref.dispose);

const user = (text) => ({ speaker: "User", text });
const assistant = (text) => ({ speaker: "Assistant", text });
const OPENING = [user("Tell me about Marta Quill."), assistant("She keeps a lighthouse.")];
const idOf = ({ entities }, wanted) => entities.find(({ name }) => name === wanted)?.id;

t.test("a turn comes back rewritten, with offsets of its own and the ids of earlier turns", async (t) => {
  for (const offsets of ["utf-16", "code-points"]) {
    const chat = coref.conversation({ offsets });
    const question = "🌊 Where does she live?";
    const [first, , last] = await Promise.all([...OPENING, user(question)].map((turn) => chat.add(turn)));
    const id = idOf(first, "Marta Quill");
    t.match(last, { index: 2, text: "🌊 Where does Marta Quill live?", edits: { length: 1, 0: { entity: id } } });
    const slice = (text, { start, end }) =>
      (offsets === "utf-16" ? text.split("") : [...text]).slice(start, end).join("");
    const [{ from, to }] = last.edits;
    const [mention] = last.entities.find((entity) => entity.id === id).mentions;
    t.strictSame(
      [slice(question, from), slice(last.text, to), slice(question, mention), slice(question, mention.head)],
      ["she", "Marta Quill", "she", "she"],
    );
  }
});

t.test("a topic outlasts the context, and a name gets its id back", async (t) => {
  const sizes = [];
  const rewrite = (turns, options) => sizes.push(turns.length) && coref.rewrite(turns, options);
  const chat = new Conversation(rewrite);
  const id = idOf(await chat.add(OPENING), "Marta Quill");
  let last;
  for (const place of ["Oslo", "Lima", "Cairo", "Quito", "Perth", "Riga"]) {
    last = await chat.add(user(`Did she visit ${place}?`));
    await chat.add(assistant("Yes."));
  }
  t.match(last, { text: "Did Marta Quill visit Riga?", edits: [{ entity: id }] });
  await chat.add(Array.from({ length: 12 }, () => user("Nice weather.")));
  const back = await chat.add(user("Marta Quill wrote to Bram Osei."));
  t.equal(idOf(back, "Marta Quill"), id);
  t.not(idOf(back, "Bram Osei"), id);
  t.strictSame([back.index, sizes.at(-1)], [26, 10]);
});

t.test("a saved conversation goes on as the original does", async (t) => {
  const chat = coref.conversation();
  await chat.add(OPENING);
  const copies = [JSON.stringify(chat), chat.toJSON()].map((saved) => coref.conversation({ saved }));
  const expected = await chat.add(user("Does Tom know her?"));
  for (const copy of copies) t.strictSame(await copy.add(user("Does Tom know her?")), expected);
  t.strictSame(copies[0].toJSON(), chat.toJSON());
});

t.test("a follow-up question is about the latest topic", async (t) => {
  const first = [
    user("Who is Tom Vale?"),
    assistant("Tom Vale is a pilot."),
    user("Where was he born?"),
    assistant("In Hull."),
  ];
  const after = async (question, answer) =>
    (await coref.conversation().add([...first, user(question), assistant(answer), user("Where was he born?")])).text;
  t.equal(await after("Who is Paul Pike?", "Paul Pike is a cook."), "Where was Paul Pike born?");
  t.equal(await after("Who founded Norvane Ltd?", "Paul Pike founded it."), "Where was Paul Pike born?");
});

t.test("turns are Markdown, each by itself, unless they are said to be text", async (t) => {
  const turns = [
    assistant("```js\nlet open"),
    user("Who is __Marta Quill__?"),
    assistant("**She** keeps a `she` lighthouse."),
  ];
  const chat = coref.conversation();
  t.equal((await chat.add(turns)).text, "**Marta Quill** keeps a `she` lighthouse.");
  t.equal((await chat.add(user("Where does *she* live?"))).text, "Where does *Marta Quill* live?");
  const editsIn = async (text, options) =>
    (await coref.conversation(options).add([...OPENING, user(text)])).edits.length;
  t.equal(await editsIn("    Where does she live?"), 1, "an indent is no code");
  t.equal(await editsIn("I like the <script> tag. Where does she live?"), 1, "a tag hides nothing");
  t.equal(await editsIn("```\nWhere does she live?"), 0);
  t.equal(await editsIn("```\nWhere does she live?", { format: "text" }), 1);
});

t.test("a conversation that was saved in format 1 opens whole", async (t) => {
  const saved = readFileSync(new URL("fixtures/conversation-1.json", import.meta.url), "utf8");
  const chat = coref.conversation({ saved });
  t.strictSame(chat.toJSON(), JSON.parse(saved));
  const { entity } = JSON.parse(saved).names.find(({ name }) => name === "marta quill");
  t.match(await chat.add(user("Where does she live?")), { index: 2, edits: [{ entity }] });
});

t.test("what fails adds nothing, and says why", async (t) => {
  t.throws(() => coref.conversation({ saved: "{" }), /not a saved conversation/);
  t.throws(() => coref.conversation({ saved: { format: 1 } }), /required property 'turns'/);
  t.throws(() => coref.conversation({ saved: { format: 2 } }), /format 2.*Upgrade udcoref/);
  await t.rejects(coref.conversation({ treshold: 1 }).add(user("Hi")), /Did you mean threshold/);
  const chat = coref.conversation();
  await t.rejects(chat.add("Hi"), /add takes a turn/);
  await t.rejects(chat.add({ role: "user", text: "Hi" }), /no field "role"/);
  await t.rejects(chat.add(user("Hi"), { signal: AbortSignal.abort() }), { name: "AbortError" });
  t.match(await chat.add({ text: "" }), { index: 0, text: "", entities: { length: 0 } });
});

t.test("the context is bounded, and its mentions stay on their words", async (t) => {
  const words = fc.array(fc.stringMatching(/^[a-z]{1,30}\.?$/), { minLength: 1, maxLength: 400, size: "max" });
  const property = fc.property(fc.array(words, { maxLength: 12 }), (lists) => {
    const turns = lists.map((list) => {
      const text = list.join(" ");
      const found = Array.from(text.matchAll(/\w+/g), ({ 0: word, index }) => [index, word]);
      const mentions = found.map(([start, word]) => ({ start, end: start + word.length, entity: word }));
      return { text, mentions };
    });
    const recent = withTurns([], turns);
    const isInPlace = ({ text, mentions }) =>
      mentions.every(({ start, end, entity }) => text.slice(start, end) === entity);
    const length = recent.reduce((sum, { text }) => sum + text.length, 0);
    return length <= 4000 && recent.length >= Math.min(turns.length, 2) && recent.every(isInPlace);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 20 }));
});
