import type { Document } from "../core/document.js";
import { UdcorefError } from "../core/errors.js";
import type { Reporter } from "../core/reporter.js";
import { readAny } from "../formats/any.js";
import type { Source } from "../pipeline/files/source.js";
import { type Roles, unpaired } from "./metrics/fit.js";

export type Documents = Iterable<Document> | AsyncIterable<Document>;

/** The documents of files that are to be scored. A file that could only score 0 by mistake is an error. */
export async function* readScored(sources: Source[], lenient: boolean, reporter: Reporter): AsyncIterable<Document> {
  const options = { lenient };
  for (const source of sources) {
    let isEmpty = true;
    for await (const document of readAny([source], options, reporter)) {
      isEmpty = false;
      if (document.entities.length === 0) refuseOldFormat(document, source.name);
      yield document;
    }
    if (isEmpty)
      throw new UdcorefError("it has no sentences. See if it was written to its end.", { file: source.name });
  }
}

function refuseOldFormat({ sentences }: Document, file: string): void {
  for (const sentence of sentences) {
    const node = sentence.nodes.find(({ misc }) => /(^|\|)ClusterId(\[\d+\])?=/.test(misc));
    if (!node) continue;
    const message = "ClusterId= is the format of CorefUD 0.x. Convert it to Entity= with Udapi's read.OldCorefUD.";
    throw new UdcorefError(message, { file, line: sentence.lineOf(node) });
  }
}

/** Hands out the documents of one side as those of the other side arrive. */
export class Counterparts {
  readonly #documents: AsyncGenerator<Document>;

  constructor(
    private readonly side: "key" | "response",
    documents: Documents,
    private readonly roles?: Roles,
  ) {
    this.#documents = (async function* () {
      yield* documents;
    })();
  }

  async next(other: Document): Promise<Document> {
    const { done, value } = await this.#documents.next();
    if (done) throw unpaired(this.side === "key" ? "response" : "key", other, this.roles);
    return value;
  }

  /** Says that the other side has ended, so this one must have too. */
  async end(): Promise<void> {
    const { done, value } = await this.#documents.next();
    if (!done) throw unpaired(this.side, value, this.roles);
  }

  async close(): Promise<void> {
    await this.#documents.return(undefined);
  }
}
