import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { cli } from "../support/cli.js";
import { shared } from "../support/data.js";
import { damagedFiles, FAULTS } from "../support/faults.js";

const VALIDATE = `
import io, json, sys
from udtools.incident import Error, TestClass
from udtools.validator import Validator
validator = Validator(lang="ud", level=2, check_coref=True, output=None)
def errors(text):
    try:
        incidents = validator.validate_file_handle(io.StringIO(text)).error_tracker
    except UnboundLocalError:  # It trips over a link beside brackets that it cannot parse.
        return ["spurious-entity-statement"]
    return sorted({i.testid for i in incidents if isinstance(i, Error) and i.testclass == TestClass.COREF})
print(json.dumps([errors(text) for text in json.load(sys.stdin)]))
`;

/** The names of the coreference errors that the UD validator finds in each text. */
function theirErrors(texts) {
  const python = process.env.UDCOREF_TEST_PYTHON ?? "python3";
  return JSON.parse(execFileSync(python, ["-c", VALIDATE], { input: JSON.stringify(texts), stdio: "pipe" }));
}

async function ourErrors(input) {
  const { stdout } = await cli("Validate", { input });
  return [...new Set(stdout.match(/(?<=\[error: ).*(?=\]$)/gm))].sort();
}

async function each(texts, work) {
  const results = [];
  for (const text of texts) results.push(await work(text));
  return results;
}

const repaired = async (input) => (await cli("run repair", { input })).stdout;
const faulty = Object.values(FAULTS).map(([, text]) => text);
const damaged = damagedFiles(400);

t.test("the UD validator gives each of our errors the same name", async (t) => {
  t.same(
    theirErrors(faulty),
    Object.keys(FAULTS).map((rule) => [rule]),
  );
});

t.test("Validate and the UD validator pass the same damaged files", async (t) => {
  const [theirs, ours] = [theirErrors(damaged), await each(damaged, ourErrors)];
  const valid = theirs.filter(({ length }) => length === 0).length;
  t.ok(valid > 40 && valid < damaged.length - 40, "both verdicts occur");
  t.same(
    damaged.filter((_, at) => (theirs[at].length === 0) !== (ours[at].length === 0)),
    [],
  );
});

t.test("the UD validator passes whatever Repair writes", async (t) => {
  const native = String(gunzipSync(readFileSync(shared("corpora/en_gumnative-dev.conllu.gz"))));
  const outputs = await each([...faulty, ...damaged, native.split(/(?=# newdoc)/, 4).join("")], repaired);
  const errors = theirErrors(outputs);
  t.same(
    outputs.filter((output, at) => output === "" || errors[at].length > 0),
    [],
  );
});

t.test("the validator's own valid files pass, and Repair leaves their bytes", async (t) => {
  const folder = shared("cases/ud-validator/valid/");
  for (const name of readdirSync(folder)) {
    const input = readFileSync(join(folder, name), "utf8");
    const { status, stdout } = await cli("run repair", { input });
    t.same([status, stdout], [0, input], name);
  }
});
