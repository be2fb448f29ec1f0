// Novels cut into chapters and joined by LinkDocuments, beside the same novels whole.
// `only=Persuasion,HardTimes` picks novels, and `cache=FOLDER` keeps the predictions. Other settings go to CorefPredict.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { CorefPredict, LinkDocuments, ReadText, Tokenize } from "../dist/blocks/all.js";
import { toAnswer } from "../dist/src/answer/answer.js";
import { EntityNumbering } from "../dist/src/core/numbering.js";
import { pack, unpack } from "../dist/src/pipeline/jobs/wire.js";
import { scratch, unpacked } from "./support/data.js";
import { settings } from "./support/measure.js";
import { table } from "./support/table.js";

const HEADING = /^(?=(?:CHAPTER|Chapter|PART)\s+[\dIVXL]+\b|[IVXL]+\n\n)/m;
const { only, cache = scratch("predictions"), ...prediction } = settings;

async function predicted(name, texts) {
  const file = join(cache, name);
  if (!existsSync(file)) {
    const files = scratch("texts.jsonl", texts.map((text) => `${JSON.stringify({ text })}\n`).join(""));
    const predict = CorefPredict(prediction, { threads: 1 });
    const documents = await ReadText({ files }).compose(Tokenize()).compose(predict).toArray();
    mkdirSync(cache, { recursive: true });
    writeFileSync(file, pack(documents).text);
  }
  return unpack(readFileSync(file, "utf8")).documents;
}

/** As in cases/novels.py, a link is a pair of mentions that each spell an alias which only one character has. */
function nameScores({ characters }, documents) {
  const owners = new Map();
  for (const [name, aliases] of Object.entries(characters))
    for (const alias of new Set(aliases)) owners.set(alias, owners.has(alias) ? undefined : name);
  const numbering = new EntityNumbering();
  const names = documents
    .flatMap((document) => toAnswer(document, numbering).entities)
    .flatMap(({ id, mentions }) => mentions.map(({ text }) => [id, owners.get(text.split(/\s+/).join(" "))]))
    .filter(([, owner]) => owner);
  const pairs = (keyOf) => {
    const sizes = new Map();
    for (const key of names.map(keyOf)) sizes.set(key, (sizes.get(key) ?? 0) + 1);
    return [...sizes.values()].reduce((sum, size) => sum + size * (size - 1), 0);
  };
  const shared = pairs(String);
  return [(100 * shared) / pairs(([id]) => id), (100 * shared) / pairs(([, owner]) => owner)];
}

const row = table("novel", "read as", "name precision", "name recall");
const print = (novel, way, figures) => row(novel, way, ...figures.map((figure) => figure.toFixed(1)));
const results = [];
for (const novel of unpacked("cases/novels/en_pdnc-dev.jsonl.gz").trim().split("\n").map(JSON.parse)) {
  if (only && !only.split(",").includes(novel.id)) continue;
  const chapters = () => predicted(`${novel.id}-chapters`, novel.text.split(HEADING));
  const linked = async (options) =>
    Readable.from(await chapters())
      .compose(LinkDocuments(options))
      .toArray();
  const ways = {
    whole: () => predicted(`${novel.id}-whole`, [novel.text]),
    chapters,
    "linked chapters": () => linked({}),
    "linked one by one": () => linked({ batch_words: 0 }),
  };
  for (const [way, read] of Object.entries(ways)) {
    results.push({ way, figures: nameScores(novel, await read()) });
    print(novel.id, way, results.at(-1).figures);
  }
}
for (const way of new Set(results.map(({ way }) => way))) {
  const novels = results.filter((result) => result.way === way);
  const mean = (at) => novels.reduce((sum, { figures }) => sum + figures[at], 0) / novels.length;
  print("mean", way, [mean(0), mean(1)]);
}
