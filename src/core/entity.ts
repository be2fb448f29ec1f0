import { compareStrings } from "./attributes.js";
import type { Location } from "./errors.js";
import type { Node } from "./node.js";
import type { Sentence } from "./sentence.js";

/** A set of nodes of one sentence that refers to an entity. Made by `entity.addMention`. */
export class Mention {
  /** How sure the model is that the mention belongs to its entity. Only predicted mentions have it. */
  probability?: number;
  /** By how much the network prefers this entity to the likeliest other, as a share of the greater probability. */
  margin?: number;
  /** The probability that the network's antecedents lead back to the entity's name, or its noun if it has no name. */
  reach?: number;
  /** The bracket's fields beyond the id, the type and the head, by their names in `global.Entity`. */
  fields?: Record<string, string>;
  /** @internal Where it was read, if it was carried over from another file than its document's. */
  origin?: Location;

  /** @param nodes In order; there may be gaps, and empty nodes. */
  constructor(
    public entity: Entity,
    public nodes: Node[],
    public head: Node = nodes[0],
  ) {}

  get sentence(): Sentence {
    return this.head.sentence;
  }

  get first(): Node {
    return this.nodes[0];
  }

  get last(): Node {
    return this.nodes[this.nodes.length - 1];
  }

  get isZero(): boolean {
    return this.head.isEmpty;
  }

  get isContinuous(): boolean {
    return this.last.index - this.first.index === this.nodes.length - 1;
  }

  /** The runs of neighbouring nodes; one, unless the mention has gaps. */
  get parts(): Node[][] {
    const parts: Node[][] = [];
    for (const [at, node] of this.nodes.entries()) {
      if (this.nodes[at - 1]?.index === node.index - 1) parts[parts.length - 1].push(node);
      else parts.push([node]);
    }
    return parts;
  }

  /** The forms of the nodes, separated by spaces. */
  toString(): string {
    return this.nodes.map((node) => node.form).join(" ");
  }
}

/** What an entity has in common with those of other documents that are the same person, organisation or place. */
export interface Identity {
  id: string;
  name: string;
}

/** The mentions of one document that refer to the same thing. Made by `document.addEntity`. */
export class Entity {
  /** Empty once a block has removed them all; writers skip such an entity. */
  mentions: Mention[] = [];
  type?: string;
  /** LinkDocuments gives it. */
  identity?: Identity;

  /** @param id Left out for a new entity: writers number those, so that ids run on through the corpus. */
  constructor(public id?: string) {}

  /** The id in answers and tables. Formats of annotation keep `id`, which must not recur in another document. */
  get answerId(): string {
    return this.identity?.id ?? (this.id as string);
  }

  addMention(nodes: Node[], head?: Node): Mention {
    const mention = new Mention(this, nodes, head);
    this.mentions.push(mention);
    return mention;
  }
}

/** Document order: by first node, the longer first. */
export function compareMentions(a: Mention, b: Mention): number {
  return (
    a.sentence.index - b.sentence.index ||
    a.first.index - b.first.index ||
    b.last.index - a.last.index ||
    b.nodes.length - a.nodes.length
  );
}

/** The order in which CorefUD lists mentions. It differs from document order only among those that start together. */
export function compareAsListed(a: Mention, b: Mention): number {
  return (
    a.sentence.index - b.sentence.index ||
    a.first.index - b.first.index ||
    b.nodes.length - a.nodes.length ||
    a.last.index - b.last.index ||
    compareStrings(a.entity.id ?? "", b.entity.id ?? "")
  );
}
