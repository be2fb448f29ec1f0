// Compiles JSON Schemas ahead of time, so that no start loads ajv's compiler and a browser needs no eval.
// For each src/**/NAME.validator.d.ts, it compiles the one schema that NAME.ts exports.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SETTINGS = { meta: false, validateSchema: false, strict: false, strictNumbers: true, $data: true };

async function compile(name) {
  const path = join(ROOT, "dist/src", name);
  const [schema] = Object.values(await import(pathToFileURL(`${path}.js`)));
  const ajv = new Ajv({ ...SETTINGS, code: { source: true, esm: true } }).addSchema(schema, "schema");
  const code = standalone(ajv, { validate: "schema" }).replace("export const", "const");
  const contents = `${code}\nexport const findFault = (value) => (validate(value) ? undefined : validate.errors[0]);`;
  // The code requires a few small functions of ajv's, which the bundle takes in.
  const options = { bundle: true, minify: true, format: "esm", outfile: `${path}.validator.js` };
  await build({ stdin: { contents, resolveDir: ROOT }, ...options });
}

const files = readdirSync(join(ROOT, "src"), { recursive: true });
await Promise.all(files.flatMap((file) => /^.*(?=\.validator\.d\.ts$)/.exec(file) ?? []).map(compile));
