import { writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { userFolder } from "../support/shell.js";

const BUN = process.env.UDCOREF_TEST_BUN;
if (!BUN) throw new Error("Install npm's package bun, and set UDCOREF_TEST_BUN to its program.");

t.test("Bun gives Node's answer, and ends whether or not the model is disposed of", async (t) => {
  const { cwd, run } = userFolder(t);
  writeFileSync(
    join(cwd, "main.js"),
    `import { load } from "udcoref";
    const coref = await load({ threads: 2 });
    console.log(JSON.stringify(await coref.resolve("Anna saw her dog. It barked.")));
    if (process.argv[2]) await coref.dispose();`,
  );
  const expected = await run(`"${process.execPath}" main.js`);
  t.ok(JSON.parse(expected.stdout).entities.length > 0);
  for (const word of ["", "dispose"]) t.strictSame(await run(`timeout 60 "${BUN}" main.js ${word}`), expected, word);
});
