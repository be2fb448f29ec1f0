import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { UdcorefError } from "../core/errors.js";
import { escapeHtml } from "../core/escape-html.js";
import { writeAtomically } from "../disk/atomic.js";
import { findOwnPackage, findPackage } from "../disk/packages.js";
import { filesOf } from "../library/web/folder.js";
import { DEMO, OFFLINE, SCRIPTS } from "../library/web/site.js";
import { MANIFEST, readModel } from "../model/store/folder.js";
import { locateModel } from "../model/store/locate.js";
import type { Context } from "../pipeline/blocks/block.js";
import { errorCode, fileError } from "../pipeline/files/failures.js";
import { homePage } from "../views/html/home.js";
import { parseCommand } from "./flags.js";

const RUNTIME = "onnxruntime-web";
/** For each name in the site, the runtime's file. Not every file server knows .mjs for a script. */
const FOR_CPU = {
  "ort.wasm.js": "ort.wasm.bundle.min.mjs",
  "ort-wasm-simd-threaded.wasm": "ort-wasm-simd-threaded.wasm",
};
const FOR_GPU = {
  "ort.webgpu.js": "ort.webgpu.bundle.min.mjs",
  "ort-wasm-simd-threaded.asyncify.wasm": "ort-wasm-simd-threaded.asyncify.wasm",
};
const PAGE = "index.html";
/** By this an earlier site of ours is known, and may be replaced. */
const PROMISE = "The model runs in your browser, and the text never leaves it.";

/** `udcoref demo`: writes a static site that resolves text in its visitor's browser. */
export async function main(argv: string[], context: Context): Promise<void> {
  const command = new Command("udcoref demo")
    .description("Write a static site that resolves text in the browser. Any file server can host it.")
    .argument("<folder>", "a new or empty folder, or one that holds an earlier demo")
    .option("--model <name>", "the model for the site: lite, or one that was trained from it", "lite");
  if (!parseCommand(command, argv, context)) return;
  const [site] = command.args;
  const runtime = findRuntime();
  const { folder, manifest } = await readModel(await locateModel(command.opts().model, context));
  const modelFiles = [MANIFEST, ...Object.keys(filesOf(manifest, folder))];
  await checkIsFree(site);

  const licence = manifest.license ? `The model's weights are under ${escapeHtml(manifest.license)}. ` : "";
  const page = homePage(
    DEMO,
    PROMISE,
    `${licence}udcoref and ONNX Runtime are under the MIT licence, PDF.js under Apache-2.0, and Mammoth under BSD-2-Clause.`,
  );
  const scripts = { ...SCRIPTS, ...(await readers()) };
  // A browser renews what it has kept when the service worker's text changes, so that has a digest of the rest.
  const digest = createHash("sha256").update(page + Object.values(scripts).join(""));
  for (const file of Object.values(FOR_CPU)) digest.update(await readFile(join(runtime, file)));
  const list = { needed: Object.keys({ ...scripts, ...FOR_CPU }), optional: Object.keys(FOR_GPU) };
  const offline = `// ${digest.digest("hex")}\nconst SITE = ${JSON.stringify(list)};\n${OFFLINE}`;
  // The page comes first, so that a site that is left half written is still known as ours.
  for (const [name, text] of Object.entries({ [PAGE]: page, ...scripts, "offline.js": offline })) {
    await writeAtomically(join(site, name), (file) => writeFile(file, text));
  }
  const copies = [
    ...Object.entries({ ...FOR_CPU, ...FOR_GPU }).map(([name, source]) => [name, join(runtime, source)]),
    ...modelFiles.map((name) => [join("model", name), join(folder, name)]),
  ];
  for (const [name, source] of copies) await writeAtomically(join(site, name), (file) => copyFile(source, file));
  for (const name of await readdir(site)) {
    if (/^part-[A-Z\d]{8}\.js$/.test(name) && !(name in scripts)) await rm(join(site, name));
  }
  context.info(`Wrote ${join(site, PAGE)}. Open it through any file server: a browser runs no worker from file://.`);
}

/** The libraries that read PDF and DOCX, as their own packages build them for browsers. */
async function readers(): Promise<Record<string, string>> {
  const [pdfjs, mammoth] = await Promise.all(
    ["unpdf", "mammoth/mammoth.browser.min.js"].map((name) => {
      const entry = findOwnPackage(name);
      if (!entry) throw new UdcorefError(`The site needs ${name}, which is missing. Install udcoref again.`);
      return readFile(name === "unpdf" ? join(dirname(entry), "pdfjs.mjs") : entry, "utf8");
    }),
  );
  return { "pdfjs.js": pdfjs, "mammoth.js": `${mammoth}\nexport default self.mammoth;\n` };
}

/** The folder of its built files. It is an optional peer, so it may stand beside udcoref or in the user's project. */
function findRuntime(): string {
  const entry = [dirname(fileURLToPath(import.meta.url)), process.cwd()].flatMap(
    (at) => findPackage(RUNTIME, at) ?? [],
  );
  if (entry.length > 0) return dirname(entry[0]);
  throw new UdcorefError(`The site needs ${RUNTIME}, which is not installed. Run "npm install ${RUNTIME}" here.`);
}

async function checkIsFree(site: string): Promise<void> {
  const names = await readdir(site).catch((error) => {
    if (errorCode(error) === "ENOENT") return [];
    throw fileError(error, "write", site);
  });
  const page = await readFile(join(site, PAGE), "utf8").catch(() => "");
  if (names.every((name) => name.startsWith(".")) || page.includes(PROMISE)) return;
  throw new UdcorefError("this folder holds other files. Name a new or an empty one.", { file: site });
}
