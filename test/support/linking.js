import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { LinkDocuments } from "../../dist/blocks/all.js";
import { annotated } from "./annotate.js";
import { collector } from "./cli.js";

/** An annotated document whose capitalised words are proper nouns. Its entities are people, but for those in `types`. */
export function typed(marked, id = undefined, types = {}) {
  const classed = marked.replace(/\[[^[\]]*\]/g, (mention) =>
    mention.replace(/(?<!\{)\b(?!(?:I|He|She|We|They|You|The|Our)\b)\p{Lu}\p{L}*/gu, "$&{PROPN}"),
  );
  const document = annotated(classed, id, { language: "en" });
  const labels = [...new Set(marked.match(/(?<=\])\d+/g))];
  for (const [at, entity] of document.entities.entries()) entity.type = types[labels[at]] ?? "person";
  return document;
}

export function linked(documents, options = {}) {
  return Readable.from(documents).compose(LinkDocuments(options)).toArray();
}

/** What a writer makes of some documents. */
export async function written(writer, options, documents) {
  const stdout = collector();
  await pipeline(Readable.from(documents), writer(options, { stdout }));
  return stdout.text();
}
