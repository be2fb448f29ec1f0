import t from "tap";
import { cli } from "./support/cli.js";
import { corpus, plugin } from "./support/runs.js";

const main = `
description: Shows its options.
plugins: [${JSON.stringify(plugin)}]
variables:
  word: {description: A word.}
  count: {default: 2}
  list: {default: [1, 2]}
  twice:
steps:
  - Show: {word: "$$\${word}s", count: $count, list: $list}
  - Show:
    if: $twice
`;

const block = (name, rest = 'scope: "corpus"') =>
  `{ name: "${name}", description: "Greets.", parameters: {}, end: (_, context) => context.report("${name}"), ${rest} }`;

const dir = t.testdir({
  "main.yaml": main,
  "windows.yaml": `\ufeff${main.replaceAll("\n", "\r\n")}`,
  "main.json": JSON.stringify(
    { variables: { writer: { required: true, description: "Who writes." } }, steps: ["$writer"] },
    null,
    "\t",
  ),
  "literal.yaml": "steps: [{MoveHead: {}, if: Off}]",
  "passed.yaml": `plugins: [${JSON.stringify(plugin)}]\nvariables: {word: {}}\nsteps: [{Show: {word: $word}, if: $word}]`,
  "plugged.yaml": "plugins: [./file.mjs, for-require]\nsteps: [FromFile, FromPackage]",
  "file.mjs": `export default [${block("FromFile")}];`,
  "taken.mjs": `export default ${block("MoveHead")};`,
  "wrong.mjs": `export default ${block("Wrong", 'scope: "sentence"')};`,
  "empty.mjs": "export const x = 1;",
  "broken.mjs": "export {",
  node_modules: {
    "for-require": { "package.json": '{"main": "main.js"}', "main.js": `exports.block = ${block("FromPackage")};` },
  },
});

const run = (file, ...words) => cli(["run", `${dir}/${file}`, ...words], { input: corpus(1) });
const shown = async (...words) => (await run(...words)).stdout.trim().split("\n").map(JSON.parse);

t.test("variables take defaults and values; an unset one omits its parameter or its step", async (t) => {
  t.same(await shown("main.yaml"), [{ count: 2, list: [1, 2] }]);
  t.same(await shown("windows.yaml", "twice=0", "count="), [{ count: 1, list: [1, 2] }]);
  t.same(await shown("main.yaml", "word=$count", "list=3", "twice=1"), [
    { word: "$$counts", count: 2, list: [3] },
    { count: 1 },
  ]);
});

t.test("a condition takes what a boolean parameter takes, unless a step uses its value too", async (t) => {
  for (const value of ["off", "n", "flase"])
    t.match(await run("main.yaml", `twice=${value}`), {
      status: 2,
      stderr: /main.yaml:\d+: Show: twice must be 1 or 0/,
    });
  t.equal((await shown("main.yaml", "twice=Yes")).length, 2);
  t.match(await run("literal.yaml"), { status: 2, stderr: /if must be 1 or 0, not "Off"/ });
  t.match(await shown("passed.yaml", "word=off"), [{ word: "off" }]);
});

t.test("Block.parameter= sets any step's parameter, and flags append writers", async (t) => {
  t.match(await shown("main.yaml", "twice=1", "Show.count=7"), [{ count: 7 }, { count: 7 }]);
  t.equal((await run("main.yaml", "-s", "read.Conllu.max_docs=1")).stdout, corpus(1));
});

t.test("a scenario may be JSON, and a variable may name a block", async (t) => {
  t.equal((await run("main.json", "writer=WriteCoNLLU")).stdout, corpus(1));
});

t.test("a wrong call of a scenario names what is wrong", async (t) => {
  const calls = [
    [["main.json"], /needs writer=\. Who writes\./],
    [["main.yaml", "wort=1"], /no variable "wort"\. Did you mean word\?/],
    [["main.yaml", "count=x"], /main.yaml:10: Show: count must be/],
    [["main.yaml", "Shov.count=1"], /no step Shov\. Did you mean Show\?/],
    [["main.yaml", "Show.size=1"], /^Show has no parameter "size"/],
    [["main.yaml", "MoveHead"], /only name=value/],
    [["none.yaml"], /There is no scenario/],
  ];
  for (const [words, stderr] of calls) t.match(await run(...words), { status: 2, stderr }, words.join(" "));
});

t.test("a faulty file is refused with its line", async (t) => {
  const faults = [
    ["", /: a scenario needs "steps:"/],
    ["steps: [MoveHead\nx: 1", /:2: this is not valid YAML/],
    ["steps: [MoveHead]\nvariabels: {}", /:2: the key "variabels" is unknown\. Did you mean variables\?/],
    ["steps: [MoveHead]\nvariables:\n  a: {defualt: 1}", /:3: .*Did you mean default\?/],
    ["steps: [MoveHead]\nvariables:\n  a: 1", /:3: .*a: \{default: /],
    ["version: 2\nsteps: [MoveHead]", /:1: this version/],
    ["steps:\n  - MoveHead\n  - MoveHed", /:3: There is no block MoveHed/],
    ["steps:\n  - ReadCoNLLU:\n    files: a", /:3: steps are a list/],
    ["steps:\n  - ReadCoNLLU files=a", /:2: steps are a list/],
    ["steps:\n  - ReadCoNLLU: {files: $in}", /:2: \$in is not a variable/],
    ["steps: *none", /not valid YAML/],
  ];
  const folder = t.testdir(Object.fromEntries(faults.map(([text], index) => [index, text])));
  for (const [index, [text, stderr]] of faults.entries())
    t.match(await cli(["run", `${folder}/${index}`]), { status: 2, stderr }, text);
});

t.test("a scenario's help lists its variables", async (t) => {
  const { stdout } = await cli(["help", `${dir}/main.yaml`]);
  t.match(stdout, /Shows its options\..*word= +A word\.\n +count= +\(default 2\)/s);
  t.equal((await run("main.yaml", "--help")).stdout, stdout);
});

t.test("plug-ins are files and packages beside the scenario", async (t) => {
  t.equal((await run("plugged.yaml")).stdout, "FromFile\nFromPackage\n");
});

t.test("a faulty plug-in is named, with the cause", async (t) => {
  const faults = {
    "taken.mjs": /defines MoveHead, but that name is taken/,
    "wrong.mjs": /Wrong\/scope must be .*\(document, corpus\)/,
    "empty.mjs": /exports no block/,
    "broken.mjs": /cannot be loaded: Unexpected/,
    "none.mjs": /There is no plug-in/,
  };
  for (const [file, stderr] of Object.entries(faults))
    t.match(await cli(["-s", "--plugin", `${dir}/${file}`]), { status: 2, stderr }, file);
});
