import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { shared } from "../../test/support/data.js";

export { shared };

const folder = mkdtempSync(join(tmpdir(), "udcoref-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));

/** A path in a folder that is removed at exit. With `content`, the file is written. */
export function scratch(name, content) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The text of a gzipped file in the folder of corpora and cases. */
export function unpacked(path) {
  return gunzipSync(readFileSync(shared(path))).toString();
}

export function countWords(conllu) {
  return conllu.match(/^\d+\t/gm)?.length ?? 0;
}

/** CoNLL-U text so many times over, each copy with ids of its own for documents, sentences and entities. */
export function repeated(conllu, times) {
  const copy = (_, index) =>
    conllu
      .replace(/^# (newdoc id|sent_id) = .*/gm, `$&.${index}`)
      .replace(/\b(Entity|Bridge|SplitAnte)=[^|\n]*/g, (value) => value.replace(/\b[a-z]\d+\b/g, `$&.${index}`));
  return Array.from({ length: times }, copy).join("");
}

/** One document of about so many words, made of the documents in CoNLL-U text, repeated as needed. */
export function oneDocument(conllu, words) {
  const sentences = repeated(conllu, Math.ceil(words / countWords(conllu))).split(/(?<=\n\n)/);
  let [taken, count] = [0, 0];
  while (count < words) count += countWords(sentences[taken++]);
  const rest = sentences.slice(1, taken).join("");
  // Links would point past the cut.
  const text = sentences[0] + rest.replace(/^# (newdoc|global\.Entity).*\n/gm, "");
  return text.replace(/(Bridge|SplitAnte)=[^|\n]*\||\|(Bridge|SplitAnte)=[^|\n]*/g, "");
}
