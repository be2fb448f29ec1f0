import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Starts the Chromium that `UDCOREF_TEST_CHROMIUM` names, or the one on PATH. */
export function launchBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.UDCOREF_TEST_CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("This test needs Chromium. Install it, or set UDCOREF_TEST_CHROMIUM.");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args: [...args, "--disable-sync", "--no-first-run"] });
}
