// What the network finds in some documents, before the stage for people. It is the slow part, so it is kept on disk.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import { Document } from "../../dist/src/core/document.js";
import { silent } from "../../dist/src/core/reporter.js";
import { calibrated, logOdds } from "../../dist/src/model/common/calibration.js";
import { itemsOf } from "../../dist/src/model/common/items.js";
import { loadModel } from "../../dist/src/model/store/load.js";
import { FAINTEST } from "../../dist/src/people/story.js";
import { pack, unpack } from "../../dist/src/pipeline/jobs/wire.js";
import { tokenize } from "../../dist/src/text/splitting/tokenize.js";

export function documentOf(text, language = "en") {
  const document = Object.assign(new Document(), { text });
  tokenize(document, { language });
  return document;
}

/** The drafts in `file`. If it is missing, it is made by `model` from the documents that `read` gives. */
export async function draftsOf(file, read, { model, corpus }) {
  if (!existsSync(file)) {
    const records = [];
    const rules = { revise: (draft) => records.push(toRecord(draft)) && draft };
    const network = await loadModel([model], { rules, corpus }, silent);
    for (const document of await read()) await network.predict([document]);
    await network.dispose();
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, serialize(records));
  }
  return deserialize(readFileSync(file)).map(fromRecord);
}

function toRecord({ text: { document }, spans, calibrate, ...settings }) {
  document.clearCoreference();
  const entities = new Map(spans.map(({ entity }, i) => [entity, i]));
  const links = spans.map(({ antecedents }) => [...antecedents].filter(({ probability }) => probability >= FAINTEST));
  const intercept = logOdds(calibrate(0.5));
  return {
    document: pack([document]).text,
    spans: Int32Array.from(
      spans.flatMap((span, i) => [span.start, span.end, span.head, entities.get(span.entity), links[i].length]),
    ),
    indices: Int32Array.from(links.flat(), ({ index }) => index),
    probabilities: Float32Array.from(links.flat(), ({ probability }) => probability),
    types: Float32Array.from(spans.flatMap(({ types }) => [...types])),
    zeros: spans.flatMap(({ zero }, i) =>
      zero ? [[i, zero.slot, zero.relation, zero.node?.sentence.index, zero.node?.index]] : [],
    ),
    calibration: { intercept, slope: logOdds(calibrate(1 / (1 + Math.exp(-1)))) - intercept },
    settings,
  };
}

function fromRecord({ spans: numbers, indices, probabilities, types, zeros, calibration, settings, ...record }) {
  const [document] = unpack(record.document).documents;
  const width = settings.types.length;
  const spans = [];
  for (let i = 0, link = 0; 5 * i < numbers.length; i++) {
    const [start, end, head, entity, length] = numbers.subarray(5 * i, 5 * i + 5);
    const antecedents = Array.from({ length }, () => ({ index: indices[link], probability: probabilities[link++] }));
    spans.push({ start, end, head, entity, antecedents, types: types.subarray(i * width, (i + 1) * width) });
  }
  for (const [i, slot, relation, sentence, node] of zeros)
    spans[i].zero = { slot, relation, node: document.sentences[sentence]?.nodes[node] };
  const text = { document, items: itemsOf(document, false), bounds: [] };
  return {
    ...settings,
    text,
    spans,
    threshold: 0,
    calibrate: (probability = 0) => calibrated(probability, calibration),
  };
}
