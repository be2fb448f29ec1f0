import { firstIndex } from "../model/common/items.js";
import type { Stretch } from "../text/dialogue/words.js";
import { type Character, NARRATOR } from "./evidence.js";
import { balance, givenSignOf, leaningOf } from "./gender.js";
import type { Profile } from "./profiles.js";
import { add, type Clues } from "./scorer.js";

/** In words, the longest absence that is told from a longer one. */
const FORGOTTEN = 5000;

const STANDINGS = { voice: { voice: true }, pronoun: { pronoun: true }, described: { described: true } };

const lengthOfAbsence = (words: number) => Math.log1p(Math.min(Math.max(words, 0), FORGOTTEN) / 200);

/** Where each mention has been put. */
export interface Placement {
  group: Group;
  probability: number;
  /** Each entity that it might have gone to. */
  options: Option[];
}

export interface Option {
  group: Group;
  share: number;
}

/** A placement that leaves no other entity in question. */
export function settledOn(group: Group, probability = 1): Placement {
  return { group, probability, options: [{ group, share: 1 }] };
}

/** An entity while mentions are being put into it, and what they have shown of it so far. */
export class Group {
  /** The places of its mentions. */
  mentions: number[] = [];
  /** The last of them that has a name, the last that lists people, and the last numeral by which they were counted. */
  named?: Profile;
  several?: Profile;
  count?: string;
  isCompany = false;
  readonly isNarrator: boolean;
  /** Whether a character with a name of their own bears it. */
  hasName: boolean;
  /** What its given name says of its gender, as a sign. Pronouns that the network has linked wrongly cannot spoil that. */
  readonly givenSign: number;
  /** The named entity that a nameless one has turned out to be. */
  #successor?: Group;
  #wordings?: Map<string, number>;
  readonly #leaning: number;
  /** All that is known of an entity without a name may be that somebody says "I", or that the narration says "she". */
  standing: keyof typeof STANDINGS = "voice";
  /** The probability that it is a person or an animal, by its last mention that is no pronoun. */
  animacy = 1;
  /** How many of its mentions are of a man, of a woman, of one and of several. */
  #male = 0;
  #female = 0;
  #singular = 0;
  #plural = 0;

  /** `namings` are the words, in order, at which the narration names its character or somebody calls them. */
  constructor(
    readonly character?: Character,
    private readonly namings: number[] = [],
  ) {
    this.isNarrator = character?.forms.some(({ name }) => name === NARRATOR) ?? false;
    this.hasName = (character?.forms.length ?? 0) > Number(this.isNarrator);
    this.givenSign = character ? givenSignOf(character.forms) : 0;
    this.#leaning = character ? leaningOf(character.forms) : 0;
  }

  get root(): Group {
    return this.#successor?.root ?? this;
  }

  /** From -1 for a woman to 1 for a man. A character's comes from the whole document, so that no early slip fixes it. */
  get leaning(): number {
    return this.#leaning || balance(this.#male, this.#female);
  }

  /** From -1 for one to 1 for several. */
  get plurality(): number {
    return balance(this.#plural, this.#singular);
  }

  add(place: number, profile: Profile): void {
    const { name, gender, isPlural, wording, count } = profile;
    this.mentions.push(place);
    if (name) this.named = profile;
    this.isCompany ||= profile.isCompany;
    if (profile.isSeveral && !profile.person && (wording || !this.several)) this.several = profile;
    if (!profile.person) [this.standing, this.animacy] = ["described", this.character ? 1 : profile.animacy];
    else if (gender && this.standing === "voice") this.standing = "pronoun";
    if (wording) this.#addWording(wording, 1);
    if (gender === "male") this.#male++;
    if (gender === "female") this.#female++;
    if (isPlural) this.#plural++;
    else if (isPlural !== undefined || gender) this.#singular++;
    if (count && profile.animacy > 0.5) this.count = count;
  }

  becomes(named: Group): void {
    this.#successor = named;
    for (const [wording, count] of this.#wordings ?? []) named.#addWording(wording, count);
  }

  /** One wrong link can hand a scene's pronouns to somebody who has long left it. The names show who is there. */
  absenceAt({ start, end }: Stretch): Clues | undefined {
    if (!this.hasName || this.isNarrator) return this.character ? undefined : STANDINGS[this.standing];
    const { namings } = this;
    const next = firstIndex(namings.length, (at) => namings[at] >= start);
    const since = lengthOfAbsence(next > 0 ? start - namings[next - 1] : FORGOTTEN);
    const until = lengthOfAbsence(next < namings.length ? namings[next] - end : FORGOTTEN);
    return { sinceNamed: since, untilNamed: until, unnamedFor: Math.min(since, until) };
  }

  get isWorded(): boolean {
    return this.#wordings !== undefined;
  }

  /** How often it has been described as a mention describes its entity. */
  timesWorded(profile: Profile | undefined): number {
    return (profile?.wording !== undefined && this.#wordings?.get(profile.wording)) || 0;
  }

  /** Whether a mention is one of its titles, written out or not: "the doctor" for Dr. Hall. */
  isTitled(profile: Profile | undefined): boolean {
    const word = profile?.wording ?? (profile?.name?.parts.length === 0 ? profile.name.titles[0] : undefined);
    if (word === undefined || !this.character) return false;
    const isSame = (title: string) => word.startsWith(title) || title === `${word[0]}${word.at(-1)}`;
    return this.character.forms.some(({ name }) => name.titles.some(isSame));
  }

  #addWording(wording: string, count: number): void {
    this.#wordings ??= new Map();
    add(this.#wordings, wording, count);
  }

  /** Before another pass over the text. */
  rewind(): void {
    this.mentions = [];
    this.named = undefined;
  }
}
