import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import t from "tap";
import { parse } from "yaml";
import { aliases } from "../dist/blocks/index.js";
import { packagePath } from "../dist/src/disk/folders.js";
import { findScenario, shippedScenarios } from "../dist/src/pipeline/scenarios/scenario-file.js";
import { generate } from "../scripts/generate.js";
import { cli } from "./support/cli.js";

const generated = await generate();

t.test("the generated files are current; if not, run node scripts/generate.js", async (t) => {
  for (const [path, content] of Object.entries(generated))
    t.equal(readFileSync(packagePath(path), "utf8"), content, path);
});

t.test("every block file is in the catalogue, and in the list of blocks", async (t) => {
  const names = readdirSync(packagePath("blocks")).flatMap((file) => /^[A-Z]\w*(?=\.ts$)/.exec(file) ?? []);
  t.same(Object.keys(aliases).sort(), names.sort());
  t.same((await cli("blocks")).stdout.match(/(?<=^ {2})\w+/gm)?.sort(), names);
});

t.test("the published schema takes the shipped scenarios, and refuses a wrong parameter", async (t) => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(generated["scenario.schema.json"]));
  for (const name of shippedScenarios()) {
    validate(parse(readFileSync(findScenario(name), "utf8"), { merge: true }));
    t.equal(validate.errors, null, name);
  }
  t.ok(
    validate({ steps: ["MoveHead", { "read.Conllu": { files: "a", max_docs: "$n" }, if: "$n" }, { Mine: { x: 1 } }] }),
  );
  t.notOk(validate({ steps: [{ ReadCoNLLU: { file: "a" } }] }));
  t.notOk(validate({ steps: [{ ReadCoNLLU: { max_docs: "many" } }] }));
});
