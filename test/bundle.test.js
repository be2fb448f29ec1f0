import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import t from "tap";
import { bash, root, scratchFolder, userFolder } from "./support/shell.js";

const RESOLVE = `import { Tokenize } from "udcoref/blocks";
import { load, run } from "udcoref";

async function main() {
  const coref = await load({ threads: 1, model: process.argv[2] });
  const { entities } = await coref.resolve("**Marta Quill** said that she would come.", { format: "markdown" });
  await coref.dispose();
  console.log(typeof Tokenize, entities[0].mentions.at(-1).text);
  const files = "sample.conllu";
  console.log((await run({ steps: [{ ReadCoNLLU: { files } }, "MoveHead", "Wc"] })).report);
  if (!process.argv[2]) await run("repair", { values: { input: files, output: "out.conllu" }, jobs: 1 });
}
main().catch((error) => {
  console.error(error.name, error.message);
  process.exitCode = 1;
});
`;

const project = userFolder(t).cwd;

/** A folder with the bundle and the named packages, whose caches and temporary folder cannot be written. */
async function deploy(t, contents, options, packages) {
  const cwd = scratchFolder(t);
  const file = options.format === "esm" ? "bundle.mjs" : "bundle.cjs";
  await build({
    stdin: { contents, resolveDir: project },
    outfile: join(cwd, file),
    ...{ bundle: true, platform: "node", external: ["onnxruntime-node"], logLevel: "error", ...options },
  });
  mkdirSync(join(cwd, "node_modules"));
  for (const name of packages)
    symlinkSync(name === "udcoref" ? root : join(root, "node_modules", name), join(cwd, "node_modules", name));
  cpSync(join(root, "examples/sample.conllu"), join(cwd, "sample.conllu"));
  const nowhere = join(cwd, "a-file");
  writeFileSync(nowhere, "");
  const env = { ...process.env, UDCOREF_HOME: nowhere, HF_HOME: nowhere, TMPDIR: nowhere, HF_HUB_OFFLINE: "1" };
  return (args = "") => bash(`"${process.execPath}" ${file} ${args}`, { cwd, env });
}

const stdout = /^function she\n.*words/s;

t.test("a minified ES module runs beside the installed package, with no cache", async (t) => {
  const start = await deploy(t, RESOLVE, { format: "esm", minify: true, keepNames: true }, ["udcoref"]);
  t.match(await start(), { status: 0, stdout, stderr: /^$/ });
});

t.test("a CommonJS bundle needs only ONNX Runtime and a model's folder", async (t) => {
  const start = await deploy(t, RESOLVE, { format: "cjs", keepNames: true }, ["onnxruntime-node"]);
  t.match(await start(`"${join(root, "models/lite")}"`), { status: 0, stdout, stderr: /^$/ });
  t.match(await start(), { status: 1, stderr: /^UdcorefError .* needs udcoref's models\/lite. Ship node_modules/ });
});

t.test("the plain TensorFlow and its gradients work in a bundle", async (t) => {
  const program = `import { loadTensorFlow } from ${JSON.stringify(join(root, "dist/src/model/backends/tfjs/load.js"))};
loadTensorFlow({ warn() {} }).then(({ tf, native }) => console.log(native, tf.grad(tf.square)(tf.scalar(3)).arraySync()));`;
  const start = await deploy(t, program, { format: "cjs", minify: true }, []);
  t.strictSame(await start(), { status: 0, stdout: "false 6\n", stderr: "" });
});

t.test("the browser's entries bundle without Node's modules", async (t) => {
  const entryPoints = ["udcoref/web", "udcoref/web/worker"];
  const options = { bundle: true, format: "esm", external: ["onnxruntime-web"], write: false, logLevel: "silent" };
  await t.resolves(build({ absWorkingDir: root, entryPoints, outdir: "unwritten", ...options }));
});
