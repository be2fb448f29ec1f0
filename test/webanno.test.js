import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { cli } from "./support/cli.js";
import { conllu, HEADER } from "./support/corpora.js";
import { folderOf, read } from "./support/standoff.js";

/** Two spaces stand for a tab. */
const tsv = (text) => text.replaceAll("  ", "\t");

const CHAINS = tsv(String.raw`#FORMAT=WebAnno TSV 3.3
#T_CH=de.tudarmstadt.ukp.dkpro.core.api.coref.type.CoreferenceLink|referenceRelation|referenceType


#Sentence.id=s1
#Text=Her
#Text=cat 😊
1-1  0-3  Her  *->1-1|*->2-1  pet\_cat[1]|*[2]
1-2  4-7  cat  *->1-1  pet\_cat[1]
1-3  8-10  😊  _  _

#Text=It ate
2-1  11-13  It  *->1-2  pet\_cat[1]
2-2  14-17  ate  _  _
2-2.1  17-17    *->2-2  *[2]
`);

const RELATIONS = tsv(`#FORMAT=WebAnno TSV 3.2
#T_SP=de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS|PosValue
#T_SP=webanno.custom.Referent|status|entity
#T_RL=de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency|DependencyType|BT_de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS
#T_RL=webanno.custom.Link|type|BT_webanno.custom.Referent


#Text=Her cat saw itself catnap
1-1  0-3  Her  PRP  new[1]|new[2]  animal[1]|person[2]  nmod  1-2  ana|bridge  1-4[0_1]|1-5.1[0_2]
1-2  4-7  cat  NN  new[1]  animal[1]  _  _  _  _
1-3  8-11  saw  VBD  _  _  _  _  _  _
1-4  12-18  itself  PRP  old  animal  _  _  coref  1-5.1
1-5  19-25  catnap  VB  _  _  _  _  _  _
1-5.1  19-22  cat  _  old  *  _  _  _  _
`);

t.test("chains are read, with either order of their columns", async (t) => {
  const swapped = CHAINS.replace(/(referenceRelation)\|(\w+)/, "$2|$1").replace(
    /\t([^\t\n]+)\t([^\t\n]+)$/gm,
    "\t$2\t$1\t",
  );
  const saved = `\ufeff\n${CHAINS.replaceAll("\n", "\r\n")}\r\n`;
  for (const input of [CHAINS, swapped, saved]) {
    const { chains, documents, stderr } = await read("ReadWebAnno", input);
    t.same([chains, stderr], [["Her cat + It", "Her + _"], ""]);
    t.same([documents[0].entities[0].type, documents[0].sentences.length], ["pet_cat", 2]);
  }
});

t.test("relations between spans are read, and parts of tokens", async (t) => {
  const { chains, documents, stderr } = await read("ReadWebAnno", RELATIONS);
  t.same(chains, ["Her cat + itself + cat", "Her"]);
  t.equal(documents[0].entities[0].type, "animal");
  t.match(stderr, /:9: relations named "bridge" are left out/);
});

t.test("of a relation between tokens, only the linked ones are mentions", async (t) => {
  t.same((await read("ReadWebAnno layer=Dependency relations=nmod", RELATIONS)).chains, ["Her + cat"]);
});

t.test("a layer that cannot be told must be named", async (t) => {
  const input = RELATIONS.replace("dependency.Dependency", "dependency.Other");
  t.match(await read("ReadWebAnno", input), { status: 1, stderr: /Other, Link. Name one with layer=/ });
  t.equal((await read("ReadWebAnno layer=link", input)).chains.length, 2);
  t.match(await read("ReadWebAnno layer=Coref", input), { status: 1, stderr: /no chain or relation layer Coref/ });
});

t.test("a fault has its line", async (t) => {
  const faults = [
    [CHAINS.replace("TSV 3.3", "TSV 2"), /:1: it starts with/],
    [CHAINS.replace("8-10", "8-9"), /:10: the offsets 8-9 hold .* UTF-16/],
    [CHAINS.replace("11-13", "0-2"), /:13: this sentence starts at 0/],
    [CHAINS.replace("11-13", "99999999999-99999999999"), /:13: the text is longer than/],
    [CHAINS.replace("ate\t_\t_", "ate\t_"), /:14: the header asks for 5 columns, not 4/],
    [CHAINS.replace("2-2\t14-17\t", "2-2 14-17 "), /:14: .* is not a token/],
    [CHAINS.replace("*->1-2", "*"), /:13: a mention lacks its chain/],
    [`${CHAINS}\n#Text=More`, /its last sentence has no tokens/],
    [RELATIONS.replace("coref\t1-5.1", "coref\t1-3"), /:12: the relation from 1-3 lacks a span/],
  ];
  for (const [input, stderr] of faults) t.match(await read("ReadWebAnno", input), { status: 1, stderr });
});

t.test("the writer gives INCEpTION's own form", async (t) => {
  const { stdout } = await cli("ReadWebAnno WriteWebAnno", { input: CHAINS });
  const withoutIds = (text) => text.replace(/^#Sentence.id=.*\n/gm, "");
  t.equal(withoutIds(stdout), withoutIds(CHAINS.replace(/^\d.*/gm, "$&\t")));
});

t.test("a file holds one document, and a folder many", async (t) => {
  const input = ["a", "b"].map((id) => conllu(`# newdoc id = ${id}`, HEADER, "Hello")).join("");
  t.match(await cli("WriteWebAnno", { input }), { status: 2, stderr: /holds one document/ });
  const folder = folderOf(t, {});
  await cli(`WriteWebAnno files=${folder}/out.zip`, { input });
  t.match((await read(`ReadWebAnno files=${folder}/out.zip`)).documents, [{ id: "a" }, { id: "b" }]);
});

t.test("a project's export names each document by its folder", async (t) => {
  const folder = join(folderOf(t, {}), "curation", "tale.tsv");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "CURATION_USER.tsv"), CHAINS);
  t.equal((await read(`ReadWebAnno files=${folder}/../..`)).documents[0].id, "tale");
});
