import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { cli } from "./support/cli.js";
import { clustersOf, conllu, HEADER } from "./support/corpora.js";
import { damagedFiles, FAULTS, withMisc } from "./support/faults.js";

const faultsIn = (report) =>
  [...report.matchAll(/^<stdin>:(\d+): .* \[(.*)\]$/gm)].map(([, line, rule]) => `${line} ${rule}`);
const repaired = async (input) => (await cli("-s Repair", { input })).stdout;
const miscOf = (text) => text.match(/(?<=\t)[^\t\n]*$/gm);

t.test("each error is reported with its line, and fails the run", async (t) => {
  for (const [rule, [line, input]] of Object.entries(FAULTS)) {
    const { status, stdout } = await cli("Validate", { input });
    t.same(
      [status, [...new Set(faultsIn(stdout))].filter((fault) => fault.includes("error"))],
      [1, [`${line} error: ${rule}`]],
      rule,
    );
  }
});

t.test("all faults are listed, in order, and counted", async (t) => {
  const input = conllu(HEADER, "a//Entity=(e1 b//Entity=e2)", "c//Entity=(e3-PER)");
  const { stdout, stderr } = await cli("Validate", { input });
  t.same(faultsIn(stdout), [
    "2 error: cross-sentence-mention",
    "3 error: ill-nested-entities",
    "5 error: spurious-entity-type",
  ]);
  t.match(stderr, /errors: 3, warnings: 0.*udcoref run repair/);
});

t.test("empty input passes, as in the UD validator, with a warning", async (t) => {
  t.match(await cli("Validate"), { status: 0, stderr: /no documents/ });
});

t.test("warnings do not fail the run", async (t) => {
  const input = withMisc(["Entity=(e1", "Entity=(e2", "Entity=e1)|Bridge=e1<e2", "Entity=e2)"]);
  const { status, stdout } = await cli("Validate", { input });
  t.equal(status, 0);
  t.same(faultsIn(stdout), ["5 warning: ill-nested-entities-warning", "5 warning: misplaced-bridge-statement"]);
});

t.test("after a block that changes coreference, what would be written is checked", async (t) => {
  const input = FAULTS["same-span-entity-mentions"][1];
  t.equal((await cli("MergeSameSpan Validate", { input })).status, 0);
  const retyped = await cli(["Eval", "coref_entity=entity.type = 'PER'", "Validate"], {
    input: withMisc(["", "Entity=(e1-person)"]),
  });
  t.same(faultsIn(retyped.stdout), ["4 error: spurious-entity-type"]);
});

t.test("the repair scenario mends each error, and says where", async (t) => {
  for (const [rule, [line, input]] of Object.entries(FAULTS)) {
    const { status, stdout, stderr } = await cli("run repair", { input });
    t.same(
      [status, stderr.includes(`<stdin>:${line}: `), (await cli("Validate", { input: stdout })).status],
      [0, true, 0],
      rule,
    );
  }
});

t.test("Repair keeps what it can", async (t) => {
  const mended = async (rule) => miscOf(await repaired(FAULTS[rule][1]));
  t.same(await mended("spurious-entity-type"), ["Entity=(e1-other-1-orig_etype:PER)"]);
  t.same(await mended("mention-head-out-of-range"), ["Entity=(e1--1", "Entity=e1)"]);
  t.same(await mended("entity-across-newdoc"), ["Entity=(e1)", "Entity=(d2.e1--1)"]);
  t.same((await mended("bridge-without-entity")).slice(2), ["A=1|Bridge=e1<e3|Entity=(e3--1)", "_"]);
  t.match((await mended("split-antecedent-mismatch"))[2], "SplitAnte=e1<e3,e2<e3,e4<e3");
});

t.test("Repair turns ids that restart in each document into unique ones, links included", async (t) => {
  const document = withMisc(
    ["Entity=(person-1-new)", "Bridge=1<2|Entity=(place-2)"],
    "# global.Entity = entity-GRP-infstat",
  );
  const output = await repaired(document + document);
  t.match(output, "# global.Entity = eid-etype-head-other-infstat\n");
  t.same(miscOf(output).slice(2), ["Entity=(d2.1-person-1--new)", "Bridge=d2.1<d2.2|Entity=(d2.2-place-1)"]);
  t.same(parseConllu(output).map(clustersOf), parseConllu(document + document).map(clustersOf));
});

t.test("Repair refuses a header without ids, rather than drop every mention", async (t) => {
  const { status, stderr } = await cli("-s Repair", { input: withMisc(["Entity=(e1)"], "# global.Entity = id-type") });
  t.equal(status, 1);
  t.match(stderr, /names no id field/);
});

t.test(
  "a damaged file is valid after Repair, with its words intact, and a second Repair changes nothing",
  async (t) => {
    const words = (text) => text.replace(/[^\t\n]*$/gm, "");
    const failures = [];
    for (const input of damagedFiles(100)) {
      const output = await repaired(input);
      const isValid = (await cli("Validate", { input: output })).status === 0;
      if (!isValid || words(output) !== words(input) || (await repaired(output)) !== output) failures.push(input);
    }
    t.same(failures, []);
  },
);
