// Runs the test files that stand directly in a folder, and ends on the count of their tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const SECONDS_A_FILE = 900;

const folder = process.argv[2] ?? "test";
const waiting = readdirSync(folder)
  .filter((name) => name.endsWith(".test.js"))
  .sort();
const total = { passed: 0, failed: 0, skipped: 0 };

async function runFile(file) {
  const started = performance.now();
  const child = spawn(process.execPath, [file], {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, TAP_TIMEOUT: SECONDS_A_FILE },
    timeout: (SECONDS_A_FILE + 30) * 1000,
    killSignal: "SIGKILL",
  });
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  // Only the top level counts: a subtest's own assertions are indented.
  const points = output.match(/^(not )?ok\b.*/gm) ?? [];
  const skipped = points.filter((line) => /# (SKIP|TODO)/.test(line));
  const passed = points.filter((line) => line.startsWith("ok") && !skipped.includes(line)).length;
  const skippedAll = /^1\.\.0 # SKIP (?!no tests found).*/m.exec(output) ?? [];
  const broken = status !== 0 || !(points.length || skippedAll.length);
  const failed = Math.max(points.length - passed - skipped.length, Number(broken));
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped.length + skippedAll.length;
  if (failed) console.log(output + errors);
  console.log(
    `${failed ? "FAIL" : "ok  "} ${file} (${passed} passed, ${((performance.now() - started) / 1000).toFixed(1)} s)`,
  );
  for (const line of [...skipped, ...skippedAll]) console.log(`     ${line}`);
}

async function work() {
  while (waiting.length) await runFile(join(folder, waiting.shift()));
}

await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, work));
if (total.skipped) console.log(`${total.skipped} skipped`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed || !total.passed ? 1 : 0;
