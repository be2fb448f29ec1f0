import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { Random } from "../../dist/src/core/random.js";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";
import { cli } from "../support/cli.js";
import { clustersOf } from "../support/corpora.js";
import { shared } from "../support/data.js";

t.setTimeout(300_000);

const filesIn = (folder, pattern = /\.conllu$/) =>
  readdirSync(shared(folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => shared(`${folder}/${name}`));
const copy = (path, ...more) => cli(["-q", "-s", "ReadCoNLLU", `files=${path}`, ...more]);
const isRefusal = ({ status, stderr }, path) =>
  status === 1 && stderr.includes(`${path}:`) && /:\d+: .+\. .+\.\n$/.test(stderr) && stderr.split("\n").length === 2;

t.test("awkward files are tidied, kept or refused, as their names say", async (t) => {
  const clean = readFileSync(shared("cases/awkward/clean.conllu"), "utf8");
  for (const path of filesIn("cases/awkward")) {
    const result = await copy(path);
    const encoding = /bad-(latin1|utf16)/.exec(path)?.[1].replace("utf", "utf-");
    if (encoding) {
      // The one in UTF-16 declares that by its byte order mark.
      if (encoding === "utf-16") t.equal(result.stdout, clean, path);
      else t.match(result, { status: 1, stderr: /encoding=/ }, path);
      t.equal((await copy(path, `encoding=${encoding}`)).stdout, clean, path);
    } else if (path.includes("/bad-")) t.ok(isRefusal(result, path), path);
    else t.equal(result.stdout, path.includes("/same-") ? clean : readFileSync(path, "utf8"), path);
  }
});

t.test("the UD validator's files come back whole, or if invalid may be refused", async (t) => {
  const content = (text) =>
    text
      .split(/\r?\n/)
      .map((line) => line.trimEnd())
      .filter(Boolean);
  for (const path of filesIn("cases/ud-validator")) {
    const [result, text] = [await copy(path), readFileSync(path, "utf8")];
    if (path.includes("/valid/")) t.equal(result.stdout, text, path);
    else if (result.status === 0) t.same(content(result.stdout), content(text), path);
    else t.ok(isRefusal(result, path), path, result);
  }
});

t.test("every CoNLL-U corpus comes back byte for byte", async (t) => {
  for (const path of filesIn("corpora", /\.conllu\.gz$/)) {
    t.ok((await copy(path)).stdout === gunzipSync(readFileSync(path)).toString(), path);
  }
});

t.test("every CoNLL-2012 dev set keeps its clusters through CoNLL-U, CoNLL-2012 and JSON Lines", async (t) => {
  for (const path of filesIn("corpora", /dev\.conll\.gz$/)) {
    const read = (writer) => cli(["ReadCoNLL2012", `files=${path}`, writer]);
    let text = (await read("WriteCoNLLU")).stdout;
    for (const line of ["WriteCoNLL2012", "ReadCoNLL2012 WriteJSONL", "ReadJSONL WriteJSONL"]) {
      text = (await cli(line, { input: text })).stdout;
    }
    t.ok(text === (await read("WriteJSONL")).stdout, path);
    const openings = gunzipSync(readFileSync(path))
      .toString()
      .match(/\(\d+(?=[\d()|]*$)/gm);
    t.equal(text.match(/\[\d+,\d+\]/g).length, openings.length, "with a mention for each bracket");
  }
});

t.test("new coreference, with zeros and crossing mentions, reads back and is valid under any header", async (t) => {
  const random = new Random(1);
  for (const path of [...filesIn("corpora", /(native|korkor)-dev/), ...filesIn("cases/awkward", /^keep/)]) {
    const documents = parseConllu((await copy(path)).stdout);
    for (const document of documents) {
      document.clearCoreference();
      const entities = [document.addEntity(), document.addEntity(), document.addEntity()];
      for (const sentence of document.sentences) {
        sentence.addEmptyNode(random.below(sentence.words.length + 1), { deps: "1:dep" });
        for (const [at, entity] of entities.entries()) {
          const nodes = sentence.nodes.slice(at, at + 3);
          if (nodes.length > 0) entity.addMention(nodes, nodes[random.below(nodes.length)]);
        }
      }
    }
    const input = formatConllu(documents);
    t.same(parseConllu(input).map(clustersOf), documents.map(clustersOf), path);
    t.match(await cli("Validate", { input }), { status: 0 }, path);
  }
});
