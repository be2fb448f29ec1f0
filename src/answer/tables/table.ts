/** Documents as rows of a spreadsheet. */
import type { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import { type Chain, Reading } from "../chains.js";
import { isBeing, isGroup } from "../naming/kinds.js";
import { type OffsetOptions, offsetsIn } from "../offsets.js";
import { Network, TIES, type Tie } from "./network.js";
import { placesOf } from "./places.js";
import type { Row } from "./rows.js";
import { cellsOf, kindOf, rowsOf, type Total, Totals } from "./totals.js";

const COLUMNS = {
  entities:
    "document entity name type kind aliases pronouns mentions quotations sentence paragraph chapter chapter_title chapters alias_probabilities",
  mentions:
    "document entity name type kind text probability speaker sentence paragraph start end chapter chapter_title",
  quotations:
    "document entity speaker type text sentence paragraph start end chapter chapter_title addressee probability",
  pairs: "Source Target Type Weight Kind",
};

export interface TableOptions extends OffsetOptions {
  rows: keyof typeof COLUMNS;
  merge?: boolean;
  ties?: readonly Tie[];
  types?: readonly string[];
  kinds?: readonly string[];
  groups?: boolean;
  min_mentions: number;
  sort: "text" | "mentions";
}

/** A row for a stretch of text, with the entity that it belongs to. */
interface Excerpt {
  chain?: Chain;
  range: readonly [number, number];
  cells: Row;
}

export class Table {
  readonly columns: string[];
  readonly #totals = new Totals();
  readonly #network?: Network;
  /** Whether the rows sum up all documents, and so come at the end. */
  readonly #isMerged: boolean;

  constructor(private readonly options: TableOptions) {
    this.columns = COLUMNS[options.rows].split(" ");
    this.#network = options.rows === "pairs" ? new Network(options.ties ?? TIES) : undefined;
    this.#isMerged = options.rows === "pairs" || (options.rows === "entities" && options.merge === true);
  }

  /** Takes in a document whose entities have ids, and gives the rows that are its own. */
  add(document: Document): Row[] {
    const { rows, sort, types, kinds, groups, min_mentions } = this.options;
    const reading = new Reading(document);
    const placeOf = placesOf(reading);
    const wanted = reading.chains.filter((chain) => this.#wants(chain, reading));
    if (rows === "entities" || rows === "pairs") {
      const totals = this.#isMerged ? this.#totals : new Totals();
      const nodes = totals.add(reading, wanted, placeOf);
      this.#network?.add(reading, nodes, placeOf);
      return this.#isMerged ? [] : rowsOf(this.#listed(totals));
    }
    const takesAll = !types && !kinds && groups !== false && min_mentions <= 1;
    const chosen = new Set<Chain | undefined>(wanted);
    const excerpts =
      rows === "mentions"
        ? mentionsOf(reading, wanted)
        : quotationsOf(reading).filter(({ chain }) => takesAll || chosen.has(chain));
    if (sort === "mentions") excerpts.sort((a, b) => (b.chain?.mentions.length ?? 0) - (a.chain?.mentions.length ?? 0));
    const offsets = offsetsIn(reading.surface.text, this.options);
    return excerpts.map(({ chain, range, cells }) => ({
      ...(chain && cellsOf(chain)),
      ...placeOf(range[0]),
      ...offsets(range),
      text: reading.surface.plain(range),
      ...cells,
    }));
  }

  /** The rows that sum up all documents. */
  finish(): Row[] {
    const totals = this.#listed(this.#totals);
    return this.#network?.rows(totals) ?? rowsOf(totals);
  }

  /** The cells of each row, in the order of the columns. */
  cells(rows: Row[]): Row[string][][] {
    return rows.map((row) => this.columns.map((column) => row[column]));
  }

  /** A network is of named individuals, unless the options say otherwise. */
  #wants(chain: Chain, { names }: Reading): boolean {
    const { entity, mentions } = chain;
    const isNetwork = this.#network !== undefined;
    const { types, kinds = isNetwork ? ["name"] : undefined, groups = !isNetwork, min_mentions } = this.options;
    const hasType = types?.some((type) => type.toLowerCase() === entity.type?.toLowerCase());
    return (
      (mentions.length >= min_mentions || (this.#isMerged && entity.identity !== undefined)) &&
      (hasType ?? (!isNetwork || !entity.type || isBeing(entity))) &&
      (!kinds || kinds.includes(kindOf(chain))) &&
      (groups || !isGroup(chain, names))
    );
  }

  #listed({ all }: Totals): Total[] {
    const totals = all.filter(({ mentions }) => mentions >= this.options.min_mentions);
    return this.options.sort === "mentions" ? totals.sort((a, b) => b.mentions - a.mentions) : totals;
  }
}

const rounded = (probability?: number) => probability && Number(probability.toFixed(4));

function quotationsOf({ chains, quotations, surface }: Reading): Excerpt[] {
  const chainOf = new Map<Entity | undefined, Chain>(chains.map((chain) => [chain.entity, chain]));
  return quotations.map(({ first, last, speaker, addressee, label, probability }) => ({
    chain: chainOf.get(speaker),
    range: surface.ofNodes([first, last]),
    cells: {
      speaker: speaker?.identity?.name ?? label ?? chainOf.get(speaker)?.label,
      addressee: chainOf.get(addressee)?.label,
      probability: speaker && rounded(probability),
    },
  }));
}

function mentionsOf(reading: Reading, chains: Chain[]): Excerpt[] {
  const { surface, names } = reading;
  const quotations = quotationsOf(reading);
  // For each character, the place of the quotation that it stands in. One within a turn follows the turn.
  const around = new Int32Array(surface.text.length + 1).fill(-1);
  for (const [place, { range }] of quotations.entries()) around.fill(place, ...range);
  return chains
    .flatMap((chain) =>
      chain.mentions.map((mention) => {
        const range = surface.ofNodes(mention.nodes);
        const kind = mention.isZero ? "pronoun" : names.kindOf(mention);
        const speaker = quotations[around[range[0]]]?.cells.speaker;
        return { chain, range, cells: { kind, speaker, probability: rounded(mention.probability) } };
      }),
    )
    .sort((a, b) => a.range[0] - b.range[0] || b.range[1] - a.range[1]);
}
