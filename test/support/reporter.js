// tap's reporter for this project: a line for each file, the whole output of one that fails, and the count of tests.
import { Transform } from "node:stream";
import { Parser } from "tap-parser";

export default class Reporter extends Transform {
  #parser = new Parser();
  #total = { passed: 0, failed: 0, skipped: 0 };

  constructor() {
    super({ decodeStrings: false });
    let file = { lines: [], results: {} };
    this.#parser.on("child", (child) => {
      file = { lines: [], results: {} };
      child.on("line", (line) => file.lines.push(line));
      child.on("complete", (results) => Object.assign(file, { results }));
    });
    this.#parser.on("assert", (point) => {
      this.#report(point, file);
      file = { lines: [], results: {} };
    });
  }

  /** A file's tests are those at its top level. One that crashes or has no tests counts as a failure. */
  #report({ ok, name, time, skip }, { lines, results: { pass = 0, fail = 0, skips = [] } }) {
    const passed = pass - skips.length;
    const failed = Math.max(fail, Number(!ok || skip === "no tests found"));
    const reasons = skip ? [skip] : skips.map((point) => `${point.name}: ${point.skip}`);
    this.#total.passed += passed;
    this.#total.failed += failed;
    this.#total.skipped += reasons.length;
    if (failed) this.push(lines.join(""));
    this.push(`${failed ? "FAIL" : "ok  "} ${name} (${passed} passed, ${(time / 1000).toFixed(1)} s)\n`);
    for (const reason of reasons) this.push(`     skipped ${reason}\n`);
  }

  _transform(text, _, done) {
    this.#parser.write(text);
    done();
  }

  _flush(done) {
    this.#parser.end();
    const { passed, failed, skipped } = this.#total;
    if (failed) process.exitCode = 1;
    done(null, `${skipped ? `${skipped} skipped\n` : ""}${passed} passed, ${failed} failed\n`);
  }
}
