// teaching/ going on from the shipped `lite`. teaching.test.js checks the network itself.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import t from "tap";
import { readModel } from "../../dist/src/model/store/folder.js";
import { cli } from "../support/cli.js";
import { setEnvironment } from "../support/environment.js";
import { root, scratchFolder } from "../support/shell.js";
import { randomCorpus } from "../support/twin.js";

const work = scratchFolder(t);
setEnvironment(t, { UDCOREF_HOME: join(work, "cache"), CUDA_VISIBLE_DEVICES: "", OMP_NUM_THREADS: "1" });
const PYTHON = process.env.UDCOREF_TEST_PYTHON ?? "python3";
const run = (program, script, ...args) =>
  execFileSync(program, [join(root, script), ...args], { cwd: work, encoding: "utf8", stdio: "pipe" });
const teach = (...lessons) => run(PYTHON, "teaching/teach.py", work, ...lessons);

/** The marks go against the likely reading, so only teaching can bring that link about. */
const TEXT = "😀 Mary Holt thanked Susan Vance. She lost her keys.";
const mark = (words, chain, kind) => {
  const start = [...TEXT.slice(0, TEXT.indexOf(words))].length;
  return [start, start + words.length, chain, kind];
};
const marks = [mark("Mary Holt", 1, "given"), mark("Susan Vance", 2, "given"), mark("thanked", 3, "given")];
const lines = [0, 1].map((i) => ({ id: `t${i}`, text: TEXT, marks: [...marks, mark("She", i + 1, "asked")] }));

const lesson = {
  ...{ start: "models/lite", teacher: "models/lite", anchor: "models/lite", styles: { xx_new: "en_gum" } },
  ...{ steps: 24, words: 40, batch: 20, chunk: 40, frozen: 5, rate: 3e-4, heads_rate: 3e-4, dropout: 0.05, untold: 0 },
  courses: [
    { sources: ["en.second-text"], share: 2, asked: 2 },
    { sources: ["xx_new-train"], share: 1, labels: 0.01 },
    { sources: ["en_gum-train"], share: 1, labels: 0, anchor: 1, swap: 0.5 },
  ],
};
const writePlan = (lessons) =>
  writeFileSync(join(work, "plan.json"), JSON.stringify({ styles: {}, always_told: [], lessons }));
const files = {
  "en.both.jsonl": lines.map((line) => JSON.stringify(line)).join("\n"),
  "en.second.jsonl": JSON.stringify(lines[1]),
  "en.twice.jsonl": JSON.stringify({ ...lines[1], marks: [mark("Holt", 4, "given"), ...lines[1].marks] }),
  "en_gum-train.conllu": randomCorpus([3, 3], false),
  "xx_new-train.conllu": randomCorpus([3, 3], true),
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(work, name), text);
run(process.execPath, "teaching/prepare.js", "data", ...Object.keys(files));
writePlan({ more: lesson });
const taught = join(work, "out/more");

async function nameOfShe(model) {
  const steps = ["-q", "ReadText", "Tokenize", "CorefPredict", `model=${model}`, "corpus=en_gum", "WriteJSON"];
  const { entities } = JSON.parse((await cli(steps, { input: TEXT })).stdout);
  return entities.find(({ mentions }) => mentions.some(({ text }) => text === "She")).mentions[0].text;
}

t.test("marks overrule the teacher, and swaps keep a text's people apart and in agreement", async (t) => {
  const output = run(PYTHON, "test/support/lesson_oracle.py", work, "more", "en.both-text");
  const texts = JSON.parse(output.trim().split("\n").at(-1));
  for (const [i, name] of ["Mary Holt", "Susan Vance"].entries()) {
    const find = (words) => texts[i].mentions.find(({ text }) => text === words);
    t.match(find("She"), { entity: find(name).entity, status: 1 });
    t.not(find("Mary Holt").entity, find("Susan Vance").entity);
    t.ok(find("thanked"), "a marked span that the teacher missed is added");
  }
  const statuses = texts.map(({ mentions }) => mentions.find(({ text }) => text === "her").status);
  t.same(statuses.sort(), [0, 2], "the next pronoun is in doubt only where the teacher was wrong");

  const names = readFileSync(join(root, "teaching/written/names.txt"), "utf8").split("= female");
  const genders = texts[0].swapped.map((text) => {
    const [, first, second, pronouns] = /(\w+) Holt thanked (\w+) Vance \. (He lost his|She lost her) keys/.exec(text);
    t.not(first, second);
    for (const name of [first, second]) t.match(names[Number(pronouns.startsWith("She"))], RegExp(`\\b${name}\\b`));
    return pronouns;
  });
  t.equal(new Set(genders).size, 2);
});

t.test("a run that is killed goes on from its stored labels and checkpoint, to the same weights", async (t) => {
  t.match(teach("more"), "en.second-text: labelled");
  const whole = readFileSync(join(taught, "model.safetensors"));
  for (const folder of ["out", "checkpoints"]) rmSync(join(work, folder), { recursive: true });

  const child = spawn(PYTHON, [join(root, "teaching/teach.py"), work, "more"], { stdio: "ignore" });
  while (!existsSync(join(work, "checkpoints/more.pt")) && child.exitCode === null) await setTimeout(10);
  child.kill("SIGKILL");
  await once(child, "close");
  const log = teach("more");
  t.match(log, "going on after step 1\n");
  t.notMatch(log, "labelled");
  t.ok(whole.equals(readFileSync(join(taught, "model.safetensors"))));
});

t.test("the model learns the marked link, and has the new style", async (t) => {
  const { manifest } = await readModel(taught);
  t.equal(manifest.corpora.at(-1), "xx_new");
  t.equal(manifest.network.withZeros.at(-1), "xx_new");
  t.equal(await nameOfShe("lite"), "Mary Holt");
  t.equal(await nameOfShe(taught), "Susan Vance");
});

t.test("averaging takes its share of the starting weights, and frozen layers stay as they were", async (t) => {
  const read = async (folder, name) => (await readModel(folder)).weights.read(name).data;
  const [moved, frozen] = ["query.output.weight", "encoder.layer.4.output.dense.weight"];
  const [start, end] = [await read(join(root, "models/lite"), moved), await read(taught, moved)];
  writePlan({ more: { ...lesson, average: 0.25 } });
  t.match(teach("more"), "going on after step 24\n");
  const largest = (values, expected) => values.reduce((most, x, i) => Math.max(most, Math.abs(x - expected(i))), 0);
  t.ok(largest(end, (i) => start[i]) > 2e-3);
  t.ok(largest(await read(taught, moved), (i) => 0.25 * start[i] + 0.75 * end[i]) < 3e-4);
  const before = await read(join(root, "models/lite"), frozen);
  t.ok(largest(await read(taught, frozen), (i) => before[i]) < 1e-3);
});

t.test("with a cache, udcoref encodes a course's words once, and the heads alone learn the marked link", async (t) => {
  const [marked, , replayed] = lesson.courses;
  const cached = { ...lesson, styles: {}, frozen: 6, cache: true, heads_rate: 1e-3 };
  writePlan({ cached: { ...cached, courses: [marked, { ...replayed, swap: 0, words: 1 }] } });
  teach("cached");
  const files = () => readdirSync(join(work, "states"), { recursive: true }).slice(1);
  t.ok(files().length <= 3, "a window of the marked text, and those of one batch of the corpus");
  t.equal(await nameOfShe(join(work, "out/cached")), "Susan Vance");

  const stamps = () => files().map((file) => statSync(join(work, "states", file)).mtimeMs);
  const before = stamps();
  rmSync(join(work, "checkpoints/cached.pt"));
  teach("cached");
  t.strictSame(stamps(), before);
});

t.test("the loss on pronouns alone teaches the link, from pooled sources, one with two marks on a name", async (t) => {
  const course = { sources: ["en.second-text", "en.twice-text"], share: 1, labels: 0, pronouns: 1, pooled: true };
  writePlan({ pooled: { ...lesson, styles: {}, batch: 40, courses: [course] } });
  t.match(teach("pooled"), /en\.twice-text: labelled.*step 24 of 24.*text pronouns/s);
  t.equal(await nameOfShe(join(work, "out/pooled")), "Susan Vance");
});

t.test("a fault in the plan gets one line with its remedy", async (t) => {
  const faults = [
    [{ steps: 25 }, /other settings.*Delete it/],
    [{ styles: {} }, /no style xx_new\. Add it/],
    [{ start: "nowhere" }, /nowhere is no model folder/],
    [{ stepz: 1 }, /stepz.*lists the fields/],
  ];
  for (const [change, message] of faults) {
    writePlan({ more: { ...lesson, ...change } });
    const { status, stderr } = spawnSync(PYTHON, [join(root, "teaching/teach.py"), work, "more"], { encoding: "utf8" });
    t.equal(status, 1);
    t.match(stderr, message);
    t.equal(stderr.trim().split("\n").length, 1);
  }
});
