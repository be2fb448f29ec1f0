/** What holds of each mention and each entity, whichever pronoun is being weighed. It is worked out once. */
import type { Entity, Mention } from "../../core/entity.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import type { Phrase } from "../../lang/phrase.js";
import { plainForm, wordAt } from "../../lang/words.js";
import type { Chain, Reading } from "../chains.js";
import type { Names } from "../naming/entity-names.js";
import { type Gender, genderOfEntity, genderOfPronoun } from "../naming/gender.js";
import { areForms } from "./antecedents.js";

export interface Sighting {
  mention: Mention;
  entity: Entity;
  /** Its place among the document's mentions, and that of its head among the words. */
  place: number;
  position: number;
  /** The grammatical person of a pronoun, and else 0. */
  person: number;
  phrase?: Phrase;
  isName: boolean;
  isSubject: boolean;
}

export interface Profile {
  /** Null if its pronouns contradict each other. */
  gender: Gender | null;
  /** That of a given name that stands alone, which may be a surname too. */
  likelyGender: Gender;
  pronouns: Map<Gender, number>;
  names: number;
  /** The share of its names that are no form of the usual one. */
  otherNames: number;
}

export class Sightings {
  /** In the order of the text. */
  readonly all: Sighting[];
  readonly #byMention = new Map<Mention, Sighting>();
  readonly #chains = new Map<Entity, Chain>();
  readonly #profiles = new Map<Entity, Profile>();
  readonly #names: Names;

  constructor({ document, names, chains }: Reading) {
    const { lexicon } = names;
    const starts = [0];
    for (const { words, index } of document.sentences) starts.push(starts[index] + words.length);
    this.all = document.mentions.map((mention, place) => {
      const { entity, nodes, head, first, last } = mention;
      const isBeforeVerb = /VERB|AUX/.test(lexicon.classOf(wordAt(last, 1)));
      return {
        mention,
        entity,
        place,
        position: starts[head.sentence.index] + head.ord,
        person: (nodes.length === 1 && lexicon.usesOf(head)?.[0]?.person) || 0,
        phrase: names.phraseOf(mention),
        isName: names.kindOf(mention) === "name",
        isSubject: isBeforeVerb && lexicon.classOf(wordAt(first, -1)) !== "ADP",
      };
    });
    for (const sighting of this.all) this.#byMention.set(sighting.mention, sighting);
    for (const chain of chains) this.#chains.set(chain.entity, chain);
    this.#names = names;
  }

  of(mention: Mention): Sighting {
    return this.#byMention.get(mention) as Sighting;
  }

  chainOf(entity: Entity): Chain {
    return this.#chains.get(entity) as Chain;
  }

  profileOf(entity: Entity): Profile {
    let profile = this.#profiles.get(entity);
    if (!profile) {
      profile = profileOf(this.chainOf(entity), this.#names);
      this.#profiles.set(entity, profile);
    }
    return profile;
  }
}

function profileOf({ mentions, wordings }: Chain, names: Names): Profile {
  const phrases = wordings.flatMap(({ phrases }) => phrases);
  const pronouns = new Map<Gender, number>();
  for (const mention of mentions) {
    const gender = genderOfPronoun(mention, names.lexicon);
    if (gender) pronouns.set(gender, (pronouns.get(gender) ?? 0) + 1);
  }
  return {
    gender: genderOfEntity(mentions, phrases[0] ?? names.phraseOf(mentions[0]), names.lexicon),
    likelyGender: genderOfGivenName(plainForm(phrases[0]?.words[0])),
    pronouns,
    names: phrases.length,
    otherNames: phrases.filter((phrase) => !areForms(phrase, phrases[0])).length / Math.max(phrases.length, 1),
  };
}
