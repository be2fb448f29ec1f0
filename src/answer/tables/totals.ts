/** Counts for each entity, over one document or over all that share it. */
import type { Entity } from "../../core/entity.js";
import { add } from "../../people/scorer.js";
import type { Chain, Reading } from "../chains.js";
import { spellingKey } from "../naming/entity-names.js";
import type { Place } from "./places.js";
import type { Row } from "./rows.js";

/** What is known of an entity. It holds nothing of a document, which may then leave memory. */
export class Total {
  mentions = 0;
  quotations = 0;
  documents = 0;
  #chapters = 0;
  readonly #aliases = new Map<string, { text: string; documents: number; judged: number; probabilities: number }>();
  readonly #confirmed = new Map<string, string>();
  /** By the mentions of the documents in which each is used, the more the higher it ranks there. */
  readonly #pronouns = new Map<string, number>();

  /** @param first The entity, and the place of its first mention. */
  constructor(readonly first: Row & { entity: string; name: string }) {}

  add({ mentions, aliases, aliasProbabilities, pronouns }: Chain, places: Place[]): void {
    this.mentions += mentions.length;
    this.documents++;
    this.#chapters += new Set(places.flatMap(({ chapter }) => chapter ?? [])).size || 1;
    for (const [at, text] of structuredClone(aliases).entries()) {
      const alias = this.#aliases.get(spellingKey(text)) ?? { text, documents: 0, judged: 0, probabilities: 0 };
      this.#aliases.set(spellingKey(text), alias);
      alias.documents++;
      alias.judged += aliasProbabilities ? 1 : 0;
      alias.probabilities += aliasProbabilities?.[at] ?? 0;
    }
    for (const [at, pronoun] of pronouns.entries()) add(this.#pronouns, pronoun, mentions.length / (at + 1));
  }

  /** The user's aliases are certain, and stay in the table even where no mention counts as one of them. */
  confirm(aliases: string[]): void {
    for (const text of aliases) this.#confirmed.set(spellingKey(text), text);
  }

  /** @param names For each row's name, the most documents in which a row of that name occurs. */
  row(names: Map<string, number>): Row {
    // A name that one chapter has given to the wrong person would join the two when the table comes back as a cast.
    const found = [...this.#aliases.values()]
      .filter(({ text }) => !this.#confirmed.has(spellingKey(text)))
      .filter(({ text, documents }) => documents >= (names.get(spellingKey(text)) ?? 0))
      .sort((a, b) => b.documents - a.documents);
    const aliases = [
      ...Array.from(this.#confirmed.values(), (text) => ({ text, judged: 1, probabilities: 1 })),
      ...found,
    ];
    const probabilities = aliases.map(({ judged, probabilities }) =>
      judged ? (probabilities / judged).toFixed(2) : "?",
    );
    return {
      ...this.first,
      aliases: aliases.map(({ text }) => text).join("; "),
      alias_probabilities: aliases.some(({ judged }) => judged) ? probabilities.join("; ") : undefined,
      pronouns: [...this.#pronouns]
        .sort((a, b) => b[1] - a[1])
        .map(([pronoun]) => pronoun)
        .join("; "),
      mentions: this.mentions,
      quotations: this.quotations,
      chapters: this.#chapters,
    };
  }
}

export class Totals {
  /** In the order of their first mentions. */
  readonly all: Total[] = [];
  readonly #shared = new Map<string, Total>();

  /** Counts some of a document's chains, and gives the total that each of their entities has gone into. */
  add(reading: Reading, chains: Chain[], placeOf: (offset: number) => Place): Map<Entity | undefined, Total> {
    const totals = new Map<Entity | undefined, Total>();
    for (const chain of chains) {
      const { entity } = chain;
      const places = chain.mentions.map(({ nodes }) => placeOf(reading.surface.ofNodes(nodes)[0]));
      let total = entity.identity && this.#shared.get(entity.identity.id);
      if (!total) {
        total = new Total(structuredClone({ ...cellsOf(chain), kind: kindOf(chain), ...places[0] }));
        this.all.push(total);
        const member = reading.document.cast?.find(({ names }) => names[0] === entity.identity?.name);
        total.confirm(member?.names.slice(1) ?? []);
        if (entity.identity) this.#shared.set(entity.identity.id, total);
      }
      total.add(chain, places);
      totals.set(entity, total);
    }
    for (const { speaker } of reading.quotations) {
      const total = totals.get(speaker);
      if (total) total.quotations++;
    }
    return totals;
  }
}

export function rowsOf(totals: Total[]): Row[] {
  const byDocuments = totals.toSorted((a, b) => a.documents - b.documents);
  const names = new Map(byDocuments.map(({ first, documents }) => [spellingKey(first.name), documents]));
  return totals.map((total) => total.row(names));
}

export function cellsOf({ entity, label }: Chain): { entity: string; name: string; type?: string } {
  return { entity: entity.answerId, name: label, type: entity.type };
}

/** The kind of mention that gives an entity its name. A zero is a pronoun. */
export function kindOf({ name: { kind } }: Chain): string {
  return kind === "zero" ? "pronoun" : kind;
}
