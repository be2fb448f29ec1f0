import { detached } from "../../core/detached.js";
import type { Document } from "../../core/document.js";
import { onePer } from "../../core/memo.js";

declare module "../../core/document.js" {
  interface Document {
    /** @internal What followed its `#begin document`, by which the Perl scorer pairs documents. */
    heading?: string;
  }
}

const HEADING = /^(.*?)(?:;?\s*part\s+(\d+))?;?$/is;

/** `(tale); part 000` is `tale`, and `(tale); part 001` is `tale_part1`. */
export function documentId(heading: string): string {
  const [, name, part = "0"] = HEADING.exec(heading.replace(/\s+/g, " ")) as string[];
  const bare = name.replace(/^\((.*)\)$/, "$1");
  return Number(part) === 0 ? bare : `${bare}_part${Number(part)}`;
}

/** The heading that a document came with, unless a block has renamed it. */
export function keptHeading({ heading, id = "" }: Document): string | undefined {
  return heading !== undefined && documentId(heading) === id ? heading : undefined;
}

const RESERVED = /[-=|,<:\s()[\]]/g;

/** How many prefixes are remembered, so that memory does not grow with the corpus. */
const REMEMBERED = 100_000;

/** Udapi's way to make entity ids unique in a corpus: each begins with its document's name. */
class Prefixes {
  readonly #used = new Set<string>();
  #documents = 0;

  /** That of the next document, which differs from those before even if its name does not. */
  next(name: string | undefined): string {
    this.#documents++;
    let prefix = (name || `d${this.#documents}`).replace(RESERVED, "");
    while (this.#used.has(prefix)) prefix += `.${this.#documents}`;
    if (this.#used.size < REMEMBERED) this.#used.add(detached(prefix));
    return prefix;
  }
}

/** By what the parsers of a reader's files share. */
export const prefixesOf = onePer(() => new Prefixes());

export function entityId(prefix: string, id: string): string {
  return `${prefix}_e${id.replace(RESERVED, (char) => `.${char.charCodeAt(0)}.`)}`;
}
