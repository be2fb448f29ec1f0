/** What speaks for and against a replacement. It reads only the mentions and the words, so it suits any model. */
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import type { Phrase } from "../../lang/phrase.js";
import { plainForm, wordAt } from "../../lang/words.js";
import type { Chain, Reading } from "../chains.js";
import { type Gender, genderOfEntity, genderOfPronoun } from "../naming/gender.js";
import { type Antecedent, areForms, marginOf } from "./antecedents.js";
import type { Voices } from "./voices.js";

/** How far back rivals are looked for, in words and in mentions. */
const WINDOW = { words: 80, mentions: 50 };

/** What holds of a whole entity. */
interface Profile {
  /** Null if its pronouns contradict each other. */
  gender: Gender | null;
  /** That of a given name that stands alone, which may be a surname too. */
  likelyGender: Gender;
  pronouns: Map<Gender, number>;
  names: number;
  /** The share of its names that are no form of the usual one. */
  otherNames: number;
}

function logOdds(probability: number): number {
  const bounded = Math.min(Math.max(probability, 0.001), 0.999);
  return Math.log(bounded / (1 - bounded));
}

export class Evidence {
  readonly #places: Map<Mention, number>;
  readonly #chains: Map<Mention["entity"], Chain>;
  readonly #profiles = new Map<Chain, Profile>();
  /** The number of words before each sentence. */
  readonly #starts = [0];

  constructor(
    private readonly reading: Reading,
    private readonly mentions: Mention[],
    private readonly voices: Voices,
  ) {
    this.#places = new Map(mentions.map((mention, place) => [mention, place]));
    this.#chains = new Map(reading.chains.map((chain) => [chain.entity, chain]));
    for (const [at, { words }] of reading.document.sentences.entries())
      this.#starts.push(this.#starts[at] + words.length);
  }

  profileOf({ entity }: Mention): Profile {
    const chain = this.#chains.get(entity) as Chain;
    const known = this.#profiles.get(chain);
    if (known) return known;
    const { names } = this.reading;
    const phrases = names.namesOf(chain.mentions).flatMap(({ phrases }) => phrases);
    const pronouns = new Map<Gender, number>();
    for (const mention of chain.mentions) {
      const gender = genderOfPronoun(mention, names.lexicon);
      if (gender) pronouns.set(gender, (pronouns.get(gender) ?? 0) + 1);
    }
    const profile = {
      gender: genderOfEntity(chain.mentions, phrases[0] ?? names.phraseOf(chain.mentions[0]), names.lexicon),
      likelyGender: genderOfGivenName(plainForm(phrases[0]?.words[0])),
      pronouns,
      names: phrases.length,
      otherNames: phrases.filter((phrase) => !areForms(phrase, phrases[0])).length / Math.max(phrases.length, 1),
    };
    this.#profiles.set(chain, profile);
    return profile;
  }

  /** The features of putting the antecedent's phrase in the mention's place. */
  of(mention: Mention, antecedent: Antecedent) {
    const { names } = this.reading;
    const { lexicon } = names;
    const { phrase, nearest, weakest, product, leastMargin } = antecedent;
    const anchor = nearest?.mention ?? mention;
    const isCataphor = this.#distance(anchor, mention) < 0;
    const link = isCataphor ? anchor : mention;
    const uses = (mention.nodes.length === 1 && lexicon.usesOf(mention.head)) || [];
    const gender = genderOfPronoun(mention, lexicon);
    const isPersonal = gender === "m" || gender === "f";
    const profile = this.profileOf(mention);
    const isName = phrase?.kind !== "description";
    const gendered = [...profile.pronouns.values()].reduce((sum, count) => sum + count, 0);
    return {
      probability: logOdds(link.probability ?? 1),
      weakest: logOdds(weakest),
      product: logOdds(product),
      margin: logOdds((1 + marginOf(link)) / 2),
      leastMargin: logOdds((1 + leastMargin) / 2),
      reach: logOdds(isCataphor ? product : (mention.reach ?? product)),
      distance: Math.log1p(Math.abs(this.#distance(anchor, mention))),
      isCataphor,
      crossesQuotation: this.voices.of(mention.head) !== this.voices.of(anchor.head),

      isNeuter: gender === "n",
      isPlural: uses.length > 0 && uses.every(({ plural }) => plural),
      isPossessive: uses.length > 0 && uses.every(({ role }) => role === "possessive"),
      otherPronouns: gender ? 1 - (profile.pronouns.get(gender) ?? 0) / gendered : 0,
      isObject: uses.length > 0 && !this.#isSubject(mention) && !lexicon.isPossessive(mention.head),
      suitsGivenName: isPersonal && profile.likelyGender ? (profile.likelyGender === gender ? 1 : -1) : 0,

      isName,
      isCoordination: phrase?.isCoordination ?? false,
      names: isName ? Math.log1p(Math.min(profile.names, 20)) : 0,
      otherNames: profile.otherNames,
      nameIsSubject: this.#isSubject(anchor),
      nameIsGoverned: lexicon.classOf(wordAt(anchor.first, -1)) === "ADP",
      ...this.#rivals(mention, gender, phrase?.isCoordination ? phrase : nearest),
    };
  }

  /** The other entities nearby that the pronoun could stand for. */
  #rivals(mention: Mention, gender: Gender, nearest?: Phrase) {
    const { names } = this.reading;
    const place = this.#places.get(mention) as number;
    const near = this.mentions
      .slice(Math.max(0, place - WINDOW.mentions), place)
      .filter((other) => this.#distance(other, mention) <= WINDOW.words);
    const isRival = (other: Mention) => {
      if (other.entity === mention.entity || other.entity.type !== mention.entity.type) return false;
      // Neither "Ann" nor "Tom" is a rival of "Ann and Tom", nor the other way round.
      if (nearest?.isCoordination && nearest.words.includes(other.head)) return false;
      if (gender && names.phraseOf(other)?.isCoordination) return false;
      const profile = this.profileOf(other);
      return !gender || (profile.gender ?? profile.likelyGender ?? gender) === gender;
    };
    const isNamed = (other: Mention) => names.kindOf(other) === "name";
    const personOf = (other: Mention) =>
      (other.nodes.length === 1 && names.lexicon.usesOf(other.head)?.[0]?.person) || 0;
    const rivals = near.filter((other) => isRival(other) && [0, 3].includes(personOf(other)));
    const count = (some: Mention[]) => Math.log1p(new Set(some.map(({ entity }) => entity)).size);
    const previous = near.findLast(({ entity }) => entity === mention.entity);
    const nearer = rivals.filter((other) => !previous || this.#distance(previous, other) > 0);
    const next = this.mentions
      .slice(place + 1, place + 12)
      .find((other) => other.sentence === mention.sentence && isNamed(other) && this.#isSubject(other));
    const own = near.filter(({ entity }) => entity === mention.entity).flatMap((other) => names.phraseOf(other) ?? []);
    const otherHeads = new Set(
      own.filter((other) => nearest && !areForms(other, nearest)).map(({ head }) => plainForm(head)),
    );
    const following = this.mentions.slice(place + 1, place + 4).find(({ entity }) => entity === mention.entity);
    const thirds = near.filter((other) => personOf(other) === 3);
    const doubt = thirds.reduce((sum, { probability = 1 }) => sum + 1 - probability, 0);
    return {
      namedRivals: count(rivals.filter(isNamed)),
      // Early in a text, there is nobody further back whom the pronoun could mean.
      earlierMentions: Math.log1p(Math.min(place, WINDOW.mentions)),
      // A rival may hide in the entity itself, if the model has joined two.
      otherNouns: Math.log1p(otherHeads.size),
      sharesClause: [
        [previous, mention],
        [mention, following],
      ].some(([a, b]) => a && b && this.#actsOn(a, b)),
      nearerRivals: count(nearer),
      rivalIsSubject: nearer.some((other) => this.#isSubject(other)),
      // "After her return, Hackett wrote" is about Hackett, whoever went before.
      rivalFollows: next !== undefined && isRival(next) && previous?.sentence !== mention.sentence,
      doubtNearby: doubt / (thirds.length + 1),
    };
  }

  /** Whether one mention is the subject and the other the object of one verb, which few of one entity are: "Tom asked him". */
  #actsOn(subject: Mention, object: Mention): boolean {
    const { lexicon } = this.reading.names;
    if (subject.sentence !== object.sentence || !this.#isSubject(subject) || this.#isSubject(object)) return false;
    if (object.nodes.length === 1 && lexicon.isPossessive(object.head)) return false;
    const between = subject.sentence.words
      .slice(subject.last.ord, object.first.ord - 1)
      .map((word) => lexicon.classOf(word));
    return (
      between.filter((tag) => tag === "VERB").length === 1 &&
      between.every((tag) => /^(?:VERB|AUX|ADV|ADP|PART)$/.test(tag))
    );
  }

  #isSubject({ first, last }: Mention): boolean {
    const { lexicon } = this.reading.names;
    return /VERB|AUX/.test(lexicon.classOf(wordAt(last, 1))) && lexicon.classOf(wordAt(first, -1)) !== "ADP";
  }

  /** In words. It is negative if `to` comes first. */
  #distance(from: Mention, to: Mention): number {
    const placeOf = ({ sentence, ord }: Node) => this.#starts[sentence.index] + ord;
    return placeOf(to.head) - placeOf(from.head);
  }
}

export type Features = ReturnType<Evidence["of"]>;
