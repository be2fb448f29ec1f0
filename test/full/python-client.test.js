import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import t from "tap";
import { serve } from "../support/serve.js";
import { root } from "../support/shell.js";

const TEXT = `🌊🌊 ${"The sea was calm all through the long night. ".repeat(4)}\n\nMarta Quill said that she would come. 🌊`;
const python = async (...args) =>
  (await promisify(execFile)(process.env.UDCOREF_TEST_PYTHON ?? "python3", args)).stdout;

t.test("the Python client gives LangChain chunks whose offsets Python can slice by", async (t) => {
  const { url } = await serve(t, ["--threads", "1"]);
  const source = join(t.testdir({ "sea.txt": TEXT }), "sea.txt");
  const printed = await python(join(root, "examples/langchain_client.py"), url, source);
  const chunks = printed.trim().split("\n").map(JSON.parse);
  const { page_content, metadata } = chunks.at(-1);
  t.ok(chunks.length > 1);
  t.match(page_content, "Marta Quill said that Marta Quill would come.");
  t.match(metadata, { source, names: ["Marta Quill"] });
  const slice = "import sys; print(open(sys.argv[1], encoding='utf-8').read()[int(sys.argv[2]):int(sys.argv[3])])";
  const original = await python("-X", "utf8", "-c", slice, source, `${metadata.start}`, `${metadata.end}`);
  t.equal(original.trim(), page_content.replace("that Marta Quill", "that she"));
});
