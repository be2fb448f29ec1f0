import { spawnSync } from "node:child_process";
import t from "tap";
import { bin } from "../support/cli.js";
import { shared } from "../support/data.js";

t.setTimeout(300_000);

t.test("lite links and rewrites short texts as their one reading has it", async (t) => {
  const script = shared("cases/resolve.py");
  const { status, stdout, stderr } = spawnSync(process.env.UDCOREF_TEST_PYTHON ?? "python3", [script], {
    encoding: "utf8",
    env: { ...process.env, UDCOREF: `"${process.execPath}" "${bin}"`, VERBOSE: "1" },
  });
  t.equal(status, 0, stdout.trim(), { stderr });
});
