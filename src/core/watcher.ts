import type { Document } from "./document.js";

/** Someone who waits for one document. A `Reporter` cannot serve: it belongs to a run, which many callers may share. */
export interface Watcher {
  /** The share of the document that the model has read, from 0 to 1. */
  progress(share: number): void;
  /** A reason to doubt this document's answer, such as its language. */
  notice(message: string): void;
}

export const watchers = new WeakMap<Document, Watcher>();

/** Watches several documents as if they were one. */
export function watchAll(
  documents: Document[],
  { progress, notice }: Pick<Watcher, "progress"> & { notice(message: string, document: Document): void },
): void {
  const shares = new Map<Document, number>();
  let done = 0;
  for (const document of documents) {
    watchers.set(document, {
      notice: (message) => notice(message, document),
      progress(share) {
        done += share - (shares.get(document) ?? 0);
        shares.set(document, share);
        progress(Math.min(done / documents.length, 1));
      },
    });
  }
}
