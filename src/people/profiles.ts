/** What the words of each mention say about its entity. */
import { genderOfNoun, isAnd, isFormOfAddress, titleOf } from "../lang/names.js";
import type { Gender, Person } from "../lang/pronouns.js";
import { argmax } from "../model/common/numbers.js";
import type { Draft } from "../model/common/prediction.js";
import { type Antecedent, type Resolved, resolved, type Span } from "../model/common/spans.js";
import type { Reference } from "../text/dialogue/tags.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import { hasCompanyForm, homeAfter, isOffice, nameAround } from "./name-runs.js";
import { type Name, parseName, qualified } from "./person-names.js";

export class Profile implements Reference {
  start: number;
  end: number;
  isZero = false;
  isIt = false;
  /** Whether its name ends in a form such as "Ltd". */
  isCompany = false;
  isAnimate = true;
  run?: Stretch;
  /** The network's, by their places among the profiles. */
  antecedents: Iterable<Antecedent> = [];
  /** Of a pronoun. */
  person?: Person;
  name?: Name;
  gender?: Gender;
  isPlural?: boolean;
  /** Whether it surely stands for several, as "they both" does. */
  isSeveral?: boolean;
  /** What it has in common with mentions that are worded alike: its head, or the names in "Meg and Jo". */
  wording?: string;
  /** The numeral of "the two boys". */
  count?: string;
  /** Of a "they", the two that the network did not see as one mention. */
  pair?: Profile;
  /** The mention that has taken this one in, and gets its links. */
  heir?: Profile;
  /** The probability that it is a person or an animal. */
  animacy = 1;
  /** Its likeliest type. */
  type?: string;

  constructor(public span: Resolved) {
    this.start = span.start;
    this.end = span.end;
  }

  /** For somebody's mention that the network has missed. */
  static missed({ start, end }: Stretch, head = start): Profile {
    return new Profile(resolved({ start, end, head }, {}));
  }

  /** Gives it other edges, and a head between them. */
  moveTo(start: number, end: number, firstHead = start): void {
    const head = Math.min(Math.max(this.span.head, firstHead), end);
    this.span = Object.assign(resolved(this.span, this.span.entity, this.span.probability), { start, end, head });
    this.start = start;
    this.end = end;
  }
}

const PLURAL: Partial<Record<Person, boolean>> = { I: false, we: true, they: true, youAll: true };
/** How many mentions back one that holds another is looked for. */
const NESTED = 5;

/** @param isFixed Whether an annotation style decides what a mention is, and not what a reader would mark. */
export function profilesOf(words: Words, { spans, types: labels = [] }: Draft, isFixed: boolean): Profile[] {
  const share = ({ types }: Resolved, label: string) =>
    types && labels.includes(label) ? types[labels.indexOf(label)] / (1 - types[0] || 1) : 0;
  const lists = findLists(words, spans);
  const knowsCompanies = labels.includes("organization");
  const companyTypes = Float32Array.from(labels, (label) => Number(label === "organization"));
  const profiles = spans.map((drafted): Profile => {
    // A role before it, as in "the plaintiff, Lee Inc.", makes the network take a firm for a person.
    const isCompany = knowsCompanies && hasCompanyForm(words, drafted);
    const span = isCompany ? { ...drafted, types: companyTypes } : drafted;
    const profile = new Profile(span);
    profile.isCompany = isCompany;
    // An animal with a name of several words is a species.
    const mayBeAnimal = span.start === span.end || words.wordClass(span.head) !== "PROPN";
    profile.animacy = share(span, "person") + (mayBeAnimal ? share(span, "animal") : 0);
    profile.isAnimate = !span.types || profile.animacy + share(span, "organization") > 0.3;
    profile.isZero = Boolean(span.zero) || words.nodes[span.head].isEmpty;
    profile.isIt = span.start === span.end && words.language.pronouns.isForThings(words.form(span.start));
    profile.type = span.types && labels[1 + argmax(span.types, 1, labels.length - 1)];
    return Object.assign(profile, profile.isZero ? {} : describe(words, profile, lists.has(drafted)));
  });
  liftNames(words, profiles, isFixed);
  return profiles;
}

/** The mentions that are two others with "and" between them, however long those are: "Meg, who sews, and her sister". */
function findLists(words: Words, spans: Resolved[]): Set<Resolved> {
  const ends = new Map<number, number[]>();
  for (const { start, end } of spans) ends.set(start, [...(ends.get(start) ?? []), end]);
  const isList = ({ start, end }: Span) =>
    ends.get(start)?.some((first) => {
      const at = first + (words.form(first + 1) === "," ? 2 : 1);
      return at < end && isAnd(words.form(at), words.language) && ends.get(at + 1)?.includes(end);
    });
  return new Set(spans.filter(isList));
}

/** "The Cuban poet Ana Ruiz" bears the name within it, which some styles make an entity of its own. */
function liftNames(words: Words, profiles: Profile[], isFixed: boolean): void {
  profiles.forEach((inner, i) => {
    const { name, run, gender, start, end } = inner;
    if (!run) return;
    let holder = i - 1;
    while (holder >= Math.max(i - NESTED, 0) && profiles[holder].end < end) holder--;
    const outer = profiles[holder];
    if (!outer || outer.end < end) return;
    const isApposed = Math.min(inner.animacy, outer.animacy) > 0.5 && apposes(words, start - 1, /^(?:NOUN|ADJ)$/);
    if (isApposed && !outer.name && !outer.isPlural && outer.start < start) Object.assign(outer, { name, run, gender });
    if (isFixed && outer.run?.end === run.end && outer.span.entity !== inner.span.entity)
      inner.name = inner.run = undefined;
  });
}

function describe(words: Words, { span, animacy }: Profile, isList: boolean): Partial<Profile> {
  const { start, end, head } = span;
  const pronoun = start === end ? words.pronoun(start) : undefined;
  if (pronoun) return describePronoun(words, start, pronoun.person, animacy);
  // "Advokat Inger Sperre" is headed by its noun.
  const isApposed = animacy > 0.5 && head < end && apposes(words, head, /^NOUN$/);
  const run = nameAround(words, span) ?? (isApposed ? nameAround(words, { ...span, head: head + 1 }) : undefined);
  const last = run?.end ?? head;
  if (isList || isCoordinated(words, last, end))
    return animacy > 0.5 ? { isPlural: true, isSeveral: true, wording: membersOf(words, span) } : {};
  // In "Annas Plan" the name is only an owner, whichever word the network took for the head.
  if (run && last < end && /^(?:NOUN|PROPN|X)$/.test(words.wordClass(last + 1))) return {};
  if (!run) return describeNoun(words, span);
  const name = parseName(words.forms.slice(run.start, run.end + 1), words.language);
  if (name.parts.length === 0 && isFormOfAddress(name) && run.start === start && !homeAfter(words, run.end, end))
    return { gender: name.gender, wording: name.key };
  if (animacy > 0.5 && isOffice(words, span, run, name)) return describeNoun(words, span);
  // "The Bennets" are a family, and so are "the Misses Bennet".
  const isPlural = /[^su]s$/.test(words.form(run.end)) && name.titles.length === 0;
  if (words.isArticle(start) && (isPlural || words.language.names.pluralTitles.has(name.parts[0])))
    return { name: animacy > 0.5 ? { key: `the ${name.key}`, parts: [], titles: [] } : name, run, isPlural: true };
  const home = animacy > 0.5 && name.parts.length < (name.rank ? 1 : 2) && homeAfter(words, run.end, end);
  return name.key.length > 1 ? { name: home ? qualified(name, { home }) : name, run, gender: name.gender } : {};
}

/** Whether a name after this word is of the same person. In languages with cases, it is as often an owner's. */
function apposes(words: Words, at: number, classes: RegExp): boolean {
  return words.language.names.followsNoun && classes.test(words.wordClass(at)) && words.wordClass(at + 1) === "PROPN";
}

/** Whether more people follow the first, as in "Meg and her sister" or "Meg, Jo and Amy". */
function isCoordinated(words: Words, first: number, end: number): boolean {
  let at = first + 1;
  while (at < end && (words.isPunctuation(at) ? words.form(at) !== "&" : words.wordClass(at) === "PROPN")) at++;
  return (
    at < end &&
    isAnd(words.form(at), words.language) &&
    (words.wordClass(first) === "PROPN" || words.wordClass(at + 1) === "PROPN")
  );
}

function membersOf(words: Words, { start, end }: Span): string | undefined {
  const isProper = (at: number) => at <= end && words.wordClass(at) === "PROPN";
  const names = words.forms.slice(start, end + 1).filter((_, i) => isProper(start + i) && !isProper(start + i + 1));
  return names.length > 1 ? names.sort().join(" ").toLowerCase() : undefined;
}

export function describeNoun(words: Words, { start, head }: Span): Partial<Profile> {
  const wording = words.form(head).toLowerCase();
  const numeral = words.forms.slice(start, head + 1).findLast((_, i) => words.wordClass(start + i) === "NUM");
  const gender = genderOfNoun(wording, words.language) ?? titleOf(wording, words.language)?.gender;
  return { gender, wording, count: numeral?.toLowerCase() };
}

function describePronoun(words: Words, at: number, person: Person, animacy: number): Partial<Profile> {
  const isJoint = (near: number) =>
    words.language.words.jointly.has(words.form(near).toLowerCase()) && words.wordClass(near + 1) !== "ADP";
  if (person === "they" && [at - 1, at + 1, at + 2].some(isJoint)) return { person, isPlural: true, isSeveral: true };
  if (person === "you" && addressesSeveral(words, at)) return { person: "youAll", isPlural: true, isSeveral: true };
  if (person !== "he" && person !== "she") {
    // "The four of them" are four, where "four of them" are not all.
    const isCounted = words.classes(at - 3, at - 1).join() === "DET,NUM,ADP";
    return { person, isPlural: PLURAL[person], count: isCounted ? words.form(at - 2).toLowerCase() : undefined };
  }
  const { hasNaturalGender, polite, sheMeansThey } = words.language.pronouns;
  // Things may have genders too, and the German "Sie" that opens a sentence may mean "you".
  const isUnsure = !hasNaturalGender && (animacy < 0.5 || polite.has(words.form(at)));
  const isPlural = person === "she" && sheMeansThey ? undefined : false;
  return isUnsure ? {} : { person, gender: person === "he" ? "male" : "female", isPlural };
}

/** "You both", "you two are" and "one of you" do, unlike "I gave you both keys" and "I owe you two". */
function addressesSeveral(words: Words, you: number): boolean {
  const { jointly, partitive } = words.language.words;
  if (partitive?.test(`${words.form(you - 2)} ${words.form(you - 1)}`)) return true;
  if (words.wordClass(you + 1) === "NUM") return words.isVerb(you + 2) && !words.startsSentence(you + 2);
  const leadsNoun = /^(?:NOUN|PROPN|DET|NUM|PRON possessive)/.test(words.wordClass(you + 2));
  const isPart = partitive?.test(`${words.form(you + 1)} ${words.form(you + 2)}`);
  return jointly.has(words.form(you + 1).toLowerCase()) && !leadsNoun && !isPart;
}

/** 1 for a man, -1 for a woman, and 0 if the mention does not tell. */
export function signOf(profile: Profile | undefined): number {
  return profile?.gender ? (profile.gender === "male" ? 1 : -1) : 0;
}

/** What two mentions have in common if they call somebody the same. */
export const wordingOf = (profile: Profile | undefined) => profile?.name?.key ?? profile?.wording;
