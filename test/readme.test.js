import { readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { serve } from "./support/serve.js";
import { root, userFolder } from "./support/shell.js";

/** These need the network, a server or a GPU, and the full tests run their like. */
const NEEDS_MORE = /\b(setup|worker)\b|--queue|model=(base|ufal\/)|encoder=|device=(cuda|webgpu)|\.zip/;

/** The commands in a page's shell blocks that call udcoref. Each side of `&&` is one. */
function commandsOf(page) {
  return [...readFileSync(join(root, page), "utf8").matchAll(/^```(?:sh|bash|console)\n(.*?)^```/gms)]
    .flatMap(([, block]) => block.replaceAll("\\\n", " ").split(/\n|&&/))
    .map((line) =>
      line
        .replace(/^\s*\$ |(^|\s)#.*/g, "")
        .replace(/npx (--no-install )?udcoref/, "udcoref")
        .trim(),
    )
    .filter((line) => /(^|\| *)udcoref /.test(line));
}

for (const page of ["README.md", "docs/text.md", "docs/serve.md"]) {
  t.test(`the commands in ${page} work`, async (t) => {
    const { run } = userFolder(t);
    const commands = commandsOf(page).filter((command) => !NEEDS_MORE.test(command));
    t.ok(commands.length > 0);
    for (const command of commands) {
      if (command.startsWith("udcoref serve")) {
        const { post } = await serve(
          t,
          command
            .replace(/ --port \d+/, "")
            .split(/ +/)
            .slice(2),
        );
        t.equal((await post("Hello")).status, 200, command);
      } else {
        const brief = command.replace(/ minutes=\S+/, "").replace(" run train", "$& minutes=0.05");
        const { status, stderr } = await run(brief);
        t.equal(status, 0, command, { stderr });
      }
    }
  });
}
