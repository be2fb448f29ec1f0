// Bundles the pages' scripts and styles into modules of dist/, which the compiler knows by their .d.ts files in src/.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    ...options,
  });
  return outputFiles[0].text.trim();
}

async function assets(script, style) {
  const code = await bundle(script);
  const hash = `sha256-${createHash("sha256").update(code).digest("base64")}`;
  return { style: await bundle(style), script: code, hash };
}

async function writeModule(path, values) {
  const file = join(ROOT, "dist", path);
  const lines = Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, lines.join(""));
}

await writeModule("src/views/html/assets.js", {
  REPORT: await assets("src/views/scripts/report.ts", "src/views/scripts/report.css"),
  SERVED: await assets("src/views/scripts/served.ts", "src/views/scripts/home.css"),
});

// The demo's worker finds onnxruntime-web beside itself, as .js: not every file server knows .mjs for a script.
const alias = {};
const runtimeFiles = {};
for (const [name, wasm] of Object.entries({ wasm: "", webgpu: ".asyncify" })) {
  alias[`onnxruntime-web/${name}`] = `./ort.${name}.js`;
  runtimeFiles[`ort.${name}.js`] = `ort.${name}.bundle.min.mjs`;
  runtimeFiles[`ort-wasm-simd-threaded${wasm}.wasm`] = `ort-wasm-simd-threaded${wasm}.wasm`;
}
await writeModule("src/library/web/site.js", {
  DEMO: await assets("src/views/scripts/demo.ts", "src/views/scripts/home.css"),
  // From dist/, since it needs the compiled validators.
  WORKER: await bundle("dist/src/library/web/demo-worker.js", { alias, external: Object.values(alias) }),
  RUNTIME_FILES: runtimeFiles,
});
