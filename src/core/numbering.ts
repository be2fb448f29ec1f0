import type { Document } from "./document.js";
import { compareMentions, type Entity } from "./entity.js";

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
    const firstOf = ({ mentions }: Entity) => mentions.reduce((a, b) => (compareMentions(a, b) <= 0 ? a : b));
    const firsts = document.entities.filter(({ id, mentions }) => id === undefined && mentions.length > 0).map(firstOf);
    for (const { entity } of firsts.sort(compareMentions)) entity.id = `e${++this.#last}`;
  }
}
