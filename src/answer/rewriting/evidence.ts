/** What speaks for and against a replacement. It reads only the mentions and the words, so it suits any model. */
import type { Mention } from "../../core/entity.js";
import { sum } from "../../core/sum.js";
import type { Phrase } from "../../lang/phrase.js";
import { plainForm, wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import { type Gender, genderOfPronoun } from "../naming/gender.js";
import { type Antecedent, areForms, marginOf } from "./antecedents.js";
import type { Sighting, Sightings } from "./sightings.js";
import type { Voices } from "./voices.js";

/** How far back rivals are looked for, in words and in mentions. */
const WINDOW = { words: 80, mentions: 50 };

function logOdds(probability: number): number {
  const bounded = Math.min(Math.max(probability, 0.001), 0.999);
  return Math.log(bounded / (1 - bounded));
}

export class Evidence {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly sightings: Sightings,
    private readonly voices: Voices,
  ) {}

  /** The features of putting a phrase of the antecedent in the mention's place. */
  of(mention: Mention, { nearest, weakest, product, leastMargin }: Antecedent, phrase: Phrase | undefined) {
    const { lexicon, sightings } = this;
    const anchor = nearest?.mention ?? mention;
    const own = sightings.of(mention);
    const distance = own.position - sightings.of(anchor).position;
    const isCataphor = distance < 0;
    const link = isCataphor ? anchor : mention;
    const uses = (mention.nodes.length === 1 && lexicon.usesOf(mention.head)) || [];
    const gender = genderOfPronoun(mention, lexicon);
    const isPersonal = gender === "m" || gender === "f";
    const profile = sightings.profileOf(mention.entity);
    const isName = phrase?.kind !== "description";
    const gendered = sum(profile.pronouns.values(), Number);
    return {
      probability: logOdds(link.probability ?? 1),
      weakest: logOdds(weakest),
      product: logOdds(product),
      margin: logOdds((1 + marginOf(link)) / 2),
      leastMargin: logOdds((1 + leastMargin) / 2),
      reach: logOdds(isCataphor ? product : (mention.reach ?? product)),
      distance: Math.log1p(Math.abs(distance)),
      isCataphor,
      crossesQuotation: !this.voices.areTogether(mention.head, anchor.head),

      isNeuter: gender === "n",
      isPlural: uses.length > 0 && uses.every(({ plural }) => plural),
      isPossessive: uses.length > 0 && uses.every(({ role }) => role === "possessive"),
      otherPronouns: gender ? 1 - (profile.pronouns.get(gender) ?? 0) / gendered : 0,
      isObject: uses.length > 0 && !own.isSubject && !lexicon.isPossessive(mention.head),
      suitsGivenName: isPersonal && profile.likelyGender ? (profile.likelyGender === gender ? 1 : -1) : 0,

      isName,
      isCoordination: phrase?.isCoordination ?? false,
      names: isName ? Math.log1p(Math.min(profile.names, 20)) : 0,
      otherNames: profile.otherNames,
      nameIsSubject: sightings.of(anchor).isSubject,
      nameIsGoverned: lexicon.classOf(wordAt(anchor.first, -1)) === "ADP",
      ...this.#rivals(own, gender, phrase?.isCoordination ? phrase : nearest),
    };
  }

  /** The other entities nearby that the pronoun could stand for. */
  #rivals(own: Sighting, gender: Gender, nearest?: Phrase) {
    const { sightings } = this;
    const { entity, place, position, mention } = own;
    const near = sightings.all
      .slice(Math.max(0, place - WINDOW.mentions), place)
      .filter((other) => position - other.position <= WINDOW.words);
    const isRival = (other: Sighting) => {
      if (other.entity === entity || other.entity.type !== entity.type) return false;
      // Neither "Ann" nor "Tom" is a rival of "Ann and Tom", nor the other way round.
      if (nearest?.isCoordination && nearest.words.includes(other.mention.head)) return false;
      if (!gender) return true;
      const profile = sightings.profileOf(other.entity);
      return !other.phrase?.isCoordination && (profile.gender ?? profile.likelyGender ?? gender) === gender;
    };
    const rivals = near.filter((other) => (other.person === 0 || other.person === 3) && isRival(other));
    const count = (some: Sighting[]) => Math.log1p(new Set(some.map(({ entity }) => entity)).size);
    const alike = near.filter((other) => other.entity === entity);
    const previous = alike.at(-1);
    const nearer = rivals.filter((other) => !previous || other.position > previous.position);
    const next = sightings.all
      .slice(place + 1, place + 12)
      .find((other) => other.isName && other.isSubject && other.mention.sentence === mention.sentence);
    const unlike = alike.filter(({ phrase }) => phrase && nearest && phrase !== nearest && !areForms(phrase, nearest));
    const otherHeads = new Set(unlike.map(({ phrase }) => plainForm(phrase?.head)));
    const following = sightings.all.slice(place + 1, place + 4).find((other) => other.entity === entity);
    const thirds = near.filter(({ person }) => person === 3);
    const doubt = sum(thirds, ({ mention }) => 1 - (mention.probability ?? 1));
    return {
      namedRivals: count(rivals.filter(({ isName }) => isName)),
      // Early in a text, there is nobody further back whom the pronoun could mean.
      earlierMentions: Math.log1p(Math.min(place, WINDOW.mentions)),
      // A rival may hide in the entity itself, if the model has joined two.
      otherNouns: Math.log1p(otherHeads.size),
      sharesClause: this.#actsOn(previous, own) || this.#actsOn(own, following),
      nearerRivals: count(nearer),
      rivalIsSubject: nearer.some(({ isSubject }) => isSubject),
      // "After her return, Hackett wrote" is about Hackett, whoever went before.
      rivalFollows: next !== undefined && isRival(next) && previous?.mention.sentence !== mention.sentence,
      doubtNearby: doubt / (thirds.length + 1),
    };
  }

  /** Whether one mention is the subject and the other the object of one verb, which few of one entity are: "Tom asked him". */
  #actsOn(first?: Sighting, second?: Sighting): boolean {
    if (!first?.isSubject || !second || second.isSubject) return false;
    const { lexicon } = this;
    const [subject, object] = [first.mention, second.mention];
    if (subject.sentence !== object.sentence) return false;
    if (object.nodes.length === 1 && lexicon.isPossessive(object.head)) return false;
    const between = subject.sentence.words
      .slice(subject.last.ord, object.first.ord - 1)
      .map((word) => lexicon.classOf(word));
    return (
      between.filter((tag) => tag === "VERB").length === 1 &&
      between.every((tag) => /^(?:VERB|AUX|ADV|ADP|PART)$/.test(tag))
    );
  }
}

export type Features = ReturnType<Evidence["of"]>;
