// UDCOREF_TEST_NODE names another Node to run the program with, such as the oldest that `engines` admits.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { userFolder } from "./support/shell.js";

const PROGRAM = `const { pipeline } = require("node:stream/promises");
const { Document, UsageError, load, rewrite, run } = require("udcoref");
const { ReadCoNLLU } = require("udcoref/blocks");

async function main() {
  const coref = await load({ threads: 1 });
  const { text } = await coref.rewrite("**Marta Quill** said that she would come.", { format: "markdown" });
  const error = await coref.resolve(1).catch((error) => error);
  await coref.dispose();
  const [document] = await pipeline(ReadCoNLLU({ files: "examples/sample.conllu" }), (all) => all.toArray());
  const { report } = await run({ steps: [{ ReadCoNLLU: { files: "examples/sample.conllu" } }, "MoveHead", "Wc"] }, { jobs: 2 });
  const imported = await import("udcoref");
  const shared = [error instanceof UsageError, document instanceof Document, imported.Document === Document];
  console.log(JSON.stringify({ text, shared, report, edited: rewrite(document).edits.length > 0 }));
}
main();
`;

t.test("require gives the same working objects as import", async (t) => {
  const { cwd, run } = userFolder(t);
  writeFileSync(join(cwd, "program.cjs"), PROGRAM);
  const { status, stdout, stderr } = await run(`"${process.env.UDCOREF_TEST_NODE ?? process.execPath}" program.cjs`);
  t.strictSame({ status, stderr }, { status: 0, stderr: "" });
  t.match(JSON.parse(stdout), {
    text: "**Marta Quill** said that Marta Quill would come.",
    shared: [true, true, true],
    report: /words/,
    edited: true,
  });
});
