import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { root, userFolder } from "./support/shell.js";

const { cwd, run } = userFolder(t);

/** For each file of examples/: a command that uses it, and what that must print. */
const EXAMPLES = {
  "story.txt": ["udcoref -q -T ReadText files=examples/story.txt Tokenize CorefPredict", /^1 Marta Quill .*she/im],
  chapters: [
    "udcoref -q run characters input=examples/chapters",
    /^1,n1,Margaret Holt,person,name,Margaret; Miss Holt,/m,
  ],
  "sample.conllu": ["udcoref Validate WriteResolved < examples/sample.conllu", /Tom had found the dog/],
  "pipe.sh": ["sh examples/pipe.sh", /Marta Quill lit the lamp/],
  "embed.js": ["node examples/embed.js", /^Marta Quill: Marta Quill, She, /m],
  "langchain.js": [
    `ln -s "${join(root, "node_modules/@langchain")}" node_modules/ && node examples/langchain.js`,
    /^\{"pageContent":"Marta Quill's brother Tom .*"source":"story.txt","names":\["Marta Quill","Tom"\],"loc":\{"start":132,/m,
  ],
  "streams.js": ["node examples/streams.js", /^story: 110 words, [1-9]\d+ mentions/],
  "keep-chains.js": [
    "udcoref --plugin examples/keep-chains.js KeepChains min=6 WriteTerminal view=chains < examples/sample.conllu",
    /\n1 Marta Quill .*\n$/,
  ],
  "main-characters.yaml": ["udcoref run examples/main-characters.yaml input=examples/story.txt", /^1 Marta Quill/m],
  "train.sh": ["sh examples/train.sh", /CoNLL score: \d/],
};

t.test("every example is run here", async (t) => {
  const inOtherTests = ["langchain_client.py", "novel.txt"];
  t.strictSame(readdirSync(join(root, "examples")).sort(), [...Object.keys(EXAMPLES), ...inOtherTests].sort());
});

for (const [name, [command, stdout]] of Object.entries(EXAMPLES)) {
  t.test(`${name} works`, async (t) => {
    const result = await run(command);
    t.match(result, { status: 0, stdout }, command, { stderr: result.stderr });
  });
}

t.test("train.sh leaves a page of errors", async (t) => {
  t.match(readFileSync(join(cwd, "errors.html"), "utf8"), "missed mentions");
});
