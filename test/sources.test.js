import { relative } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import t from "tap";
import { findSources } from "../dist/src/pipeline/files/find-sources.js";
import { MAX_LINE_LENGTH } from "../dist/src/pipeline/files/source.js";
import { cli } from "./support/cli.js";
import { corpus, idsIn } from "./support/runs.js";
import { zip } from "./support/zip.js";

const release = zip({
  "README.md": "not data",
  "data/b/en_b-corefud-train.conllu": "b",
  "data/a/en_a-corefud-train.conllu": "a".repeat(200_000),
  "data/a/en_a-corefud-dev.conllu.gz": gzipSync("dev"),
  "__MACOSX/data/a/._en_a-corefud-train.conllu": "junk",
});
const dir = t.testdir({
  "a.conllu": "a",
  "b.conllu": "b",
  "c.conllu.gz": gzipSync("c"),
  "my file, 1 [draft].conllu": "odd",
  "my folder": { "e.conllu": "e", "notes.txt": "notes", deep: { "f.conllu": "f" } },
  "list.txt": "\ufeffb.conllu\r\n\r\nmy folder/e.conllu\r\n",
  "cut.gz": gzipSync("x".repeat(1000)).subarray(0, 20),
  "plain.gz": "not gzip",
  "release.zip": release,
  "cut.zip": release.subarray(0, 300),
  "damaged.zip": Buffer.from(zip({ "a.conllu": corpus(9) })).fill(7, 60, 70),
  "x.xz": "",
  named: { "cs_pdt-corefud-minidev.conllu": corpus(1), "en_gum-train.conllu": corpus(2), "notes.conllu": corpus(1) },
});

async function linesOf(source) {
  const batches = [];
  for await (const batch of source.lines()) batches.push(batch);
  return batches.flat();
}

async function contents(...files) {
  const sources = await findSources(files, { extensions: ["conllu"] }, {});
  const texts = [];
  for (const source of sources) texts.push((await linesOf(source)).join().slice(0, 3));
  return texts.join(" ");
}

async function piped(chunks, encoding) {
  const [source] = await findSources("-", { encoding }, { stdin: Readable.from(chunks) });
  return linesOf(source);
}

t.test("lines do not depend on line ends, a byte order mark, or where the chunks break", async (t) => {
  const line = fc.string({ unit: fc.constantFrom("a", "\t", "ž", "😀", "\u2028", " ") });
  const property = fc.asyncProperty(
    fc.array(line),
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom("", "\ufeff"),
    fc.integer({ min: 1, max: 9 }),
    async (lines, end, mark, size) => {
      const bytes = Buffer.from(mark + lines.map((text) => text + end).join(""));
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
        bytes.subarray(i * size, (i + 1) * size),
      );
      return JSON.stringify(await piped(chunks)) === JSON.stringify(lines);
    },
  );
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 300 }));
  t.same(await piped(["a\nb"]), ["a", "b"], "the last line needs no end");
});

t.test("bytes that are not in the encoding are refused, and encoding= reads them", async (t) => {
  const latin = Buffer.from("café", "latin1");
  await t.rejects(piped([latin]), { message: /^<stdin>: .*UTF-8.*encoding=/ });
  t.same(await piped([latin], "latin1"), ["café"]);
  t.same(await piped([Buffer.of(0x93, 0x80, 0x94)], "windows-1252"), ["“€”"]);
  t.same(await piped([Buffer.from("\ufeffcafé", "utf16le")], "utf-16"), ["café"]);
  await t.rejects(piped([], "klingon"), { exitCode: 2, message: /"klingon" is unknown/ });
});

t.test("an endless line is refused with its number", async (t) => {
  const chunk = Buffer.alloc(1 << 20, "x");
  const chunks = ["first\n", ...Array(Math.ceil(MAX_LINE_LENGTH / chunk.length) + 1).fill(chunk)];
  await t.rejects(piped(chunks), { message: /^<stdin>:2: the line is longer than 32,000,000/ });
});

t.test("files are named as in Udapi, and by patterns and folders", async (t) => {
  t.chdir(dir);
  t.equal(await contents("b.conllu", "a.conllu c.conllu.gz"), "b a c");
  t.equal(await contents("!?.conllu"), "a b");
  t.equal(await contents(`${dir}/{b,c}.*`), "b c");
  t.equal(await contents("@list.txt"), "b e");
  t.equal(await contents("my folder"), "f e");
  t.equal(await contents("my folder/*.conllu"), "e");
  t.equal(await contents("my file", " 1 [draft].conllu"), "odd", "as the command line splits it");
  t.chdir("my folder");
  t.equal(await contents("@../list.txt"), "b e", "a list's paths are found beside it");
  t.equal(await contents("../?.conllu"), "a b");
});

t.test("a zip gives the members that match, in the order of their names", async (t) => {
  t.equal(await contents(`${dir}/release.zip/**/*-train.conllu`), "aaa b");
  t.equal(await contents(`${dir}/release.zip`), "dev aaa b");
  t.equal(await contents(`${dir}/rel*.zip/data/b`), "b");
  const [{ name }] = await findSources(`${dir}/release.zip/README.md`, {}, {});
  t.equal(relative(dir, name), "release.zip/README.md");
});

t.test("a missing or damaged file is named, with the cause", async (t) => {
  const causes = {
    "none.conllu": /none.conllu: cannot read it: there is no such file/,
    "*.none": /No file matches .*\*\.none/,
    "cut.gz": /cut.gz: .*ends too soon/,
    "plain.gz": /plain.gz: .*not in gzip format/,
    "cut.zip": /cut.zip: it is not a zip, or is cut short/,
    "damaged.zip": /damaged.zip\/a.conllu: cannot unpack it/,
    "release.zip/*.conllu": /no member matches \*\.conllu\. Its members have names such as data\//,
    "x.xz": /x.xz: only .gz and .zip/,
  };
  for (const [name, message] of Object.entries(causes)) await t.rejects(contents(`${dir}/${name}`), { message }, name);
});

t.test("a reader stops at max_docs, and tags documents by their file's name", async (t) => {
  const { stdout } = await cli(["-s", "ReadCoNLLU", `files=${dir}/named`, "max_docs=2"]);
  t.same(idsIn(stdout), ["d1", "d1"]);
  const { ReadCoNLLU } = await import("../dist/blocks/ReadCoNLLU.js");
  const tags = async (options) =>
    (await ReadCoNLLU({ files: [`${dir}/named`], ...options }).toArray()).map(
      ({ corpus, split }) => `${corpus} ${split}`,
    );
  t.same(await tags(), ["cs_pdt dev", "en_gum train", "en_gum train", "undefined undefined"]);
  t.same(await tags({ corpus: "mine", split: "dev", max_docs: 2 }), ["mine dev", "mine dev"]);
});
