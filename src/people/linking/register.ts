/** The named entities of all documents so far. docs/tables.md describes how they are told apart. */
import type { Identity } from "../../core/entity.js";
import { sum } from "../../core/sum.js";
import type { Language } from "../../lang/definition.js";
import { spellingOf } from "../cast.js";
import { differ } from "../person-names.js";
import { Bearer, type Sighting } from "./bearer.js";
import { isFull, type Spelling } from "./spellings.js";

/** A name, or a part of one, that so many bear tells none of them. The bound keeps each look-up short. */
const CROWD = 200;

/** One document's entity, on its way into the register. */
interface Arrival {
  bearer: Bearer;
  /** The name that its document uses most. */
  usual: Spelling;
  /** The member of the user's cast that it is. */
  listed?: Bearer;
  /** The entities of its document that have been placed, by their bearers. */
  taken: Map<Bearer, Arrival>;
  home?: Bearer;
}

export class Register {
  readonly #byName = new Map<string, Set<Bearer>>();
  readonly #byPart = new Map<string, Set<Bearer>>();
  readonly #byVariant = new Map<string, Set<Bearer>>();
  /** The members of the user's cast by each of their spellings, and what the cast calls each. */
  readonly #listed = new Map<string, Bearer>();
  readonly #givenNames = new Map<Bearer, string>();
  readonly #identities = new Map<Bearer, Identity>();

  /** @param threshold The share of a name's uses that one of its several bearers must have, to be meant by it. */
  constructor(private readonly threshold: number) {}

  /** Takes in the user's cast, each member as the list of its names. */
  enrol(cast: string[][], language: Language): void {
    for (const texts of cast.map((names) => names.filter(spellingOf))) {
      if (texts.every((text) => this.#listed.has(spellingOf(text)))) continue;
      const member = new Bearer({ names: texts.map((text) => ({ text, mentions: 0 })), language }, true);
      for (const text of texts) this.#listed.set(spellingOf(text), member);
      this.#givenNames.set(member, texts[0]);
      this.#index(member);
    }
  }

  /**
   * Says who each entity of some documents is. One that may be any of several gets no identity. Two of one document
   * get the same only if a model has split it there: see `areParts`.
   */
  identify(documents: Sighting[][]): (Identity | undefined)[][] {
    const arrivals = documents.map((sightings) => {
      const taken = new Map<Bearer, Arrival>();
      return sightings.map((sighting): Arrival => {
        const listed = sighting.names.map(({ text }) => this.#listed.get(spellingOf(text))).find(Boolean);
        const bearer = new Bearer(sighting);
        return { bearer, usual: bearer.names[0], listed, taken };
      });
    });
    // The surest go first, so that all the Bakers are known by the time that a bare "Baker" is looked up.
    const sureness = ({ listed, bearer: { fullest } }: Arrival) =>
      listed ? 3 : isFull(fullest) ? 2 : Math.min(fullest.titles.length, fullest.parts.length);
    const queue = arrivals.flat().sort((a, b) => sureness(b) - sureness(a) || b.bearer.mentions - a.bearer.mentions);
    // A second entity of one person waits for all others, which may yet show that the two are one.
    const isSecond = ({ bearer, taken }: Arrival) => !bearer.isThing && taken.has(this.#likeliest(bearer) as Bearer);
    const seconds: Arrival[] = [];
    for (const arrival of queue) {
      if (arrival.bearer.isPredicted && !arrival.listed && isSecond(arrival)) seconds.push(arrival);
      else this.#place(arrival);
    }
    for (const arrival of seconds) this.#place(arrival);
    return arrivals.map((list) => list.map(({ home }) => home && this.#identityOf(home)));
  }

  #place(arrival: Arrival): void {
    const { bearer, listed, taken } = arrival;
    const likeliest = listed ?? this.#likeliest(bearer);
    const first = likeliest && taken.get(likeliest);
    const home = listed ?? (likeliest && (!first || areParts(first, arrival)) ? likeliest : this.#gatherer(bearer));
    if (!home || (taken.has(home) && !areParts(taken.get(home) as Arrival, arrival))) return;
    if (home !== bearer) home.absorb(bearer);
    this.#index(home);
    if (!taken.has(home)) taken.set(home, arrival);
    arrival.home = home;
  }

  /** The known bearer that an entity is. */
  #likeliest(bearer: Bearer): Bearer | undefined {
    for (const name of new Set([bearer.fullest, ...bearer.names])) {
      const rivals = this.#bearersOf(name, bearer) ?? [];
      // By the rule of succession, one who has never gone by the name counts as having done so once.
      // One document's uses may all come from one wrong link, so each further document makes them count more.
      const weightOf = (rival: Bearer) => (rival.uses(name) ?? 0) * rival.witnessesTo(name) + 1;
      const [likeliest] = rivals.toSorted((a, b) => weightOf(b) - weightOf(a));
      if (!likeliest) continue;
      // One who shows no difference is more likely a piece of the same person, which some document has split off.
      const others = rivals.filter((rival) => rival !== likeliest && rival.differsFrom(likeliest));
      if (weightOf(likeliest) >= this.threshold * sum([likeliest, ...others], weightOf)) return likeliest;
    }
    return undefined;
  }

  /** The Bakers who cannot be placed gather under that name. Were each somebody new, the register would grow with the text. */
  #gatherer(bearer: Bearer): Bearer | undefined {
    const namesakes = this.#bearersOf(bearer.fullest, bearer);
    const gathers = ({ fullest, kind }: Bearer) => fullest.key === bearer.fullest.key && !differ(kind, bearer.kind);
    return namesakes && (namesakes.find(gathers) ?? bearer);
  }

  /** Those whom an entity's name may mean, unless they are too many to tell. */
  #bearersOf(name: Spelling, bearer: Bearer): Bearer[] | undefined {
    const exact = this.#byName.get(name.key) ?? new Set();
    // Among many names, a few initials fit some by chance. Each further letter makes that about 16 times rarer.
    const variants = name.variants.filter(({ length }) => this.#byName.size <= CROWD * 16 ** (length - 2));
    const sharing = [
      ...name.parts.flatMap((part) => this.#byPart.get(part) ?? []),
      ...variants.flatMap((variant) => this.#byVariant.get(variant) ?? []),
    ];
    const isCrowded = (bearers: Set<Bearer>) => bearers.size > CROWD;
    if (isCrowded(exact) || (bearer.kind === "person" && !isFull(name) && sharing.some(isCrowded))) return undefined;
    const known = [...exact].filter((other) => other.uses(name) !== undefined && !other.differsFrom(bearer));
    // Tom Baker is the Tom Baker that we know, whoever else is called Tom.
    if (known.length > 0 && isFull(name)) return known;
    const others = sharing.flatMap((bearers) => (isCrowded(bearers) ? [] : [...bearers]));
    const fitting = others.filter((other) => other.mayBear(name, bearer) && !other.differsFrom(bearer));
    const all = [...new Set([...known, ...fitting])];
    // Once a document has told a town from its football club, their kinds say which is meant.
    const alike = all.filter(({ kind }) => !differ(kind, bearer.kind));
    return alike.length > 0 ? alike : all;
  }

  #index(bearer: Bearer): void {
    const file = (index: Map<string, Set<Bearer>>, key: string) =>
      index.set(key, (index.get(key) ?? new Set()).add(bearer));
    for (const { key } of bearer.names) file(this.#byName, key);
    if ((bearer.kind ?? "person") === "person") for (const part of bearer.fullest.parts) file(this.#byPart, part);
    for (const variant of bearer.fullest.variants) file(this.#byVariant, variant);
  }

  /** Its id and its name stay what they were when a document first left with them. */
  #identityOf(bearer: Bearer): Identity {
    const identity = this.#identities.get(bearer) ?? {
      id: `n${this.#identities.size + 1}`,
      name: this.#givenNames.get(bearer) ?? bearer.label,
    };
    this.#identities.set(bearer, identity);
    return identity;
  }
}

/** Whether two predicted entities of one document, of which the first has been placed, are one thing, or one person under two known names. */
function areParts(first: Arrival, second: Arrival): boolean {
  if (!first.bearer.isPredicted || !second.bearer.isPredicted) return false;
  if (second.bearer.isThing) return first.bearer.kind === second.bearer.kind || !second.bearer.isOneWord;
  const [own, other] = [first.usual, second.usual];
  const home = first.home as Bearer;
  const isSplit = home.kind === "person" && own.key !== other.key;
  // The name that the person mostly goes by needs no second witness.
  return isSplit && home.witnessesTo(own) > 1 && (home.witnessesTo(other) > 1 || home.names[0].key === other.key);
}
