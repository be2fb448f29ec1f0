// The authors' scripts trained these tiny checkpoints on made-up sentences, and wrote each `expected.conllu`.

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { openCheckpoint } from "../dist/src/model/store/published/checkpoint.js";
import { cli } from "./support/cli.js";
import { clustersOf } from "./support/corpora.js";
import { setEnvironment } from "./support/environment.js";
import { mockHub } from "./support/hub.js";
import { scoreDocuments } from "./support/scores.js";
import { scratchFolder } from "./support/shell.js";
import { zip } from "./support/zip.js";

// Their encoders and tokenizers are named as on the hub, and found as folders here.
process.chdir(fileURLToPath(new URL("fixtures/corpipe", import.meta.url)));
setEnvironment(t, { UDCOREF_HOME: scratchFolder(t) });

const input = readFileSync("input.conllu", "utf8");
const checkpoint = readFileSync("26-one-stage/model.pt");
const predict = (...parameters) => cli(["-s", "CorefPredict", ...parameters, "MoveHead"], { input });
const expected = (name) => readFileSync(`${name}/expected.conllu`, "utf8");
const essence = (text) => ({ entities: parseConllu(text).map(clustersOf), nodes: text.match(/^\d.*\t/gm) });

for (const name of ["25", "26-two-stage", "26-one-stage"]) {
  t.test(`CorPipe ${name} gives the mentions, zeros and entities of the authors' script`, async (t) => {
    const first = await predict(`model=${name}`);
    t.match(first, { status: 0, stderr: /CC BY-NC-SA/ });
    t.strictSame(essence(first.stdout), essence(expected(name)));
    t.strictSame(await predict(`model=${name}`), { ...first, stderr: "" }, "it is converted once");
  });
}

t.test("an ensemble, the fast mode, a long window and TensorFlow work with a checkpoint", async (t) => {
  const model = "model=26-one-stage";
  for (const parameters of [[`${model},26-one-stage`], [model, "runtime=tensorflow"]])
    t.strictSame(essence((await predict(...parameters)).stdout), essence(expected("26-one-stage")));
  for (const parameter of ["mode=fast", "segment=2560"]) {
    const { stdout } = await predict(model, parameter);
    t.ok(scoreDocuments(parseConllu(expected("26-one-stage")), parseConllu(stdout)).conll > 50, parameter);
  }
});

t.test("a checkpoint loads by its hub id, and offline afterwards", async (t) => {
  const files = readdirSync("26-one-stage").map((file) => [
    `lab/corpipe26/${file}`,
    readFileSync(`26-one-stage/${file}`),
  ]);
  await mockHub(t, Object.fromEntries(files));
  const online = await predict("model=lab/corpipe26");
  t.strictSame(essence(online.stdout), essence(expected("26-one-stage")));
  process.env.HF_HUB_OFFLINE = "1";
  t.equal((await predict("model=lab/corpipe26")).stdout, online.stdout);
});

t.test("files that Windows saved read the same, and files of another model are refused", async (t) => {
  const folder = scratchFolder(t);
  cpSync("26-one-stage", folder, { recursive: true });
  for (const file of ["options.json", "tags.txt", "zdeprels.txt"].map((name) => join(folder, name)))
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}\r\n`);
  t.strictSame(essence((await predict(`model=${folder}`)).stdout), essence(expected("26-one-stage")));
  for (const [file, content, stderr] of [
    ["tags.txt", "\nPUSH\n", /but tags.txt lists 2/],
    ["tags.txt", "\nB-PER\n", /tags.txt:2: /],
    ["options.json", "{}", /options.json: its segment is missing/],
  ]) {
    writeFileSync(join(folder, file), content);
    t.match(await predict(`model=${folder}`), { status: 1, stdout: /^$/, stderr });
  }
});

t.test("a cut, foreign or code-bearing model.pt is refused with the cause", async (t) => {
  const file = join(scratchFolder(t), "model.pt");
  const pickled = (text) => zip({ "model/data.pkl": Buffer.from(text, "latin1") });
  for (const [content, message] of [
    [checkpoint.subarray(0, checkpoint.length >> 1), /cut short/],
    ["", /not a PyTorch checkpoint/],
    ["version https://git-lfs.github.com/spec/v1\noid", /git lfs pull/],
    [zip({ "notes.txt": "Hello" }), /no state dict in data.pkl/],
    [pickled("\x80\x02}X\x01\0\0\0aK\x01s."), /not a state dict/],
    [pickled("\x80\x02}X\x09\0\0\0a"), /damaged: it ends early/],
    [pickled("\x80\x02cbuiltins\nprint\n)R."), /the Python name "builtins.print".*Nothing in it was run/],
    [pickled("\x80\x04\x8c\x08builtins\x8c\x05print\x93)R."), /the Python name "builtins.print"/],
    [pickled("\x80\x02ccollections\nOrderedDict\n)\x81."), /the pickle operation NEWOBJ/],
  ]) {
    writeFileSync(file, content);
    await t.rejects(openCheckpoint(file), { name: "UdcorefError", message });
  }
});

t.test("no damage to a checkpoint gives anything but weights or a clear error", async (t) => {
  const file = join(scratchFolder(t), "model.pt");
  const ends = fc.integer({ min: -3000, max: 3000 });
  const survives = fc.asyncProperty(ends, fc.nat(255), async (at, byte) => {
    writeFileSync(file, Uint8Array.from(checkpoint).with(at, byte));
    const readAll = (weights) => weights.names().map(weights.read).length > 0;
    return openCheckpoint(file).then(readAll, (error) => error.name === "UdcorefError");
  });
  await t.resolves(fc.assert(survives, { seed: 1, numRuns: 100 }));
});
