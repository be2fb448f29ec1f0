import { type Character, leaningOf } from "./characters.js";
import { NARRATOR } from "./evidence.js";
import type { Profile } from "./profiles.js";
import { add } from "./scorer.js";

/** Where each mention has been put. */
export interface Placement {
  group: Group;
  probability: number;
  /** Each entity that it might have gone to, with its probability. */
  options: [Group, number][];
}

/** An entity while mentions are being put into it, and what they have shown of it so far. */
export class Group {
  /** The places of its mentions. */
  mentions: number[] = [];
  /** The last of them that has a name, and the last numeral by which people were counted. */
  named?: Profile;
  count?: string;
  readonly isNarrator: boolean;
  /** Whether a character with a name of their own bears it. */
  hasName: boolean;
  /** The character that a nameless entity has turned out to be. */
  #successor?: Group;
  #wordings?: Map<string, number>;
  readonly #leaning: number;
  #tally = { male: 0, female: 0, one: 0, several: 0 };

  constructor(readonly character?: Character) {
    this.isNarrator = character?.forms.some(({ name }) => name === NARRATOR) ?? false;
    this.hasName = (character?.forms.length ?? 0) > Number(this.isNarrator);
    this.#leaning = character ? leaningOf(character.forms) : 0;
  }

  get root(): Group {
    return this.#successor ?? this;
  }

  /** From -1 for a woman to 1 for a man. A character's comes from the whole document, so that no early slip fixes it. */
  get leaning(): number {
    const { male, female } = this.#tally;
    return this.#leaning || (male - female) / (male + female + 0.5);
  }

  /** From -1 for one to 1 for several. */
  get plurality(): number {
    const { one, several } = this.#tally;
    return (several - one) / (several + one + 0.5);
  }

  add(place: number, profile: Profile): void {
    const { name, gender, isPlural, wording, count } = profile;
    this.mentions.push(place);
    if (name) this.named = profile;
    if (wording) this.#addWording(wording, 1);
    if (gender) this.#tally[gender]++;
    if (isPlural !== undefined || gender) this.#tally[isPlural ? "several" : "one"]++;
    if (count && profile.animacy > 0.5) this.count = count;
  }

  becomes(character: Group): void {
    this.#successor = character;
    for (const [wording, count] of this.#wordings ?? []) character.#addWording(wording, count);
  }

  /** How often it has been described as a mention describes its entity. */
  timesWorded(profile: Profile | undefined): number {
    return this.#wordings?.get(profile?.wording as string) ?? 0;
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
