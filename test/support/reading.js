import { readFileSync } from "node:fs";
import { readSource } from "../../dist/src/text/sources/source.js";
import { tokenize } from "../../dist/src/text/splitting/tokenize.js";

export const fixture = (name) => readFileSync(new URL(`../fixtures/documents/${name}`, import.meta.url));

/** The first document of a source, tokenized, with the warnings that reading it gave. */
export async function read(content, file, options) {
  const warnings = [];
  const [document] = await readSource(content, { file, warn: (message) => warnings.push(message), ...options });
  tokenize(document);
  return Object.assign(document, { warnings });
}

export const sentencesOf = ({ sentences }) => sentences.map(({ words }) => words.map(({ form }) => form).join(" "));

/** What the parts of one kind hold. */
export const partsOf = ({ text, structure }, kind) => structure[kind].map(({ start, end }) => text.slice(start, end));

/** Each sentence that somebody says, as "speaker: words". */
export const speechOf = (document) =>
  sentencesOf(document).flatMap((words, index) => {
    const [speaker, addressee] = ["speaker", "addressee"].map((name) => document.sentences[index].getComment(name));
    return speaker ? `${speaker}${addressee ? ` to ${addressee}` : ""}: ${words}` : [];
  });
