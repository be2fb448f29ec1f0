// Joins the modules that most runs load into a few files in dist/start/. Node takes far longer to find, read and link a
// small module than to run it. Each module's own file stays, and exports the same objects from there.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build as scan } from "esbuild";
import { build } from "rolldown";
import { quickLoading } from "./quick-loading.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const blocks = (...names) => names.map((name) => `blocks/${name}.js`);

/** What is loaded together. A module goes into one file with those that have the same uses, so nothing loads in vain. */
const USES = {
  command: ["src/cli/command.js", "src/pipeline/files/pending-file.js"],
  lane: ["src/model/backends/onnx-node/lane.js"],
  pipeline: ["src/cli/pipeline.js"],
  score: ["src/cli/score.js"],
  text: blocks("ReadText", "Tokenize", "CorefPredict", "WriteTerminal"),
  model: [
    "src/model/store/load.js",
    "src/model/store/hub/repository.js",
    "src/model/backends/onnx-node/runtime.js",
    "src/model/corpipe/predictor.js",
    "src/people/index.js",
  ],
  library: ["src/index.js"],
};

/** What these can reach stays apart from the rest, since a browser's bundler takes each file whole. A page needs the least. */
const PAGE = "src/library/web/index.js";
const BROWSER = [PAGE, "src/library/web/worker.js", "src/text/sources/source.js"];

/** One finds the package by its own place, and the other must import that one first. */
const [FOLDERS, INDEX] = ["src/disk/folders.js", "src/index.js"];

const { inputs } = (
  await scan({
    absWorkingDir: DIST,
    entryPoints: [...Object.values(USES).flat(), ...BROWSER],
    outdir: "unwritten",
    ...{ bundle: true, format: "esm", platform: "node", packages: "external", metafile: true, write: false },
    external: ["*/tfjs/plain.js"],
    logLevel: "error",
  })
).metafile;

/** The files and all that they import at once, or with `lazily` at any time. */
function loadedBy(files, lazily = false) {
  const loaded = new Set(files);
  for (const file of loaded)
    for (const { path, kind } of inputs[file].imports)
      if (path in inputs && (lazily || kind === "import-statement")) loaded.add(path);
  return loaded;
}

const [page, portable] = [loadedBy([PAGE], true), loadedBy(BROWSER, true)];
const usesOf = new Map();
for (const [use, roots] of Object.entries(USES))
  for (const file of loadedBy(roots)) usesOf.set(file, [...(usesOf.get(file) ?? []), use]);
usesOf.delete(FOLDERS);
// These are so few and small that every use may have them all.
for (const [file, uses] of usesOf) if (uses.includes("command")) usesOf.set(file, ["command"]);
const placeOf = (file) => (page.has(file) ? "page" : portable.has(file) ? "portable" : "node");
const chunks = new Map([...usesOf].map(([file, uses]) => [join(DIST, file), [...uses, placeOf(file)].join("-")]));

await build({
  input: Object.fromEntries([...usesOf.keys()].map((file) => [file.replace(/\.js$/, ""), join(DIST, file)])),
  external: (path, importer = "") => !chunks.has(path.startsWith(".") ? resolve(importer, "..", path) : path),
  platform: "neutral",
  plugins: [quickLoading],
  preserveEntrySignatures: "allow-extension",
  treeshake: false,
  experimental: { chunkOptimization: false },
  logLevel: "silent",
  output: {
    dir: DIST,
    chunkFileNames: "start/[name].js",
    minifyInternalExports: false,
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [{ name: (file) => (file === join(DIST, INDEX) ? null : chunks.get(file)) }],
    },
  },
});
