// Bundles the pages' scripts and styles into modules of dist/, which the compiler knows by their .d.ts files in src/.
import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The sniffer of encodings only names them, and the browser decodes. Its library's tables would add 150 kB to each bundle. */
const withoutTables = {
  name: "without-tables",
  setup: (bundler) =>
    bundler.onLoad({ filter: /multi-byte\.encodings\.json$/ }, () => ({ contents: "{}", loader: "json" })),
};

async function outputsOf(options) {
  const settings = { absWorkingDir: ROOT, bundle: true, minify: true, format: "esm", target: "es2022", write: false };
  return (await build({ ...settings, plugins: [withoutTables], ...options })).outputFiles;
}

async function bundle(entry) {
  return (await outputsOf({ entryPoints: [entry] }))[0].text.trim();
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

// The demo's worker finds the large libraries beside itself. `udcoref demo` copies them from their packages.
const alias = {
  "onnxruntime-web/wasm": "./ort.wasm.js",
  "onnxruntime-web/webgpu": "./ort.webgpu.js",
  "unpdf/pdfjs": "./pdfjs.js",
  mammoth: "./mammoth.js",
};
const scripts = await outputsOf({
  // From dist/, since it needs the compiled validators.
  entryPoints: { worker: "dist/src/library/web/demo-worker.js" },
  splitting: true,
  outdir: "site",
  chunkNames: "part-[hash]",
  alias,
  external: Object.values(alias),
});
await writeModule("src/library/web/site.js", {
  DEMO: await assets("src/views/scripts/demo.ts", "src/views/scripts/home.css"),
  SCRIPTS: Object.fromEntries(scripts.map(({ path, text }) => [basename(path), text])),
  OFFLINE: await bundle("src/views/scripts/offline.ts"),
});
