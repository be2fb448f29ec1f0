import { execFileSync } from "node:child_process";
import t from "tap";
import { bin } from "../support/cli.js";
import { shared } from "../support/data.js";

t.setTimeout(600_000);

t.test("lite keeps LitBank's characters apart, and gives each I and you to the right one", async (t) => {
  const report = execFileSync("python3", [shared("cases/characters.py"), shared("corpora/en_litbank-dev.conll.gz")], {
    env: { ...process.env, UDCOREF: `"${process.execPath}" "${bin}"` },
    encoding: "utf8",
  });
  const [precision, recall, right, wrong] = report.match(/\d+\.\d/g).map(Number);
  t.ok(precision >= 96 && recall >= 90 && right >= 70 && wrong <= 12, report.trim());
});
