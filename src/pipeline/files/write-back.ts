/** Tells whether a writer may replace an input: it must write that format, and have room for all that the file holds. */
import type { Document } from "../../core/document.js";
import type { Input } from "./inputs.js";
import type { OutputText } from "./sink.js";

export interface BackWriter {
  name: string;
  /** The formats that it gives back whole by design. */
  keeps?: readonly string[];
  /** What it would write for these documents. This must leave no trace in the run. */
  rehearse(documents: AsyncIterable<Document>): AsyncIterable<OutputText>;
}

/** The format that a reader or a writer is named after. */
export const formatOfBlock = (name: string) => name.replace(/^(?:Read|Write)/, "").toLowerCase();

/** What speaks against replacing the input, as a sentence. */
export async function objectionTo(writer: BackWriter, input: Input): Promise<string | undefined> {
  const format = await input.format();
  if (writer.keeps?.includes(format)) return undefined;
  if (format !== formatOfBlock(writer.name)) return `${writer.name} is not the writer of this file's format.`;
  // Most formats have room for more than a document keeps, such as further columns, keys or layers.
  const written = new Map<string, number>();
  for await (const text of writer.rehearse(input.documents()))
    for (const piece of typeof text === "string" ? [text] : text)
      for (const word of wordsOf(piece)) written.set(word, (written.get(word) ?? 0) + 1);
  let number = 0;
  for await (const lines of input.lines()) {
    for (const line of lines) {
      number++;
      for (const word of wordsOf(line)) {
        const left = written.get(word);
        if (!left) return `${writer.name} would not keep all of it, such as "${word.slice(0, 50)}" on line ${number}.`;
        written.set(word, left - 1);
      }
    }
  }
  return undefined;
}

/** Words, numbers and the inline format's empty nodes. Order, punctuation and JSON's escapes are only layout. */
function wordsOf(text: string): string[] {
  const plain = text.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return plain.match(/[\p{L}\p{N}]+|##/gu) ?? [];
}
