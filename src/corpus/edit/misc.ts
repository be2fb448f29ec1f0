import { nameOf } from "../../core/attributes.js";
import type { Document } from "../../core/document.js";

/** Removes attributes from the MISC of all words and empty nodes. With `Entity` go the mentions. */
export function removeMisc(document: Document, isUnwanted: (name: string) => boolean): void {
  if (isUnwanted("Entity")) document.entities = [];
  for (const { nodes } of document.sentences) {
    for (const node of nodes) {
      if (node.misc === "_") continue;
      for (const name of node.misc.split("|").map(nameOf)) if (isUnwanted(name)) node.setMisc(name, undefined);
    }
  }
}
