/** Keeps a run's documents, of which only the first stay in memory. The others wait in a temporary file. */
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Document } from "../core/document.js";
import { fileError } from "../pipeline/files/failures.js";
import { pack, unpack } from "../pipeline/jobs/wire.js";
import { marksHeads } from "../scoring/metrics/heads.js";

/** With their subwords and tags, these take about 200 MB. */
const WORDS_IN_MEMORY = 300_000;

/** What training asks about a document without reading it. */
interface Facts {
  mentions: number;
  singletons: number;
  /** Head match needs heads in the key, and trees from which MoveHead takes those of the response. */
  allowsHeadMatch: boolean;
}

interface Shelved extends Pick<Document, "corpus" | "split" | "source" | "wordCount"> {
  facts: Facts;
  load(): Document;
}

/** A document, or what stands in for one that is on the shelf. */
export type Kept = Document | Shelved;

/** A shelved document is read anew each time, so nothing that is cached by it outlives its use. */
export function loaded(document: Kept): Document {
  return "load" in document ? document.load() : document;
}

export function factsOf(document: Kept): Facts {
  if ("facts" in document) return document.facts;
  const sizes = document.entities.map(({ mentions }) => mentions.length);
  return {
    mentions: sizes.reduce((sum, size) => sum + size, 0),
    singletons: sizes.filter((size) => size === 1).length,
    allowsHeadMatch: document.hasTrees && marksHeads(document),
  };
}

/** The mentions that share their entity with another. */
export function linkedIn(documents: Kept[]): number {
  return documents.map(factsOf).reduce((sum, { mentions, singletons }) => sum + mentions - singletons, 0);
}

export class Shelf {
  readonly documents: Kept[] = [];
  readonly #file = join(tmpdir(), `udcoref-${randomUUID()}.shelf`);
  #descriptor?: number;
  #size = 0;

  /** @param room The words that may stay in memory. */
  constructor(private room = WORDS_IN_MEMORY) {}

  add(document: Document): void {
    this.room -= document.wordCount;
    this.documents.push(this.room >= 0 ? document : this.#shelve(document));
  }

  close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  #shelve(document: Document): Shelved {
    const bytes = gzipSync(pack([document]).text, { level: 1 });
    try {
      if (this.#descriptor === undefined) {
        this.#descriptor = openSync(this.#file, "wx+", 0o600);
        // It lives on while it is open, and so not even a kill leaves it behind.
        rmSync(this.#file);
      }
      writeFileSync(this.#descriptor, bytes);
    } catch (error) {
      throw fileError(error, "write", this.#file);
    }
    const { corpus, split, source, wordCount } = document;
    this.#size += bytes.length;
    const load = this.#loader(this.#size - bytes.length, bytes.length);
    return { corpus, split, source, wordCount, facts: factsOf(document), load };
  }

  /** Made apart from the document, so that the closure does not hold it. */
  #loader(position: number, length: number): () => Document {
    return () => {
      const bytes = Buffer.allocUnsafe(length);
      readSync(this.#descriptor as number, bytes, 0, length, position);
      return unpack(gunzipSync(bytes).toString()).documents[0];
    };
  }
}
