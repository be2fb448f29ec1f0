import type { Document } from "./document.js";

/** Gives ids to new entities. One numbering serves a whole run, so no id comes twice. */
export class EntityNumbering {
  #last = 0;

  /** Names the entities that have no id `e1`, `e2`, ... in order of first mention, above every such id seen so far. */
  assign(document: Document): void {
    let complete = true;
    for (const { id } of document.entities) {
      if (id === undefined) complete = false;
      else if (/^e\d{1,15}$/.test(id)) this.#last = Math.max(this.#last, Number(id.slice(1)));
    }
    if (complete) return;
    for (const { entity } of document.mentions) entity.id ??= `e${++this.#last}`;
  }
}
