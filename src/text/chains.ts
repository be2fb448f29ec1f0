import type { Document } from "../core/document.js";
import { compareMentions, type Entity, type Mention } from "../core/entity.js";
import { type Name, Names } from "./names.js";
import { Surface } from "./surface.js";
import { requireWords } from "./words.js";

/** An entity as people read it. */
export interface Chain {
  entity: Entity;
  /** In the order of the text. */
  mentions: Mention[];
  name: Name;
  /** The name as the text spells it; empty if every mention is a zero. */
  label: string;
}

/** What the writers for people and programs show: a text, and its chains in the order of their first mentions. */
export class Reading {
  readonly surface: Surface;
  readonly names: Names;
  readonly chains: Chain[];

  constructor(readonly document: Document) {
    requireWords(document);
    this.surface = new Surface(document);
    this.names = new Names(document, this.surface);
    this.chains = document.entities
      .filter(({ mentions }) => mentions.length > 0)
      .map((entity) => this.#chain(entity))
      .sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]));
  }

  #chain(entity: Entity): Chain {
    const mentions = entity.mentions.toSorted(compareMentions);
    const name = this.names.nameOf(mentions);
    const label = name.words.length > 0 ? this.surface.slice(this.surface.ofNodes(name.words)) : "";
    return { entity, mentions, name, label: label.replace(/\s+/g, " ") };
  }
}
