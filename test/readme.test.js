// Runs the manual's examples. With UDCOREF_TEST_REWRITE=1, it writes their real output into the pages instead.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { firstCommand } from "./support/readme.js";
import { serve } from "./support/serve.js";
import { root, userFolder } from "./support/shell.js";

const PAGES = [
  "README.md",
  ...["developers", "novels", "researchers"].map((reader) => `docs/guide-${reader}.md`),
  ...["chunks", "resolved-text", "scenarios", "serve", "text", "udapi"].map((name) => `docs/${name}.md`),
];

/** These need the network, a server or a GPU, and the full tests run their like. */
const NEEDS_MORE = /\b(setup|worker)\b|--queue|model=(base|large|ufal\/)|encoder=|device=(cuda|webgpu)|\.zip/;

/** A fenced block: its language, the file that it stands for, and its content. */
const BLOCK = /^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms;

/** In a `console` block: a command after its prompt, and the output that is shown for it. */
const EXCHANGE = /^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)/gm;

/** Probabilities, in JSON or in a table's last column, differ between processors in their last digits. */
const withoutProbabilities = (output) =>
  output.replace(/(?<=\t|"probability":|"confidence":)(0\.\d+|1)(?=$|[,}])/gm, "P");

/** The commands of a shell block that call udcoref. Each side of `&&` is one. */
function commandsOf(block) {
  return block
    .replaceAll("\\\n", " ")
    .split(/\n|&&/)
    .map((line) =>
      line
        .replace(/(^|\s)#.*/, "")
        .replace("npx --no-install udcoref", "udcoref")
        .trim(),
    )
    .filter((line) => /(^|\| *)udcoref /.test(line) && !NEEDS_MORE.test(line));
}

async function checkCommand(t, run, command) {
  if (command.startsWith("udcoref serve")) {
    const { post } = await serve(t, command.split(/ +/).slice(2));
    t.equal((await post("Hello")).status, 200, command);
  } else {
    const { status, stdout, stderr } = await run(command);
    t.equal(status, 0, command, { stderr });
    const { line, output } = firstCommand();
    if (commandsOf(line).includes(command)) t.equal(stdout, output, "it prints what the README shows");
  }
}

/** Gives a `console` block with the output that its commands really have. */
async function checkSession(t, run, block) {
  let session = "";
  for (const [, command, shown] of block.matchAll(EXCHANGE)) {
    const { status, stdout, stderr } = await run(command);
    // Editors strip the spaces at the ends of lines, and CSV's carriage returns.
    const printed = stdout.replace(/[ \t\r]+$/gm, "").replace(/\n+$/, "\n");
    t.equal(status, 0, command, { stderr });
    if (!process.env.UDCOREF_TEST_REWRITE) {
      t.equal(withoutProbabilities(printed), withoutProbabilities(shown), "it prints what the page shows");
    }
    session += `$ ${command}\n${printed}`;
  }
  return session;
}

for (const page of PAGES) {
  t.test(`the examples in ${page} work`, async (t) => {
    const { cwd, run } = userFolder(t);
    const text = readFileSync(join(root, page), "utf8");
    const blocks = [...text.matchAll(BLOCK)];
    t.ok(
      blocks.some(([, language]) => language === "sh" || language === "console"),
      "the page has commands",
    );
    let rewritten = text;
    for (const [, language, file, block] of blocks) {
      if (file) writeFileSync(join(cwd, file), block);
      else if (language === "sh") for (const command of commandsOf(block)) await checkCommand(t, run, command);
      else if (language === "console") {
        const session = await checkSession(t, run, block);
        rewritten = rewritten.replace(block, () => session);
      }
    }
    if (process.env.UDCOREF_TEST_REWRITE && t.passing()) writeFileSync(join(root, page), rewritten);
  });
}
