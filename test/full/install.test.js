import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import t from "tap";
import { bash, root, scratchFolder } from "../support/shell.js";

const PROGRAM = `import { type Answer, load } from "udcoref";
const coref = await load();
const answer: Answer = await coref.resolve("Marta Quill said that she would come.");
console.log(answer.entities[0].mentions.map(({ text }) => text).join(" = "));
await coref.dispose();
`;

async function succeed(line, cwd) {
  // The cache is new, so that nothing that an earlier run prepared can help.
  const env = { ...process.env, UDCOREF_HOME: join(cwd, "cache"), HF_HUB_OFFLINE: "1" };
  const { status, stdout, stderr } = await bash(line, { cwd, env });
  if (status !== 0) throw new Error(`${line} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

const SOURCES = {
  // Without scripts, since `prepare` would rebuild the dist/ that other tests are running.
  "npm pack": async (cwd) => `./${(await succeed(`npm pack --silent --ignore-scripts "${root}"`, cwd)).trim()}`,
  "a git+file: URL": async () => `git+${pathToFileURL(root).href.replace(/\/$/, "")}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  t.test(`installed from ${name}, the command and the typed library predict`, async (t) => {
    const cwd = scratchFolder(t);
    writeFileSync(join(cwd, "package.json"), '{"private": true, "type": "module"}');
    writeFileSync(join(cwd, "program.ts"), PROGRAM);
    await succeed(`npm install --prefer-offline --no-audit --no-fund "${await source(cwd)}"`, cwd);

    const command =
      "node_modules/.bin/udcoref -T ReadText files=node_modules/udcoref/examples/story.txt Tokenize CorefPredict";
    t.match(await succeed(command, cwd), /^1 Marta Quill .*she/im);
    const types = `--typeRoots "${root}node_modules/@types" --types node`;
    await succeed(`"${root}node_modules/.bin/tsc" --strict --module nodenext --target es2022 ${types} program.ts`, cwd);
    t.equal(await succeed("node program.js", cwd), "Marta Quill = she\n");
  });
}
