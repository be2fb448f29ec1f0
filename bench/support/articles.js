// Reads the openings of English Wikipedia's articles about people, from a folder of WikiExtractor's files.
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";

const ARTICLE = /<doc [^>]*>\n.*?\n(.*?)<\/doc>/gs;
const PRONOUN = /\b(?:he|she|his|her)\b/gi;
/** In characters. The openings have these lengths in turn, up to the end of a paragraph. */
const LENGTHS = [1200, 2500, 2500, 6000];
/** A shorter line is a heading or a caption. */
const PARAGRAPH = 80;
const [COUNT, FEWEST_PRONOUNS] = [90, 4];

/** They are spread over the whole folder. */
export function articles(folder) {
  const all = globSync("**/wiki_*", { cwd: folder, absolute: true })
    .sort()
    .flatMap((file) => Array.from(readFileSync(file, "utf8").matchAll(ARTICLE), ([, body]) => body))
    .map((body) => body.split("\n").filter(({ length }) => length > PARAGRAPH))
    .filter((lines) => openingOf(lines, LENGTHS[0]).match(PRONOUN)?.length >= FEWEST_PRONOUNS);
  if (all.length < COUNT)
    throw new Error(`${folder} has only ${all.length} articles about people, of ${COUNT} needed.`);
  return Array.from({ length: COUNT }, (_, at) =>
    openingOf(all[Math.floor(((at + 0.5) * all.length) / COUNT)], LENGTHS[at % LENGTHS.length]),
  );
}

function openingOf(paragraphs, length) {
  let text = "";
  for (const paragraph of paragraphs) if (text.length < length) text += `${paragraph}\n\n`;
  return text;
}
