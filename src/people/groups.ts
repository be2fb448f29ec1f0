import type { Gender } from "../lang/pronouns.js";

/** What is known of an entity. Entities that differ in any of it are two. */
export interface Traits {
  gender?: Gender;
  isPlural?: boolean;
  /** The character; for a list of people, their names; for the name of a place or a thing, the same for all. */
  bearer?: unknown;
  /** Whether the narration calls it "I", or else "he", "she" or by its name. */
  isNarrator?: boolean;
}

const TRAITS = ["gender", "isPlural", "bearer", "isNarrator"] as const;

/** An entity while mentions are being put into it: a set of a union-find. */
export class Group {
  #parent?: Group;
  /** Those that it must never join, such as the people it speaks to. */
  readonly #apart = new Set<Group>();

  constructor(readonly traits: Traits = {}) {}

  get root(): Group {
    let root: Group = this;
    while (root.#parent) root = root.#parent;
    if (root !== this) this.#parent = root;
    return root;
  }

  admits(traits: Traits): boolean {
    const own = this.root.traits;
    return TRAITS.every(
      (trait) => own[trait] === undefined || traits[trait] === undefined || own[trait] === traits[trait],
    );
  }

  /** Takes on the traits that it has no value for. */
  learn(traits: Traits): void {
    const own: Record<string, unknown> = this.root.traits as Record<string, unknown>;
    for (const trait of TRAITS) own[trait] ??= traits[trait];
  }

  keepFrom(other: Group): void {
    if (this.root === other.root) return;
    this.root.#apart.add(other.root);
    other.root.#apart.add(this.root);
  }

  canJoin(other: Group): boolean {
    const [few, many] = [this.root, other.root].sort((a, b) => a.#apart.size - b.#apart.size);
    return few === many || (many.admits(few.traits) && [...few.#apart].every((group) => group.root !== many));
  }

  join(other: Group): void {
    const [few, many] = [this.root, other.root].sort((a, b) => a.#apart.size - b.#apart.size);
    if (few === many) return;
    many.learn(few.traits);
    for (const group of few.#apart) many.#apart.add(group.root);
    few.#apart.clear();
    few.#parent = many;
  }
}
