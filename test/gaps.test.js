// AnCora's fiction has no coreference, and the networks learned that. Users' fiction must get its links all the same.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import t from "tap";
import { load } from "udcoref";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { tokenized } from "./support/annotate.js";
import { decisions, watchedModel } from "./support/engine.js";

const SPANISH =
  "Caía la tarde sobre el huerto cuando Leonor, pálida y temblorosa, dejó su labor y se asomó a la reja. " +
  "Su corazón latía con violencia; sus ojos, anegados en llanto, buscaban en vano la senda por donde él había partido.";
const PORTUGUESE =
  "Caía a tarde sobre o pomar quando Leonor, pálida e trémula, largou a sua costura e chegou à janela. " +
  "O seu coração batia com violência, e os seus olhos procuravam em vão a estrada.";
const sentencesOf = (text) => text.split(/(?<=\.) /).map((sentence) => sentence.match(/\p{L}+|\S/gu));
const mentionsOf = ({ entities }, name) => entities.find((one) => one.name === name).mentions.map(({ text }) => text);

function liteWith(t, gaps) {
  const folder = t.testdir();
  cpSync(fileURLToPath(new URL("../models/lite", import.meta.url)), folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, "model.json"), "utf8"));
  writeFileSync(join(folder, "model.json"), JSON.stringify({ ...manifest, network: { ...manifest.network, gaps } }));
  return folder;
}

const coref = await load({ threads: 1 });
t.teardown(coref.dispose);

t.test("the possessives of a Spanish or Portuguese story find their owner, in raw text and in words", async (t) => {
  for (const input of [SPANISH, sentencesOf(SPANISH)]) {
    const found = mentionsOf(await coref.resolve(input), "Leonor");
    for (const form of ["su", "Su", "sus"]) t.ok(found.includes(form), form);
  }
  const found = mentionsOf(await coref.resolve(PORTUGUESE), "Leonor");
  for (const form of ["sua", "seu", "seus"]) t.ok(found.includes(form), form);
});

t.test("other styles, and a tokenized corpus in the named style, get what the network alone gives", async (t) => {
  const plain = liteWith(t, undefined);
  const asCorpus = (text) => parseConllu(formatConllu([tokenized(text)]))[0];
  async function decided(name, document, corpus) {
    const model = await watchedModel(name, { corpus });
    await model.predict([document]).finally(model.dispose);
    return decisions(document);
  }
  const both = (text, corpus) => Promise.all(["lite", plain].map((name) => decided(name, asCorpus(text), corpus)));
  t.strictSame(...(await both(SPANISH, "es_ancora")));
  t.strictSame(...(await both("Ann left her work, and her eyes sought the road.")));
  t.strictNotSame(...(await both(SPANISH)));
});

t.test("a gap that does not fit the encoder is refused", async (t) => {
  const model = liteWith(t, { es_ancora: { direction: "1 0", level: 1 } });
  const resolving = load({ model, threads: 1 }).then((one) => one.resolve(SPANISH).finally(one.dispose));
  await t.rejects(resolving, /damaged: its gap for "es_ancora" does not fit the encoder/);
});
