import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import t from "tap";
import { firstCommand } from "../support/readme.js";
import { bash, root, scratchFolder } from "../support/shell.js";

const PROGRAM = `import { type Answer, load } from "udcoref";
import { CorefTrain } from "udcoref/blocks";
const coref = await load();
const answer: Answer = await coref.resolve("Marta Quill said that she would come.");
console.log(typeof CorefTrain, answer.entities[0].mentions.map(({ text }) => text).join(" = "));
await coref.dispose();
`;
const PRINTED = "function Marta Quill = she\n";
const INSTALL = "npm install --prefer-offline --no-audit --no-fund";
const TSC = `"${root}node_modules/.bin/tsc" --strict --target es2022`;
const MEGABYTE = 1e6;

async function succeed(line, cwd) {
  // The caches are new, so that nothing that an earlier run prepared can help.
  const caches = { UDCOREF_HOME: join(cwd, "cache"), HF_HOME: join(cwd, "hub"), HF_HUB_CACHE: "" };
  const env = { ...process.env, ...caches, HF_HUB_OFFLINE: "1" };
  const { status, stdout, stderr } = await bash(line, { cwd, env });
  if (status !== 0) throw new Error(`${line} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

function project(t) {
  const cwd = scratchFolder(t);
  writeFileSync(join(cwd, "package.json"), '{"private": true, "type": "module"}');
  writeFileSync(join(cwd, "program.ts"), PROGRAM);
  return cwd;
}

async function checkLibrary(t, cwd) {
  await succeed(`${TSC} --module nodenext program.ts`, cwd);
  t.equal(await succeed("node program.js", cwd), PRINTED);
}

/** In whole blocks of 4 kB, as a disk holds it. */
function megabytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => lstatSync(join(folder, name)).size);
  return sizes.reduce((sum, size) => sum + Math.ceil(size / 4096) * 4096, 0) / MEGABYTE;
}

t.test("in a clean clone, the README's first command prints what the README shows", async (t) => {
  const cwd = scratchFolder(t);
  const { line, output } = firstCommand();
  await succeed(`git clone -q "${root}" clone`, cwd);
  t.equal((await succeed(`cd clone && ${line}`, cwd)).slice(-output.length), output);

  await t.test("npm link then makes the command", async (t) => {
    await succeed(
      `mkdir -p global/lib && cd clone && npm_config_prefix="${cwd}/global" npm link --no-audit --no-fund`,
      cwd,
    );
    t.equal(await succeed(line.replace("npm ci && ", "").replace("npx --no-install ", "global/bin/"), cwd), output);
  });
});

t.test("installed from npm pack", async (t) => {
  const cwd = project(t);
  const installed = join(cwd, "node_modules/udcoref");
  // Without scripts, since `prepare` might rebuild the dist/ that other tests are running.
  const tarball = (await succeed(`npm pack --silent --ignore-scripts "${root}"`, cwd)).trim();
  await succeed(`${INSTALL} --ignore-scripts ./${tarball} && ln -s node_modules/udcoref/examples examples`, cwd);

  await t.test("it is small", async (t) => {
    const under = (limit, what, size) => t.ok(size < limit, `${what}: ${size.toFixed(1)} MB`);
    under(60, "packed", statSync(join(cwd, tarball)).size / MEGABYTE);
    under(60, "unpacked", megabytesIn(installed));
    under(200, "with its dependencies", megabytesIn(join(cwd, "node_modules")));
  });

  await t.test("it predicts offline", async (t) => {
    const { line, output } = firstCommand();
    t.equal(await succeed(line.replace("npm ci && ", ""), cwd), output);
    const bare = "sed -E 's/Entity=[^|]*$/_/; s/Entity=[^|]*\\|//' examples/sample.conllu";
    t.notMatch(await succeed(bare, cwd), /\tEntity=/);
    t.match(await succeed(`${bare} | node_modules/.bin/udcoref -s CorefPredict`, cwd), /\tEntity=\(e\d/);
    await checkLibrary(t, cwd);
  });

  await t.test("TypeScript finds its types in a CommonJS project", async (t) => {
    writeFileSync(join(cwd, "required.cts"), PROGRAM.replace(/^const coref.*/ms, "(async () => {\n$&})();"));
    for (const module of ["commonjs", "nodenext"]) {
      await succeed(`${TSC} --module ${module} required.cts`, cwd);
      t.equal(await succeed("node required.cjs", cwd), PRINTED, module);
    }
  });

  await t.test("a bundle of the program runs", async (t) => {
    const flags = "--bundle --platform=node --format=esm --external:onnxruntime-node --outfile=app.mjs";
    t.equal(await succeed(`"${root}node_modules/.bin/esbuild" program.js ${flags} && node app.mjs`, cwd), PRINTED);
  });

  await t.test("TensorFlow runs without setup", async (t) => {
    const model = `model="${root}test/fixtures/format-1" runtime=tensorflow`;
    const command = `node_modules/.bin/udcoref -s ReadText files=- Tokenize CorefPredict ${model} 2>&1`;
    t.match(await succeed(`echo "Marta said that she would come." | ${command}`, cwd), /plain JavaScript.*\tMarta\t/s);
  });

  await t.test("the links of its README and manual lead to its own files", async (t) => {
    const pages = readdirSync(join(installed, "docs")).filter((name) => name.endsWith(".md"));
    const broken = ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
      [...readFileSync(join(installed, page), "utf8").matchAll(/\]\((?!\w+:)([\w./-]+)[#)]/g)]
        .filter(([, target]) => !existsSync(join(installed, dirname(page), target)))
        .map(([, target]) => `${page}: ${target}`),
    );
    t.strictSame(broken, []);
  });
});

t.test("installed from a git+file: URL, the typed library predicts", async (t) => {
  const cwd = project(t);
  await succeed(`npm_config_allow_git=all ${INSTALL} "git+${pathToFileURL(root).href.replace(/\/$/, "")}"`, cwd);
  await checkLibrary(t, cwd);
});

t.test("the lock file names no registry", async (t) => {
  t.notMatch(readFileSync(join(root, "package-lock.json"), "utf8"), /"resolved":/);
});
