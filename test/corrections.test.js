import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { cli } from "./support/cli.js";
import { setEnvironment } from "./support/environment.js";
import { scratchFolder } from "./support/shell.js";
import { stories } from "./support/stories.js";

/** A place to work in, with a cache of its own. `write` writes a story, which differs with the seed. */
function desk(t, writer, output) {
  const [folder, home] = [scratchFolder(t), scratchFolder(t)];
  setEnvironment(t, { UDCOREF_HOME: home });
  const at = (name) => join(folder, name);
  function write(seed, ...more) {
    writeFileSync(at("in.conllu"), stories(1, { seed }));
    return cli(["ReadCoNLLU", `files=${at("in.conllu")}`, writer, output.replace("=", `=${folder}/`), ...more]);
  }
  const contents = () =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== "in.conllu")
      .map((entry) => [entry.name, readFileSync(join(entry.parentPath ?? entry.path, entry.name), "latin1")]);
  return { at, write, contents, forget: () => rmSync(home, { recursive: true }) };
}

const PLACES = [
  ["WriteBrat", "files=out", "out/story1.ann"],
  ["WriteBrat", "files=out", "out/annotation.conf"],
  ["WriteBrat", "files=out.zip", "out.zip"],
  ["WriteWebAnno", "files=out", "out/story1.tsv"],
  ["WriteWebAnno", "files=out.tsv", "out.tsv"],
  ["WriteJSON", "files=out.json", "out.json"],
  ["WriteJSON", "path=out/*.json", "out/in.json"],
  ["WriteJSON", "files=out.zip", "out.zip"],
  ["WriteTable", "files=cast.csv", "cast.csv"],
];

for (const [writer, output, file] of PLACES) {
  t.test(`${writer} ${output} replaces its own ${file}, but a corrected one only on request`, async (t) => {
    const { at, write, contents } = desk(t, writer, output);
    for (const seed of [1, 2]) t.match(await write(seed), { status: 0 });
    const predicted = contents();
    appendFileSync(at(file), "\n");
    const corrected = contents();
    t.match(await write(2), { status: 2, stderr: `${at(file)}: it has been changed since udcoref wrote it` });
    t.same(contents(), corrected);
    t.match(await write(2, "overwrite=1"), { status: 0 });
    t.same(contents(), predicted);
    t.equal(readFileSync(at("in.conllu"), "utf8"), stories(1, { seed: 2 }));
  });
}

t.test("without a record, an annotation tool's files are spared unless they would stay the same", async (t) => {
  const { write, forget } = desk(t, "WriteBrat", "files=out");
  await write(1);
  forget();
  t.match(await write(2), { status: 2, stderr: /it exists, and may hold corrections.*overwrite=1/ });
  t.match(await write(1), { status: 0 });
});

t.test("a correction that is saved during the run is spared", async (t) => {
  const { at, write } = desk(t, "WriteJSON", "files=out.json");
  await write(1);
  globalThis.correct = () => writeFileSync(at("out.json"), "mine");
  t.match(await write(2, "Eval", "doc=globalThis.correct()"), { status: 2, stderr: /has been changed/ });
  t.equal(readFileSync(at("out.json"), "utf8"), "mine");
});

t.test("a scenario's overwrite=1 never means its input", async (t) => {
  const input = join(t.testdir({ "in.conllu": stories(1) }), "in.conllu");
  for (const writer of ["WriteCoNLLU", "WriteJSON"]) {
    t.match(await cli(["ReadCoNLLU", `files=${input}`, writer, "files=-", "overwrite=1"]), { status: 2 });
  }
  t.equal(readFileSync(input, "utf8"), stories(1));
});

t.test("a refusal in a run with jobs does not advise --resume, and leaves nothing behind", async (t) => {
  const { at, write } = desk(t, "WriteBrat", "files=out");
  await write(1);
  appendFileSync(at("out/story1.ann"), "\n");
  const { status, stderr } = await cli([
    ...["--jobs", "1", "--resume", "ReadCoNLLU", `files=${at("in.conllu")}`],
    ...["MoveHead", "WriteBrat", `files=${at("out")}`],
  ]);
  t.match({ status, stderr }, { status: 2, stderr: "has been changed" });
  t.notMatch(stderr, /Add --resume/);
  t.same(readdirSync(at("out")).sort(), ["annotation.conf", "story1.ann", "story1.txt"]);
});
