import { execFileSync } from "node:child_process";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { cli } from "../support/cli.js";
import { sampleCorpus } from "../support/corpora.js";
import { shared } from "../support/data.js";

t.setTimeout(900_000);

const corpora = shared("corpora");
const read = (name) => gunzipSync(readFileSync(join(corpora, name))).toString();
// UDCOREF_TEST_SPLIT=train runs the same on the large files, which takes Udapi some minutes.
const names = readdirSync(corpora).filter((name) => name.includes(`-${process.env.UDCOREF_TEST_SPLIT ?? "dev"}.`));

const scratch = `${t.testdir()}/input`;

function udapy(line, input) {
  const words = ["-c", "import sys, udapi.cli; sys.exit(udapi.cli.main())", "-q", ...line.split(" ")];
  // From a file, since with max_docs Udapi leaves a pipe unread.
  writeFileSync(scratch, input);
  const stdin = openSync(scratch);
  const options = { encoding: "utf8", maxBuffer: 2 ** 30, stdio: [stdin, "pipe", "pipe"] };
  const output = execFileSync(process.env.UDCOREF_TEST_PYTHON ?? "python3", words, options);
  closeSync(stdin);
  return output;
}

/** Compares a few lines around the first difference, since a diff of whole corpora takes minutes. */
function sameText(t, ours, theirs, message) {
  const [a, b] = [ours, theirs].map((text) => text.split("\n"));
  const at = ours === theirs ? 0 : [...a, undefined].findIndex((line, index) => line !== b[index]);
  const around = (lines) => lines.slice(Math.max(at - 6, 0), at + 6).join("\n");
  t.equal(around(a), around(b), message);
}

async function agree(t, line, input, tidy = (text) => text) {
  sameText(t, tidy((await cli(line, { input })).stdout), tidy(udapy(line, input)), line);
}

const EDITS =
  "corefud.MoveHead keep_head_if_possible=0 corefud.MergeSameSpan corefud.SingleParent corefud.IndexClusters";

for (const name of names.filter((name) => name.endsWith(".conllu.gz"))) {
  t.test(name, async (t) => {
    const input = read(name);
    sameText(t, (await cli("-s corefud.Load", { input })).stdout, input, "comes back byte for byte");
    await agree(t, `util.Wc corefud.Stats report_basics=1`, input);
    await agree(t, "-s corefud.Delete empty=1 corefud.RemoveMisc attrnames=Discourse,SpaceAfter", input);
    // Udapi damages GUM's own header, and cannot store heads under it.
    if (name.includes("native")) return;
    await agree(t, `-s read.Conllu split_docs=1 ${EDITS}`, input);
    await agree(t, "-s corefud.FixInterleaved crossing_only=1 corefud.MoveHead corefud.FixEntityAcrossNewdoc", input);
  });
}

t.test("LitBank converts as in Udapi, but for the HEAD that it does not have", async (t) => {
  const withoutHeads = (text) => text.replace(/^((?:[^\t\n]*\t){6})0\t/gm, "$1_\t");
  await agree(t, "-s read.Conll2012 corefud.Load", read("en_litbank-dev.conll.gz"), withoutHeads);
});

t.test("generated documents, with the gaps, zeros, links and equal spans that corpora seldom have", async (t) => {
  const input = sampleCorpus(200, { overlaps: false });
  for (const line of [
    "-s corefud.Load",
    "-s corefud.MoveHead bugs=mark",
    "-s corefud.MoveHead keep_head_if_possible=0",
    "-s corefud.IndexClusters start=5 prefix=c",
    "-s corefud.FixEntityAcrossNewdoc",
    "-s corefud.SingleParent",
    "-s corefud.Delete",
    "-s corefud.Delete empty=1 misc=1",
    "-s read.Conllu max_docs=3 corefud.RemoveMisc attrnames=Bridge",
    "util.Wc tsv=1",
    `corefud.Stats report_basics=1 exclude_singletons=1 m_len_max=3 selected_upos=all`,
  ]) {
    await agree(t, line, input);
  }
  await agree(t, "corefud.Stats style=tex", input);
  // Udapi's versions pad these rows differently.
  await agree(t, "read.Conllu split_docs=1 corefud.Stats per_doc=1 style=tex", input, (text) =>
    text.replaceAll(" ", ""),
  );
  // Udapi fails where an entity with a split antecedent loses its last mention.
  await agree(
    t,
    "-s corefud.MergeSameSpan corefud.IndexClusters",
    udapy("-s corefud.RemoveMisc attrnames=SplitAnte", input),
  );
  const print = "corefud.PrintMentions shuffle=0 color=0 print_doc_meta=0";
  await agree(t, print, input);
  await agree(t, `${print} layout=compact indent=2 treelet=0 singleton=0`, input);
  await agree(t, `${print} layout=align-words minimize_cross=0 forest=only attributes=form,misc[Mark]`, input);
  await agree(t, `${print} layout=align continuous=0 empty=1 max_trees=4`, input);
  // Udapi leaves the marks of one mention in the trees of later ones.
  await agree(t, `${print} almost_forest=1 almost_continuous=only oneword=exclude attributes=form`, input);
});
