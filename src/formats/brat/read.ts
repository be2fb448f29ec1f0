import type { Document } from "../../core/document.js";
import { UdcorefError } from "../../core/errors.js";
import { onePer } from "../../core/memo.js";
import { readWhole } from "../../text/sources/read.js";
import { Faults } from "../faults.js";
import type { Input } from "../input.js";
import { toDocument } from "../standoff/document.js";
import { type Counting, settleOffsets } from "../standoff/offsets.js";
import type { StandoffOptions } from "../standoff/standoff.js";
import { BratParser } from "./parser.js";

/** What Git or an editor may have done to the text since it was annotated. */
const RESAVED: Partial<Counting>[] = [
  { lineEnd: 1 },
  { lineEnd: 2 },
  { first: 1 },
  { first: 1, lineEnd: 1 },
  { composed: true },
];

/** The files that a reader has been given. A pattern may name both of a document. */
const givenOf = onePer(() => new Set<string>());

/** The document of an `.ann` file and the `.txt` beside it. Either of the two may be given. */
export async function* readBrat(input: Input, options: StandoffOptions): AsyncIterable<Document> {
  const isText = /\.txt(\.gz)?$/i.test(input.name);
  const other = await input.sibling(isText ? "ann" : "txt");
  if (!other) {
    const cause = `there is no .${isText ? "ann" : "txt"} file of this name beside it`;
    throw new UdcorefError(`${cause}. A brat document is two files: keep both in one folder.`, { file: input.name });
  }
  const [annotations, words] = isText ? [other, input] : [input, other];
  const given = givenOf(options.names);
  if (given.has(other.name)) return;
  given.add(input.name);
  const own = { ...options, file: annotations.name };
  const parser = new BratParser(own);
  for await (const lines of annotations.lines()) for (const line of lines) parser.push(line);
  const id = options.names.ofDocument(input.name);
  const text = await readWhole(words.text(), words.name);
  const standoff = { id, text, source: { file: annotations.name }, entities: parser.end() };
  settleOffsets(standoff, "code-points", RESAVED, new Faults(own));
  yield await toDocument(standoff, own);
}
