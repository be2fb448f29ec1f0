import { readFileSync } from "node:fs";
import t from "tap";
import { load } from "../dist/src/index.js";
import { cli } from "./support/cli.js";

const story = readFileSync(new URL("../examples/story.txt", import.meta.url), "utf8");
const coref = await load({ threads: 1 });
t.teardown(() => coref.dispose());

t.test("resolve gives what the text scenario prints", async (t) => {
  const printed = JSON.parse((await cli("--threads 1 run text", { input: story })).stdout);
  const answer = await coref.resolve(story);
  t.strictSame(answer, { ...printed, id: null });
  const mentions = answer.entities.flatMap((entity) => entity.mentions);
  t.ok(mentions.length > 10);
  t.ok(mentions.every(({ start, end, text, probability }) => story.slice(start, end) === text && probability <= 1));
});

t.test("a title's full stop does not make it punctuation, so the name keeps it", async (t) => {
  for (const name of ["Mr. Lee", "Dr. Lee", "Mrs. Brown"])
    t.equal((await coref.resolve(`${name}'s dog barked.`)).entities[0].name, name);
});

t.test("a given name that opens a sentence is a name, though the tagger sees a noun", async (t) => {
  const { entities } = await coref.resolve("Bram is jarig. Wij geven hem een fiets.");
  t.match(entities[0].mentions[0], { text: "Bram", kind: "name" });
});

t.test("the predict scenario turns CoNLL-U into CoNLL-U with coreference", async (t) => {
  const { stdout: input } = await cli("-s ReadText Tokenize", { input: story });
  t.match(await cli("--threads 1 run predict", { input }), { status: 0, stdout: /^1\tShe\t.*Entity=\(e1-/m });
});

t.test("overlapping calls each get their own answer", async (t) => {
  const texts = ["", "Hello", "She left the ligh", story, "😀 Ann said\u00a0she\r\nwould."];
  const together = await Promise.all(texts.map((text) => coref.resolve(text)));
  for (const [index, text] of texts.entries()) t.strictSame(together[index], await coref.resolve(text));
});

t.test("an aborted or a wrong call is rejected, and harms no other", async (t) => {
  const controller = new AbortController();
  const [aborted, next] = [coref.resolve(story.repeat(200), { signal: controller.signal }), coref.resolve("Hello")];
  setTimeout(() => controller.abort(), 10);
  await t.rejects(aborted, { name: "AbortError" });
  await t.rejects(coref.resolve("a", { signal: controller.signal }), { name: "AbortError" });
  await t.rejects(coref.resolve(42), /takes a string/);
  t.equal((await next).text, "Hello");
});

t.test("resolve takes a list of texts, sentences of tokens, and turns", async (t) => {
  const texts = ["Ann said that she would come.", ""];
  t.strictSame(await coref.resolve(texts), await Promise.all(texts.map(coref.resolve)));
  t.strictSame(await coref.resolve([]), []);
  await t.rejects(coref.resolve(Buffer.from('{"text": "a"}\n{"text": "b"}\n')), /hold 2 JSON records/);
  t.strictSame(await coref.resolve(Buffer.from(texts[0])), await coref.resolve(texts[0]));
  t.match(await coref.resolve("Ann\0 left."), { text: "Ann\0 left.", entities: [{ name: "Ann" }] });
  t.match(
    await coref.resolve([
      ["Ann", "Lee", "left", "."],
      ["She", "was", "tired", "."],
    ]),
    {
      text: "Ann Lee left .\nShe was tired .",
      entities: [{ name: "Ann Lee", type: "person", pronouns: ["she"] }],
      sentences: [
        { start: 0, end: 14 },
        { start: 15, end: 30 },
      ],
    },
  );
  const turns = [
    { speaker: "Ilka", text: "I have the key." },
    { speaker: "Bram", text: "I need your help." },
  ];
  const { text, answer } = await coref.rewrite(turns, { persons: [1, 2], threshold: 0 });
  t.equal(text, "Ilka has the key.\nBram needs Ilka's help.");
  t.match(answer.quotations, [{ label: "Ilka" }, { label: "Bram" }]);
});

t.test("rewrite and chunk read markup, and their edits name the answer's entities", async (t) => {
  const html = '<p title="she">Ann Lee said that <b>she</b> would come.</p>';
  const { text, edits, answer } = await coref.rewrite(html, { format: "html" });
  t.equal(text, '<p title="she">Ann Lee said that <b>Ann Lee</b> would come.</p>');
  t.match(edits, [{ from: { start: 36, end: 39 }, entity: answer.entities[0].id }]);
  t.match(await coref.chunk(html, { format: "html" }), [
    { start: 15, end: 55, text: "Ann Lee said that Ann Lee would come.", edits: [{ from: edits[0].from }] },
  ]);
});

t.test("a cast joins the names of one entity", async (t) => {
  const own = await load({ threads: 1, cast: [["Theodore Laurence", "Teddy"]] });
  t.teardown(() => own.dispose());
  const { entities } = await own.resolve("Theodore Laurence rode to town. Meg stayed. Teddy bought a hat.");
  t.match(entities[0], { name: "Theodore Laurence", aliases: ["Teddy"] });
});

t.test("a call's options hold for that call alone", async (t) => {
  const text = "Theodore Laurence rode to town. Meg stayed. Teddy bought a hat.";
  const options = { cast: [["Theodore Laurence", "Teddy"]], singletons: false, language: "en" };
  const [own, plain] = await Promise.all([coref.resolve(text, options), coref.resolve(text)]);
  t.match(own, { language: "en", entities: { length: 1, 0: { aliases: ["Teddy"] } } });
  t.ok(plain.entities.length > 1);
  await t.rejects(coref.resolve(text, { corpus: "xx_none" }), /not trained on a corpus/);
});

t.test("a warning about a text is in every result, and is heard once", async (t) => {
  const heard = [];
  const own = await load({ threads: 1, people: false, warn: (message) => heard.push(message) });
  t.teardown(() => own.dispose());
  const [text, options, warning] = ["Mwalimu alisema kwamba atakuja.", { language: "sw" }, /not measured in Swahili/];
  const results = await Promise.all([own.resolve, own.rewrite, own.chunk].map((method) => method(text, options)));
  t.match(results, [{ warning }, { warning }, [{ warning }]]);
  t.match(heard, { length: 1, 0: warning });
  t.notOk("warning" in (await own.resolve("Ann said that she would come.")));
});

t.test("an unknown option or a wrong value is an error", async (t) => {
  await t.rejects(coref.resolve("a", { fromat: "html" }), /no option "fromat". Did you mean format/);
  await t.rejects(coref.resolve("a", { size: 5 }), /no option "size"/);
  await t.rejects(coref.chunk("a", { size: "five" }), /size must be a whole number/);
  await t.rejects(coref.rewrite("a", { persons: [4] }), /persons must be a list, each a whole number from 1 to 3/);
  await t.rejects(coref.resolve([{ id: 1, text: "a" }]), /a turn has no field "id"/);
  await t.rejects(coref.resolve(["a", ["b"]]), /takes a string, a list of strings/);
  await t.rejects(load({ cast: ["Jo"] }), /cast must be a list, each a list/);
});

t.test("load explains a wrong option, and can be aborted", async (t) => {
  await t.rejects(load({ treshold: 0.5 }), /threshold/);
  await t.rejects(load({ signal: AbortSignal.abort() }), { name: "AbortError" });
});

t.test("dispose waits for the calls that have been made, and refuses later ones", async (t) => {
  const own = await load({ threads: 1 });
  const pending = own.resolve("Hello");
  await Promise.all([own.dispose(), own.dispose()]);
  t.equal((await pending).text, "Hello");
  await t.rejects(own.resolve("Hello"), /disposed/);
});
