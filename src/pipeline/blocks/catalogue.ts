import { type Location, UsageError } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import type { AnyBlock } from "./definition.js";

const UDAPI_NAME =
  /^(corefud|demo|eval|msf|read|segment|tokenize|transform|tutorial|ud|udpipe|util|write|zellig_harris)\./;

/** The blocks that a pipeline may name: ours, which load when first used, and those of plug-ins. */
export class Catalogue {
  /** The modules of the plug-ins, as other processes can import them. */
  readonly plugins: string[] = [];
  readonly #added = new Map<string, AnyBlock>();

  /**
   * @param aliases The other names of each of our blocks.
   * @param loaders For each of our blocks, what imports it.
   */
  constructor(
    readonly aliases: Readonly<Record<string, readonly string[]>>,
    private readonly loaders: Readonly<Record<string, () => Promise<AnyBlock>>>,
  ) {}

  get names(): string[] {
    return [...Object.keys(this.aliases), ...this.#added.keys()];
  }

  /** Adds the blocks of a file or an npm package, looked for from `folder`. */
  async addPlugin(name: string, folder = "."): Promise<void> {
    const { loadPlugin } = await import("./plugins.js");
    const { module, blocks } = await loadPlugin(name, folder);
    if (this.plugins.includes(module)) return;
    this.plugins.push(module);
    for (const block of blocks) {
      if (this.nameOf(block.name)) {
        throw new UsageError(`The plug-in ${name} defines ${block.name}, but that name is taken. Rename the block.`);
      }
      this.#added.set(block.name, block);
    }
  }

  /** The block's own name, for a name or an alias. */
  nameOf(name: string): string | undefined {
    return this.names.find((own) => own === name || this.aliases[own]?.includes(name));
  }

  async get(name: string, at?: Location): Promise<AnyBlock> {
    const own = this.nameOf(name);
    if (own) return this.#added.get(own) ?? this.loaders[own]();
    const known = [...this.names, ...Object.values(this.aliases).flat()];
    const listing = '"udcoref blocks" lists them all.';
    if (!UDAPI_NAME.test(name)) throw new UsageError(`There is no block ${name}. ${suggest(name, known, listing)}`, at);
    const remedy = suggest(name, known, "Run it in udapy, and pipe CoNLL-U between the two.");
    throw new UsageError(`${name} is not among the Udapi blocks that udcoref has. ${remedy}`, at);
  }
}
