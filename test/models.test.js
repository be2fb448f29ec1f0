import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { packagePath } from "../dist/src/disk/folders.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { checkCorpus, styleOf } from "../dist/src/model/common/styles.js";
import { readManifest } from "../dist/src/model/store/folder.js";
import { loadModel } from "../dist/src/model/store/load.js";
import { tokenized } from "./support/annotate.js";
import { cli } from "./support/cli.js";
import { setEnvironment } from "./support/environment.js";
import { mockHub } from "./support/hub.js";

const TEXTS = {
  en: "Maria Holt works for the council in Leeds. She says that it is short of money.",
  es: "La ministra llegó ayer a la capital. Dijo que su partido no aceptaría el acuerdo, y se marchó.",
  pl: "Minister przyjechała wczoraj do stolicy i powiedziała, że jej partia nie zgadza się z rządem.",
};
const lite = await readManifest(packagePath("models/lite"));
const predict = (texts, ...words) =>
  cli(["--threads", "1", "-s", "CorefPredict", ...words], {
    input: formatConllu(texts.map((text, i) => Object.assign(tokenized(text), { id: `d${i}` }))),
  });

t.test("entities get types, and words get parts of speech that stay out of the columns", async (t) => {
  const document = tokenized(TEXTS.en);
  const model = await loadModel(["lite"], {}, { ...silent, threads: 1 });
  await model.predict([document]);
  await model.dispose();
  const types = Object.fromEntries(document.entities.map(({ type, mentions }) => [mentions[0].head.form, type]));
  t.match(types, { Maria: "person", council: "organization", Leeds: "place" });
  t.strictSame(
    document.sentences[0].words.slice(1, 6).map(({ wordClass, upos }) => wordClass + upos),
    ["PROPN_", "VERB_", "ADP_", "DET_", "NOUN_"],
  );
  t.match(formatConllu([document]), /\tShe\t.*Entity=\(e\d+-person-1/);
});

t.test("the style goes by the name given, then the model's default, then the language", async (t) => {
  const style = (language, corpus, manifest = lite, found) =>
    styleOf(manifest, Object.assign(tokenized(TEXTS[language]), { corpus: found }), { corpus });
  t.strictSame(style("es"), { corpus: "es_ancora", name: "es_ancora", isNamed: false });
  t.strictSame(style("pl", "fi"), { isNamed: false });
  t.match(style("es", "EN_litbank"), { corpus: "en_litbank", isNamed: true });
  t.equal(style("en", "nl-BE").corpus, "nl_openboek");
  t.equal(style("es", "auto", lite, "ja_wac").corpus, "ja_wac");
  t.equal(style("es", "auto", lite, "es_other").corpus, "es_ancora");
  t.match(style("en", "de_pcc"), { corpus: lite.aliases.de_pcc, name: "de_pcc" });
  const tuned = { ...lite, corpora: [...lite.corpora, "de_pcc"], defaultStyle: "de_pcc" };
  t.strictSame(
    [style("es", undefined, tuned).corpus, style("es", "de_pcc", tuned).corpus, style("es", "es", tuned).corpus],
    ["de_pcc", "de_pcc", "es_ancora"],
  );
});

const COREFUD =
  `ca_ancora cs_pcedt cs_pdt cs_pdtsc cu_proiel de_parcorfull de_potsdamcc en_fantasycoref en_gum en_litbank
  en_parcorfull es_ancora fr_ancor fr_democrat fr_litbankfr grc_proiel hbo_ptnk hi_hdtb hu_korkor hu_szegedkoref ko_ecmt
  la_coreflat lt_lcc nl_openboek no_bokmaalnarc no_nynorsknarc pl_pcc ru_rucor tr_itcc`.split(/\s+/);

t.test("every corpus of CorefUD has a style in every shipped model, whether it is named or found", async (t) => {
  for (const name of ["lite", "base", "large"]) {
    const manifest = await readManifest(packagePath(`models/${name}`));
    const lacking = COREFUD.filter((corpus) => {
      checkCorpus(manifest, corpus);
      const document = Object.assign(tokenized(TEXTS.en), { corpus });
      const styles = [corpus, "auto"].map((given) => styleOf(manifest, document, { corpus: given }));
      return styles.some(({ corpus, isNamed }) => !isNamed || !manifest.corpora.includes(corpus));
    });
    t.strictSame(lacking, [], name);
  }
});

t.test("a model's own style goes before the nearest one", async (t) => {
  const plain = { ...lite, corpora: ["en_gum", "es_ancora", "fr_litbank"], aliases: {}, languages: { en: "en_gum" } };
  const taught = { ...plain, corpora: [...plain.corpora, "ru_rucor", "it_cdt"] };
  const styles = (manifest) =>
    ["ru_rucor", "fr_litbankfr", "it", "ca"].map((corpus) => styleOf(manifest, tokenized("a"), { corpus }).corpus);
  t.strictSame(styles(plain), ["en_gum", "fr_litbank", "es_ancora", "es_ancora"]);
  t.strictSame(styles(taught), ["ru_rucor", "fr_litbank", "it_cdt", "es_ancora"]);
  t.throws(() => checkCorpus(plain, "hu_szegedkoref"), /not trained on a corpus/);
});

t.test("Spanish gets its dropped subjects unasked, and English none", async (t) => {
  const { stdout, stderr } = await predict([TEXTS.es, TEXTS.en]);
  const zeros = parseConllu(stdout).map(({ mentions }) => mentions.filter(({ isZero }) => isZero).length);
  t.ok(zeros[0] > 0);
  t.strictSame([zeros[1], stderr], [0, ""]);
});

t.test("an unmeasured language, and an unknown style under auto, are each said once", async (t) => {
  t.match((await predict([TEXTS.pl, TEXTS.en, TEXTS.pl])).stderr.trim().split("\n"), {
    length: 1,
    0: /not measured in Polish/,
  });
  t.match((await predict([TEXTS.en, TEXTS.en], "corpus=auto")).stderr.trim().split("\n"), {
    length: 1,
    0: /corpus=auto found no corpus.*en_gum/,
  });
  t.match(await cli("CorefPredict corpus=qq"), { status: 2, stderr: /not trained on a corpus "qq".*language code/ });
});

t.test("a text in capitals is linked like any other", async (t) => {
  const chains = async (text) =>
    parseConllu((await predict([text])).stdout)[0].entities.map(({ mentions }) => mentions.join().toUpperCase());
  t.ok((await chains("THE MINISTER RESIGNED ON MONDAY. HE GAVE NO REASON.")).includes("THE MINISTER,HE"));
});

t.test("a moved folder works, and a missing, cut or altered file of it gets one message with its name", async (t) => {
  const folder = join(t.testdir(), "moved");
  cpSync(packagePath("models/lite"), folder, { recursive: true });
  t.strictSame(await predict([TEXTS.en], `model=${folder}`, "columns=1"), await predict([TEXTS.en]));
  for (const name of ["model.safetensors", "tokenizer.json", "config.json"]) {
    const file = join(folder, name);
    const bytes = readFileSync(file);
    const altered = Buffer.from(bytes).fill("1", bytes.length - 60, bytes.length - 58);
    for (const spoil of [
      () => rmSync(file),
      () => writeFileSync(file, bytes.subarray(0, -50)),
      () => writeFileSync(file, altered),
    ]) {
      spoil();
      const { status, stdout, stderr } = await predict([TEXTS.en], `model=${folder}`);
      t.ok(status === 1 && stdout === "" && stderr.startsWith(`${file}: `), stderr);
      t.match(stderr, /^[^\n]*\. (Get|Copy) [^\n]*again\.\n$/);
    }
    writeFileSync(file, bytes);
  }
});

t.test("a model on the hub brings its own tokenizer along, and works offline afterwards", async (t) => {
  const files = readdirSync(packagePath("models/lite")).map((name) => [
    `lab/coref/${name}`,
    readFileSync(packagePath("models/lite", name)),
  ]);
  const expected = (await predict([TEXTS.en])).stdout;
  await mockHub(t, Object.fromEntries(files));
  t.equal((await predict([TEXTS.en], "model=lab/coref")).stdout, expected);
  process.env.HF_HUB_OFFLINE = "1";
  t.equal((await predict([TEXTS.en], "model=lab/coref")).stdout, expected);
});

t.test("udcoref models describes the three, and asks nothing of the hub", async (t) => {
  setEnvironment(t, { UDCOREF_HOME: t.testdir(), HF_HUB_CACHE: t.testdirName, HF_HUB_OFFLINE: "1" });
  const { status, stdout } = await cli("models");
  t.equal(status, 0);
  t.match(stdout.split("\n\n"), [
    /^lite .*nothing to download.*CC-BY-SA-4.0.*Spanish.*es_ancora/s,
    /^base\n.*not downloaded/s,
    /^large\n.*xlm-roberta-large, \d+ MB/s,
  ]);
});
