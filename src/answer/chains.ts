import type { Document } from "../core/document.js";
import { compareMentions, type Entity, type Mention } from "../core/entity.js";
import { type Quotation, quotationsOf } from "../people/quotations.js";
import { Surface } from "../text/surface.js";
import { requireWords } from "../text/words.js";
import { replacementsIn } from "./naming/cast-replacements.js";
import { type Name, Names, spellingKey, type Wording } from "./naming/entity-names.js";

/** An entity as people read it. */
export class Chain {
  /** In the order of the text. */
  readonly mentions: Mention[];
  /** Its proper names in this document, the usual one first. */
  readonly wordings: Wording[];
  /** Its other proper names, the most frequent first. */
  readonly aliases: string[];
  /** Whether its name is one that only other documents use. */
  readonly isNamedElsewhere: boolean;
  /** Whether it speaks under a label in a transcript or a play. */
  readonly hasTurns: boolean;
  /** Whether `name` is a proper name. */
  readonly isNamed: boolean;
  /** What the user wants in place of its pronouns. */
  replacement?: string;
  readonly #names: Names;
  #name?: Name;
  #pronouns?: string[];

  /** @param speaker What the entity's turns call it. The text may know it only as "I" and "you". */
  constructor(
    readonly entity: Entity,
    names: Names,
    speaker?: string,
  ) {
    this.#names = names;
    this.mentions = entity.mentions.toSorted(compareMentions);
    this.wordings = names.namesOf(this.mentions);
    const texts = this.wordings.map(({ text }) => text);
    const shared = entity.identity?.name;
    const usual = shared ?? texts[0] ?? speaker;
    this.isNamedElsewhere = shared !== undefined && spellingKey(shared) !== spellingKey(texts[0] ?? "");
    this.aliases = this.isNamedElsewhere ? texts : texts.slice(1);
    this.hasTurns = speaker !== undefined;
    this.isNamed = Boolean(usual);
    if (usual) this.#name = { kind: "name", text: usual };
  }

  /** Its usual proper name; else a description; else a pronoun. */
  get name(): Name {
    this.#name ??= this.#names.describe(this.mentions);
    return this.#name;
  }

  get label(): string {
    return this.name.text;
  }

  /** The most frequent first. */
  get pronouns(): string[] {
    this.#pronouns ??= this.#names.pronounsOf(this.mentions);
    return this.#pronouns;
  }

  /** For each alias, how sure the model is that it is this entity's. Only predicted entities have these. */
  get aliasProbabilities(): number[] | undefined {
    const [own, ...others] = this.wordings.map(meanProbability);
    const isPredicted = !this.isNamedElsewhere && others.length > 0 && ![own, ...others].some(Number.isNaN);
    // An alias is no surer to go with the usual name than that name is to go with the entity.
    return isPredicted ? others.map((other) => Math.min(own, other)) : undefined;
  }
}

/** What the writers for people and programs show: a text, and its chains in the order of their first mentions. */
export class Reading {
  readonly surface: Surface;
  readonly names: Names;
  readonly chains: Chain[];
  #quotations?: Quotation[];

  /** @param view Whether offsets in Markdown or HTML point into the source, or into the text that a reader sees. */
  constructor(
    readonly document: Document,
    view: "source" | "plain" = "source",
  ) {
    requireWords(document);
    this.surface = new Surface(document, view);
    this.names = new Names(document, this.surface);
    const hasTurns = document.sentences.some((sentence) => sentence.getComment("speaker"));
    const labels = new Map(
      hasTurns ? this.quotations.filter(({ label }) => label).map(({ speaker, label }) => [speaker, label]) : [],
    );
    this.chains = document.entities
      .filter(({ mentions }) => mentions.length > 0)
      .map((entity) => new Chain(entity, this.names, labels.get(entity)))
      .sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]));
    const replacementOf = replacementsIn(document);
    if (replacementOf)
      for (const chain of this.chains) chain.replacement = replacementOf([chain.label, ...chain.aliases]);
  }

  get quotations(): Quotation[] {
    this.#quotations ??= quotationsOf(this.document);
    return this.#quotations;
  }
}

function meanProbability({ phrases }: Wording): number {
  return phrases.reduce((sum, { mention }) => sum + Number(mention.probability), 0) / phrases.length;
}
