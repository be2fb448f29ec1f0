import { type Location, UsageError } from "../core/errors.js";
import type { AnyBlock } from "./block.js";
import { suggest } from "./suggest.js";

const UDAPI_NAME =
  /^(corefud|demo|eval|msf|read|segment|tokenize|transform|tutorial|ud|udpipe|util|write|zellig_harris)\./;

/** The blocks that a pipeline may name: ours, which load when first used, and those of plug-ins. */
export class Catalogue {
  readonly #added = new Map<string, AnyBlock>();

  /** @param aliases The other names of each block that `load` can give. */
  constructor(
    readonly aliases: Readonly<Record<string, readonly string[]>>,
    private readonly load: (name: string) => Promise<AnyBlock>,
  ) {}

  get names(): string[] {
    return [...Object.keys(this.aliases), ...this.#added.keys()];
  }

  /** The block's own name, for a name or an alias. */
  nameOf(name: string): string | undefined {
    return this.names.find((own) => own === name || this.aliases[own]?.includes(name));
  }

  async get(name: string, at?: Location): Promise<AnyBlock> {
    const own = this.nameOf(name);
    if (own) return this.#added.get(own) ?? this.load(own);
    const known = [...this.names, ...Object.values(this.aliases).flat()];
    const listing = '"udcoref blocks" lists them all.';
    if (!UDAPI_NAME.test(name)) throw new UsageError(`There is no block ${name}. ${suggest(name, known, listing)}`, at);
    const remedy = suggest(name, known, "Run it in udapy, and pipe CoNLL-U between the two.");
    throw new UsageError(`${name} is not among the Udapi blocks that udcoref has. ${remedy}`, at);
  }
}
