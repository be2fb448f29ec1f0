import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { declareHeader } from "../../formats/conllu/header.js";
import { keepingLinks } from "./links.js";

/** Renames the entities of one document after another to a prefix and a running number. */
export class Indexer {
  constructor(
    private readonly prefix: string,
    private next: number,
  ) {
    if (/[-=|,<:\s()[\]]/.test(prefix)) {
      throw new UsageError(`prefix=${prefix} cannot begin an entity's id. Use letters, digits, "." and "_".`);
    }
  }

  rename(document: Document): void {
    if (document.entities.some(({ id }) => id === undefined)) document.sortEntities();
    keepingLinks(document, () => {
      for (const entity of document.entities) entity.id = `${this.prefix}${this.next++}`;
    });
  }
}

/** Puts a prefix before each id of a document, which makes ids that restart in each document (`GRP`) unique. */
export function prefixIds(document: Document, prefix: string): void {
  keepingLinks(document, () => {
    for (const entity of document.entities) entity.id &&= prefix + entity.id;
  });
  if (document.header) declareHeader(document, document.header.replace(/\bGRP\b/, "eid"));
}
