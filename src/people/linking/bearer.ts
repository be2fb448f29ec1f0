/** What is known of a named entity, from one document or from many. It holds names and counts, and no text. */
import type { Language } from "../../lang/definition.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import type { Gender } from "../../lang/pronouns.js";
import { differ, isHusbands, isWhole } from "../person-names.js";
import { add } from "../scorer.js";
import { areAkin, areVariants, fit, isFull, nameFrom, type Spelling, shareTitle } from "./spellings.js";

/** A named entity as one document shows it. */
export interface Sighting {
  /** The usual one first. */
  names: { text: string; mentions: number }[];
  /** `person` for one being, `group` for several, and else a type such as `place`. None if the input has no types. */
  kind?: string;
  gender?: Gender;
  language: Language;
  /** Whether a model made the entity, which may then be only a part of its character. */
  isPredicted?: boolean;
}

export class Bearer {
  kind?: string;
  /** Whether a model gave the first of its entities its kind. */
  readonly isPredicted: boolean;
  mentions = 0;
  /** The spellings that can be relied on, the most frequent first. */
  names: Spelling[] = [];
  /** The one that tells most: a full name, else one with a title, else the most frequent. */
  fullest!: Spelling;
  #titled?: Spelling;
  readonly #spellings = new Map<string, Spelling>();
  /** What each document calls it, and its gender there, by the mentions of those documents. */
  readonly #labels = new Map<string, number>();
  readonly #genders = new Map<Gender, number>();

  /** @param isListed Whether the user's cast gives these names, so that none of them is in doubt. */
  constructor({ names, kind, gender, language, isPredicted = false }: Sighting, isListed = false) {
    this.kind = kind;
    this.isPredicted = isPredicted;
    for (const { text, mentions } of names) {
      const name = nameFrom(text, kind === "person" || isListed, language);
      this.#count({ ...name, key: name.key || text, language, mentions, documents: isListed ? 2 : 1 }, 0);
      this.mentions += mentions;
    }
    this.#labels.set(names[0].text, this.mentions);
    if (gender) this.#genders.set(gender, this.mentions);
    this.#review();
  }

  absorb(other: Bearer): void {
    this.kind ??= other.kind;
    this.mentions += other.mentions;
    for (const spelling of other.#spellings.values()) this.#count(spelling, spelling.documents);
    for (const [label, mentions] of other.#labels) add(this.#labels, label, mentions);
    for (const [gender, mentions] of other.#genders) add(this.#genders, gender, mentions);
    this.#review();
  }

  /** How many mentions spell a name that it is known by. */
  uses({ key }: Spelling): number | undefined {
    return this.names.find((name) => name.key === key)?.mentions;
  }

  /** How many documents have given it a name. The user's cast counts as two. */
  witnessesTo({ key }: Spelling): number {
    return this.names.find((name) => name.key === key)?.documents ?? 0;
  }

  /** What most mentions' documents call it, unless another calls it by a name that includes this one. */
  get label(): string {
    const labels = [...this.#labels].sort((a, b) => b[1] - a[1]).map(([text]) => text);
    const partsOf = (text: string) => nameFrom(text, this.kind === "person", this.fullest.language).parts;
    const usual = partsOf(labels[0]);
    const includes = (parts: string[]) => parts.length > usual.length && usual.every((part) => parts.includes(part));
    return (usual.length < 2 && labels.find((text) => includes(partsOf(text)))) || labels[0];
  }

  /** Whether anything shows the two to be namesakes at most. */
  differsFrom(other: Bearer): boolean {
    if (this.#hasOtherKind(other) || differ(this.#gender, other.#gender) || this.#hasOtherTitle(other)) return true;
    if (this.#hasNameUnfitFor(other) || other.#hasNameUnfitFor(this)) return true;
    const [own, theirs] = [this.fullest, other.fullest];
    const isTelling = (name: Spelling) => isFull(name) || (name.titles.length > 0 && name.parts.length > 0);
    const isKnown = this.uses(theirs) !== undefined || other.uses(own) !== undefined;
    return isTelling(own) && isTelling(theirs) && !isKnown && !this.mayBear(theirs, other);
  }

  /** Whether it may go by a name of another, which no document has given it. Only people are called by a part. */
  mayBear(name: Spelling, other: Bearer): boolean {
    return ((this.kind ?? other.kind) === "person" ? fit : areVariants)(name, this.fullest);
  }

  /** Whether it is known to be neither one person nor several. */
  get isThing(): boolean {
    return this.kind !== undefined && this.kind !== "person" && this.kind !== "group";
  }

  /** Whether its usual name is one plain word, such as a town and its football club may share. */
  get isOneWord(): boolean {
    const [{ parts, variants }] = this.names;
    return parts.length === 1 && !/\p{Lu}/u.test(variants[0] ?? "");
  }

  /** A model takes a country for a place in one text, and for an organisation in the next. The Amazon is still not Amazon. */
  #hasOtherKind(other: Bearer): boolean {
    if (!differ(this.kind, other.kind)) return false;
    if (![this, other].every(({ isThing, isPredicted }) => isThing && isPredicted)) return true;
    return this.isOneWord && other.isOneWord && this.names[0].hasArticle !== other.names[0].hasArticle;
  }

  /** By its title, or else by most of its mentions. */
  get #gender(): Gender | undefined {
    const [male, female] = (["male", "female"] as const).map((gender) => this.#genders.get(gender) ?? 0);
    return this.#titled?.gender ?? (male === female ? undefined : male > female ? "male" : "female");
  }

  /** Where nothing else shows its gender, Ann Hale is not Mr. Hale, nor is John Hale Mrs. John Hale. */
  #hasNameUnfitFor(other: Bearer): boolean {
    const [{ fullest }, titled] = [this, other.#titled];
    if (this.#gender || !titled?.gender || !isWhole(fullest)) return false;
    const isBorne = other.fullest.parts[0] === fullest.parts[0] && !isHusbands(other.fullest);
    return !isBorne && differ(genderOfGivenName(fullest.parts[0]), titled.gender[0]);
  }

  #hasOtherTitle(other: Bearer): boolean {
    const [own, theirs] = [this.#titled, other.#titled];
    if (!own || !theirs) return false;
    if (this.names.some((name) => shareTitle(name, theirs)) || other.names.some((name) => shareTitle(name, own)))
      return false;
    // Ann Lee may be Ms. Lee here and Dr. Lee there, but hardly Miss Lee and Mrs. Lee.
    const haveFullNames = isFull(this.fullest) && isFull(other.fullest);
    return !haveFullNames || Boolean(own.rank && theirs.rank) || (isFull(own) && isFull(theirs));
  }

  #count(spelling: Spelling, documents: number): void {
    const known = this.#spellings.get(spelling.key);
    if (!known) this.#spellings.set(spelling.key, { ...spelling });
    else Object.assign(known, { mentions: known.mentions + spelling.mentions, documents: known.documents + documents });
  }

  /**
   * A model's wrong link gives an entity a stray name, through which it would take in that name's true bearer.
   * So a name that is unlike the others counts only once a second document has confirmed it.
   */
  #review(): void {
    const all = [...this.#spellings.values()].sort((a, b) => b.mentions - a.mentions);
    const usual = all.find(({ parts }) => parts.length > 0) ?? all[0];
    const akin = all.filter((name) => name === usual || (name.parts.length > 0 && areAkin(name, usual)));
    const full = akin.filter(isFull);
    // The First Bank of Ohio is also "the First Bank", and so is that of Utah.
    if (this.kind !== "person") full.sort((a, b) => b.parts.length - a.parts.length);
    this.fullest = full[0] ?? akin.find(({ titles }) => titles.length > 0) ?? usual;
    const isOwn = (name: Spelling) => name === usual || name === this.fullest || areAkin(name, this.fullest);
    this.names = all.filter((name) => name.documents > 1 || isOwn(name));
    // President Reed is Mr. Reed too.
    const isTitled = ({ titles, language }: Spelling) => titles.some((title) => !language.names.offices.has(title));
    this.#titled = this.names.find((name) => isTitled(name) && isOwn(name));
  }
}
