/** So many ids are remembered, for made-up ones to avoid. */
const REMEMBERED = 1_000_000;

/** Makes up ids that differ from those before them: files in different folders may share a name. */
export class Ids {
  readonly #uses = new Map<string, number>();

  note(id: string): void {
    if (this.#uses.size < REMEMBERED && !this.#uses.has(id)) this.#uses.set(id, 1);
  }

  /** `name`, or else `name~2`, `name~3`, ... */
  make(name: string): string {
    const uses = (this.#uses.get(name) ?? 0) + 1;
    if (uses > 1) this.#uses.set(name, uses);
    else this.note(name);
    return uses > 1 ? this.make(`${name}~${uses}`) : name;
  }
}
