import { groupBy } from "../../core/group-by.js";
import { type Faults, quote } from "../faults.js";
import type { Mark, MarkedEntity } from "./standoff.js";

/** What projects call coreference. `pred` and `disc` are GUM's predication and discourse deixis. */
const COREFERENCE =
  /^(co[-_]?ref[a-z]*|(ana|cata)(phor[a-z]*)?|appos[a-z]*|ident[a-z]*|equiv[a-z]*|alias|pred|disc|)$/i;

/** Labels that say only that something is a mention. */
const UNTYPED = /^(mention|markable|entity|referent|span|)$/i;

/** Gathers mentions that a file joins pair by pair into entities. */
export class Links<Key> {
  readonly #marks = new Map<Key, { mark: Mark; label: string }>();
  readonly #parents = new Map<Key, Key>();
  /** The first line of each relation that is not coreference. */
  readonly #ignored = new Map<string, number | undefined>();

  /** @param relations The names of those that mean coreference. Left out, the usual ones, and one without a name. */
  constructor(
    private readonly faults: Faults,
    private readonly relations?: string[],
  ) {}

  add(key: Key, mark: Mark, label = ""): void {
    this.#marks.set(key, { mark, label });
  }

  get(key: Key): Mark | undefined {
    return this.#marks.get(key)?.mark;
  }

  isCoreference(name: string, line?: number): boolean {
    const is = this.relations?.some((own) => own.toLowerCase() === name.toLowerCase()) ?? COREFERENCE.test(name);
    if (!is && !this.relations && !this.#ignored.has(name)) this.#ignored.set(name, line);
    return is;
  }

  join(a: Key, b: Key): void {
    const [first, second] = [this.#root(a), this.#root(b)];
    if (first !== second) this.#parents.set(second, first);
  }

  /** An entity's type is the most frequent label of its mentions. */
  entities(): MarkedEntity[] {
    this.#warnOfIgnored();
    return Array.from(groupBy(this.#marks, ([key]) => this.#root(key)).values(), (members) => {
      const labels = members.map(([, { label }]) => label).filter((label) => !UNTYPED.test(label));
      const [usual] = [...groupBy(labels, String).values()].sort((a, b) => b.length - a.length);
      return { marks: members.map(([, { mark }]) => mark), type: usual?.[0] };
    });
  }

  #root(key: Key): Key {
    let at = key;
    for (let parent = this.#parents.get(at); parent !== undefined; parent = this.#parents.get(at)) {
      // Halving the path keeps a chain of any length quick to follow.
      const next = this.#parents.get(parent) ?? parent;
      this.#parents.set(at, next);
      at = next;
    }
    return at;
  }

  #warnOfIgnored(): void {
    if (this.#ignored.size === 0) return;
    const names = [...this.#ignored.keys()].slice(0, 10).map(quote).join(", ");
    const [line] = this.#ignored.values();
    this.faults.warn(`relations named ${names} are left out. List those that mean coreference in relations=.`, line);
  }
}
