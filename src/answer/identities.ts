/** Gives the named entities of many documents their shared ids and names. */
import type { Document } from "../core/document.js";
import type { Entity, Identity } from "../core/entity.js";
import { identify } from "../core/identity.js";
import { languageOf, rulesOf } from "../lang/languages.js";
import { nameWordsOf } from "../lang/names.js";
import { spellingOf } from "../people/cast.js";
import type { Sighting } from "../people/linking/bearer.js";
import { Register } from "../people/linking/register.js";
import { type Chain, Reading } from "./chains.js";
import { genderOfEntity } from "./naming/gender.js";
import { isBeing, isGroup } from "./naming/kinds.js";

/** The Monday of one document is not that of another. */
const PASSING = /^(?:time|date|number|quantity)$/i;
const GENDERS = { m: "male", f: "female", n: undefined } as const;

/** Holds documents back until it has enough of them to decide on together. */
export class DocumentLinker {
  readonly #register: Register;
  #held: Document[] = [];
  #words = 0;

  constructor(private readonly options: { threshold: number; batch_words: number }) {
    this.#register = new Register(options.threshold);
  }

  /** Gives back the documents that are done, in order. */
  take(document: Document): Document[] {
    this.#held.push(document);
    this.#words += Math.max(document.wordCount, 1);
    return this.#words >= this.options.batch_words ? this.release() : [];
  }

  release(): Document[] {
    const documents = this.#held;
    [this.#held, this.#words] = [[], 0];
    const sightings = documents.map((document) => {
      const cast = document.cast?.map(({ names }) => names) ?? [];
      if (cast.length > 0) this.#register.enrol(cast, rulesOf(languageOf(document)));
      for (const entity of document.entities) if (entity.identity) identify(entity, undefined);
      return sightingsIn(new Reading(document));
    });
    const identities = this.#register.identify(sightings.map((found) => [...found.values()]));
    for (const [at, found] of sightings.entries()) assign(documents[at], [...found.keys()], identities[at]);
    return documents;
  }
}

/** Entities with one identity become one entity, unless their mentions overlap. Then only the first gets it. */
function assign(document: Document, entities: Entity[], identities: (Identity | undefined)[]): void {
  const holders = new Map<Identity, Entity>();
  for (const [at, entity] of entities.entries()) {
    const identity = identities[at];
    const holder = identity && holders.get(identity);
    if (!holder) {
      if (identity) holders.set(identity, entity);
    } else if (!overlap(holder, entity)) {
      for (const mention of entity.mentions.splice(0)) holder.mentions.push(Object.assign(mention, { entity: holder }));
      document.sortEntities();
    }
  }
  for (const [identity, entity] of holders) identify(entity, identity);
}

function overlap(one: Entity, other: Entity): boolean {
  const words = new Set(one.mentions.flatMap(({ nodes }) => nodes));
  return other.mentions.some(({ nodes }) => nodes.some((node) => words.has(node)));
}

function sightingsIn({ chains, names, document }: Reading): Map<Entity, Sighting> {
  const { language } = names.lexicon;
  // Every transcript has a Speaker 2, and an interviewer.
  const isRole = (text: string) =>
    language.dialogue.roles.has(text.toLowerCase().replace(/[\s_]*(?:\d+|\b\p{L})$/u, ""));
  // Nor is "the Ohio Democrat" of one report that of another.
  const describes = (text: string) => {
    const words = text.toLowerCase().split(" ");
    return (
      nameWordsOf(language).articles.has(words[0]) &&
      language.names.roles.has(words.at(-1) as string) &&
      !listed.has(spellingOf(text))
    );
  };
  // A model may take a name of the cast, such as Skipper, for a noun.
  const listed = new Set(document.cast?.flatMap(({ names }) => names.map(spellingOf)));
  const sight = (chain: Chain): [Entity, Sighting][] => {
    const { entity, mentions, wordings, label } = chain;
    const isNamed = chain.isNamed && !PASSING.test(entity.type ?? "");
    if (!isNamed && !listed.has(spellingOf(label))) return [];
    const spelled = wordings.map(({ text, phrases }) => ({ text, mentions: phrases.length }));
    const own = (spelled.length > 0 ? spelled : [{ text: label, mentions: 1 }]).filter(
      ({ text }) => text.length > 1 && !(chain.hasTurns && isRole(text)) && !(isBeing(entity) && describes(text)),
    );
    if (own.length === 0) return [];
    const mayBeBeing = isBeing(entity) || !entity.type;
    const letter = mayBeBeing ? genderOfEntity(mentions, wordings[0]?.phrases[0], names.lexicon) : undefined;
    const gender = letter ? GENDERS[letter] : undefined;
    const isPerson = isBeing(entity) || gender !== undefined;
    const kind = isPerson ? (isGroup(chain, names) ? "group" : "person") : entity.type?.toLowerCase();
    const isPredicted = mentions.every(({ probability }) => probability !== undefined);
    // A name that was cut from a text would keep all of that text in memory, and a copy does not.
    return [[entity, { names: structuredClone(own), kind, gender, language, isPredicted }]];
  };
  return new Map(chains.flatMap(sight));
}
