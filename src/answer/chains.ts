import type { Document } from "../core/document.js";
import { compareMentions, type Entity, type Mention } from "../core/entity.js";
import { type Quotation, quotationsOf } from "../people/quotations.js";
import { Surface } from "../text/surface.js";
import { requireWords } from "../text/words.js";
import { replacementsIn } from "./naming/cast-replacements.js";
import { type Name, Names, spellingKey, type Wording } from "./naming/entity-names.js";

/** An entity as people read it. */
export interface Chain {
  entity: Entity;
  /** In the order of the text. */
  mentions: Mention[];
  /** Its usual proper name; else a description; else a pronoun. */
  name: Name;
  /** The name's text. */
  label: string;
  /** Its other proper names, and its pronouns, each with the most frequent first. */
  aliases: string[];
  pronouns: string[];
  /** Whether its name is one that only other documents use. */
  isNamedElsewhere: boolean;
  /** Whether it speaks under a label in a transcript or a play. */
  hasTurns: boolean;
  /** What the user wants in place of its pronouns. */
  replacement?: string;
  /** For each alias, how sure the model is that it is this entity's. Only predicted entities have these. */
  aliasProbabilities?: number[];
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
    const replacementOf = replacementsIn(document);
    this.chains = document.entities
      .filter(({ mentions }) => mentions.length > 0)
      .map((entity) => this.#chain(entity, labels.get(entity)))
      .map((chain) => ({ ...chain, replacement: replacementOf([chain.label, ...chain.aliases]) }))
      .sort((a, b) => compareMentions(a.mentions[0], b.mentions[0]));
  }

  get quotations(): Quotation[] {
    this.#quotations ??= quotationsOf(this.document);
    return this.#quotations;
  }

  /** @param speaker What the entity's turns call it. The text may know it only as "I" and "you". */
  #chain(entity: Entity, speaker?: string): Chain {
    const mentions = entity.mentions.toSorted(compareMentions);
    const wordings = this.names.namesOf(mentions);
    const texts = wordings.map(({ text }) => text);
    const shared = entity.identity?.name;
    const isNamedElsewhere = shared !== undefined && spellingKey(shared) !== spellingKey(texts[0] ?? "");
    const [usual, aliases] = [shared ?? texts[0] ?? speaker, isNamedElsewhere ? texts : texts.slice(1)];
    const name: Name = usual ? { kind: "name", text: usual } : this.names.describe(mentions);
    const [own, ...others] = wordings.map(meanProbability);
    const isPredicted = !isNamedElsewhere && others.length > 0 && ![own, ...others].some(Number.isNaN);
    // An alias is no surer to go with the usual name than that name is to go with the entity.
    const aliasProbabilities = isPredicted ? others.map((other) => Math.min(own, other)) : undefined;
    const pronouns = this.names.pronounsOf(mentions);
    return {
      entity,
      mentions,
      name,
      label: name.text,
      aliases,
      aliasProbabilities,
      pronouns,
      isNamedElsewhere,
      hasTurns: speaker !== undefined,
    };
  }
}

function meanProbability({ phrases }: Wording): number {
  return phrases.reduce((sum, { mention }) => sum + Number(mention.probability), 0) / phrases.length;
}
