// Tunes a shipped model for each style on the dev sets: its bonuses, its calibration, and whether the rules for people
// help. Writes these and the scores into its model.json.
// The encoder's vectors are kept in the cache folder, so only the first run is slow: node scripts/tune.js MODEL CACHE
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { devSets } from "../bench/support/dev-sets.js";
import { ReadAny } from "../dist/blocks/all.js";
import { silent } from "../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../dist/src/model/backends/onnx-node/runtime.js";
import { openMember } from "../dist/src/model/common/member.js";
import { encoderFiles } from "../dist/src/model/store/encoders.js";
import { MANIFEST, readModel } from "../dist/src/model/store/folder.js";
import { locateModel } from "../dist/src/model/store/locate.js";
import { peopleRules } from "../dist/src/people/index.js";
import { evaluate } from "../dist/src/training/evaluation.js";

/** Few and far apart, since a dev set's score is noisy. */
const GRID = { bonuses: [0, 0.6, 1.2, 1.8, 2.4, 3, 3.6], linkBonuses: [-3, -2.5, -2, -1.5, -1, -0.5, 0, 0.5, 1] };
const START = { bonuses: 1.2, linkBonuses: 0 };
/** The most CoNLL points that the rules may cost on a dev set. */
const TOLERANCE = 0.2;
/** Styles without a dev set take the values of the nearest one that has. */
const LIKE = { fr_democratlaw: "fr_democratnovels", fr_litbank: "en_litbank" };

const [name, cache] = process.argv.slice(2);
const stored = await readModel(await locateModel(name, silent));
const runtime = await openOnnxRuntime({ device: "cpu", threads: 1 }, silent);
const member = await openMember({ ...stored, files: encoderFiles(silent, stored.folder) }, runtime, {
  mode: "fast",
  budget: 0,
});
mkdirSync(cache, { recursive: true });

async function encode(windows) {
  const file = join(cache, hash("sha1", JSON.stringify([stored.manifest.sha256, windows])));
  if (!existsSync(file)) writeFileSync(file, (await member.encode(windows)).data);
  const data = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
  return { data, shape: [data.length / member.encoder.width, member.encoder.width] };
}

const withNetwork = (changes) => ({ ...stored.manifest, network: { ...stored.manifest.network, ...changes } });
const model = { member: (manifest) => ({ ...member, encode, manifest }) };
const measure = (changes, dev, rules) => evaluate(model, withNetwork(changes), new Map(dev), silent, rules);

/** For each style, the documents of each dev set that is measured in it. */
const sets = new Map();
for (const { style, parameters } of devSets)
  sets.set(style, [...(sets.get(style) ?? []), await ReadAny(parameters).toArray()]);

/** Climbs along one setting and then the other, from the usual values, for as long as the mean score rises. */
async function tune(style) {
  async function score(values) {
    const tables = Object.entries(values).map(([setting, value]) => [setting, { [style]: value }]);
    let sum = 0;
    for (const documents of sets.get(style))
      sum += (await measure(Object.fromEntries(tables), [[style, documents]])).scores[style];
    return sum / sets.get(style).length;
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
  console.log(style, best.values, `${before.toFixed(2)} -> ${best.score.toFixed(2)}`);
  return best.values;
}

const tuned = { bonuses: {}, linkBonuses: {} };
for (const style of sets.keys())
  for (const [setting, value] of Object.entries(await tune(style))) tuned[setting][style] = value;
for (const table of Object.values(tuned)) for (const [style, like] of Object.entries(LIKE)) table[style] = table[like];

const own = [...sets].map(([style, [documents]]) => [style, documents]);
const { calibration, calibrations } = await measure(tuned, own);

const compared = [];
for (const { corpus, style, parameters } of devSets) {
  const dev = [[style, await ReadAny(parameters).toArray()]];
  const score = async (rules) => (await measure(tuned, dev, rules)).scores[style];
  // A set that borrows another language's style speaks for its language alone.
  const key = corpus.slice(0, 2) === style.slice(0, 2) ? style : corpus.slice(0, 2);
  compared.push({ corpus, key, alone: await score(), ruled: await score(peopleRules({ always: true })) });
  console.log(compared.at(-1));
}
const withoutRules = compared.filter(({ alone, ruled }) => alone - ruled > TOLERANCE).map(({ key }) => key);
const scores = Object.fromEntries(
  compared.map(({ corpus, key, alone, ruled }) => [corpus, withoutRules.includes(key) ? alone : ruled]),
);
const result = { ...withNetwork({ ...tuned, withoutRules }), calibration, calibrations, scores };
writeFileSync(join(stored.folder, MANIFEST), `${JSON.stringify(result, null, 2)}\n`);
