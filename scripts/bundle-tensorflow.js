// Puts TensorFlow.js's core, gradients and CPU backend into one module of dist/. As packages they take 50 MB, and
// their gradients come only in files for bundlers, or in the umbrella package of 270 MB.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const OUTPUT = join(ROOT, "dist/src/model/backends/tfjs/plain.js");

/** What it would `require`, which a module cannot. We fetch nothing through it, and seed its random numbers. */
const STAND_INS = {
  util: 'export { TextDecoder, TextEncoder, types } from "node:util";',
  crypto: "",
  "node-fetch": "",
};

const standIns = {
  name: "stand-ins",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^[a-z-]+$/ }, ({ path }) => (path in STAND_INS ? { path, namespace: "stand-in" } : undefined));
    onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({ contents: STAND_INS[path] }));
  },
};

await build({
  entryPoints: [join(ROOT, "src/model/backends/tfjs/plain.ts")],
  outfile: OUTPUT,
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  minifyWhitespace: true,
  legalComments: "none",
  banner: { js: "/*! TensorFlow.js, long.js and seedrandom. Their licences are in plain.LICENSE.txt. */" },
  plugins: [standIns],
});

const fromCore = createRequire(createRequire(import.meta.url).resolve("@tensorflow/tfjs-core"));
const read = (name, file) => readFileSync(join(dirname(fromCore.resolve(`${name}/package.json`)), file), "utf8");
const notices = [
  "TensorFlow.js, Copyright Google LLC, and long.js, Copyright Daniel Wirtz, are under this licence:",
  read("long", "LICENSE"),
  "seedrandom is under this one:",
  /^\/\*(.*?)\*\//s.exec(read("seedrandom", "seedrandom.js"))[1],
];
writeFileSync(OUTPUT.replace(/js$/, "LICENSE.txt"), notices.join("\n\n"));
