// Tunes some styles of a model, each on the file that is named after it: its bonuses, its calibration, and whether the
// rules for people help. Writes these into its model.json. Give it documents that are neither trained on nor reported.
// The encoder's vectors are kept in the cache folder: node scripts/tune.js MODEL CACHE STYLE-SPLIT.conllu...
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ReadAny } from "../dist/blocks/all.js";
import { silent } from "../dist/src/core/reporter.js";
import { MANIFEST } from "../dist/src/model/store/folder.js";
import { peopleRules } from "../dist/src/people/index.js";
import { evaluate } from "../dist/src/training/evaluation.js";
import { openStored } from "./open-stored.js";

/** Few and far apart, since a small set's score is noisy. */
const GRID = { bonuses: [0, 0.6, 1.2, 1.8, 2.4, 3, 3.6], linkBonuses: [-3, -2.5, -2, -1.5, -1, -0.5, 0, 0.5, 1] };
const START = { bonuses: 1.2, linkBonuses: 0 };
/** The most CoNLL points that the rules may cost. */
const TOLERANCE = 0.2;

const [name, cache, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error("usage: node scripts/tune.js MODEL CACHE STYLE-SPLIT.conllu...");
  process.exit(2);
}
const { stored, member } = await openStored(name);
mkdirSync(cache, { recursive: true });

async function encode(windows) {
  const file = join(cache, hash("sha1", JSON.stringify([stored.manifest.sha256, windows])));
  if (!existsSync(file)) writeFileSync(file, (await member.encode(windows)).data);
  const data = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
  return { data, shape: [data.length / member.encoder.width, member.encoder.width] };
}

const withNetwork = (changes) => ({ ...stored.manifest, network: { ...stored.manifest.network, ...changes } });
const model = { member: (manifest) => ({ ...member, encode, manifest }) };
const measure = (changes, style, documents, rules) =>
  evaluate(model, withNetwork(changes), new Map([[style, documents]]), silent, rules);

/** Climbs along one setting and then the other, from the usual values, for as long as the score rises. */
async function tuneBonuses(style, documents, rules) {
  async function score(values) {
    const tables = Object.entries(values).map(([setting, value]) => [setting, { [style]: value }]);
    return (await measure(Object.fromEntries(tables), style, documents, rules)).scores[style];
  }
  let best = { values: START, score: await score(START) };
  const before = best.score;
  for (const [setting, grid] of Object.entries(GRID)) {
    const origin = grid.indexOf(START[setting]);
    for (const step of [1, -1]) {
      if (best.values[setting] !== START[setting]) break;
      for (let at = origin + step; at in grid; at += step) {
        const values = { ...best.values, [setting]: grid[at] };
        const found = await score(values);
        if (found <= best.score) break;
        best = { values, score: found };
      }
    }
  }
  console.log(
    style,
    rules ? "with the rules for people" : "alone",
    best.values,
    `${before.toFixed(2)} -> ${best.score.toFixed(2)}`,
  );
  return best;
}

const { manifest } = stored;
const { network } = manifest;
for (const file of files) {
  const [style, documents] = [basename(file).split("-")[0], await ReadAny({ files: file }).toArray()];
  // The rules weigh the network's links anew, so the bonuses that suit the network alone need not suit them.
  const alone = await tuneBonuses(style, documents);
  const ruled = await tuneBonuses(style, documents, peopleRules({ always: true }));
  const isBetterAlone = alone.score - ruled.score > TOLERANCE;
  for (const [setting, value] of Object.entries((isBetterAlone ? alone : ruled).values))
    network[setting] = { ...network[setting], [style]: value };
  network.withoutRules = (network.withoutRules ?? []).filter((other) => other !== style);
  if (isBetterAlone) network.withoutRules.push(style);

  const { calibration, calibrations } = await measure({}, style, documents);
  manifest.calibrations = { ...manifest.calibrations, ...calibrations };
  manifest.calibration ??= calibration;
}
writeFileSync(join(stored.folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
