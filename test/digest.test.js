import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { digestOf, notedDigestOf } from "../dist/src/disk/digest.js";
import { remembered } from "../dist/src/disk/remembered.js";
import { setEnvironment } from "./support/environment.js";

const OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"; // FIPS 180-2, appendix B.1

t.test(
  "a noted digest is given up when the file changes, even at the same size and with its time set back",
  async (t) => {
    const home = t.testdir({ file: "abc" });
    setEnvironment(t, { UDCOREF_HOME: home });
    const file = join(home, "file");
    t.equal(await notedDigestOf(file), OF_ABC);
    t.strictSame(readdirSync(home), ["file"], "a new file's digest is not noted");

    const later = Date.now() + 120_000;
    t.capture(Date, "now", () => later);
    for (const _ of [1, 2]) t.equal(await notedDigestOf(file), OF_ABC);
    t.equal(readdirSync(join(home, "digests")).length, 1);

    const { atime, mtime, ctimeMs } = statSync(file);
    while (statSync(file).ctimeMs === ctimeMs) writeFileSync(file, "abd");
    utimesSync(file, atime, mtime);
    t.equal(await notedDigestOf(file), await digestOf(file));
    t.not(await digestOf(file), OF_ABC);
  },
);

t.test("what is derived from a file is made once, and again if the file changes or the copy is damaged", async (t) => {
  const home = t.testdir({ "source.txt": "one" });
  setEnvironment(t, { UDCOREF_HOME: home });
  const file = join(home, "source.txt");
  let made = 0;
  const derive = () => remembered("test", file, () => Int32Array.of(++made));
  t.strictSame([await derive(), await derive()], [Int32Array.of(1), Int32Array.of(1)]);
  for (const name of readdirSync(join(home, "derived")).filter((name) => !name.endsWith(".sha256"))) {
    const bytes = readFileSync(join(home, "derived", name));
    writeFileSync(join(home, "derived", name), bytes.fill(7, bytes.length - 4));
  }
  t.strictSame(await derive(), Int32Array.of(2));
  writeFileSync(file, "two");
  t.strictSame(await derive(), Int32Array.of(3));
  process.env.UDCOREF_HOME = join(file, "closed");
  t.strictSame([await derive(), await derive()], [Int32Array.of(4), Int32Array.of(5)]);
});
