/** Gives a name its right edges where the network has missed them, and the words or the layout leave no doubt. */
import { groupBy } from "../core/group-by.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { isAnd } from "../lang/names.js";
import type { Formula } from "../text/dialogue/formulas.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import { nameBefore } from "./acronyms.js";
import { endsInSyllable, isTitleAt, pastAside } from "./name-runs.js";
import { type Name, NUMBER, numeralOf, parseName } from "./person-names.js";
import { Profile } from "./profiles.js";

/** Changes the profiles in place. The result lacks those that a name has taken in, and has the missed names of letters. */
export function mendNames(profiles: Profile[], words: Words, formulas: Formula[]): Profile[] {
  const byHead = groupBy(profiles, ({ span }) => span.head);
  const gone = new Set<Profile>();
  /** Of the mentions whose head lies in the name, one becomes that name. */
  function rename(profile: Profile, run: Stretch, start: number): void {
    for (let at = run.start; at <= run.end; at++)
      for (const other of byHead.get(at) ?? [])
        if (other !== profile && other.end <= run.end) gone.add(Object.assign(other, { heir: profile }));
    const name = parseName(words.forms.slice(run.start, run.end + 1), words.language);
    profile.moveTo(start, run.end, run.start);
    Object.assign(profile, { run, name, gender: name.gender });
    Object.assign(profile, { wording: undefined, person: undefined, isPlural: undefined });
  }

  const starts = new Set(profiles.flatMap(({ start, person }) => (person ? [] : start)));
  const numbered = new Set(profiles.map(({ name }) => name?.number && name.parts[0]));
  for (const profile of profiles) {
    const end = gone.has(profile) ? undefined : longerEnd(words, profile, starts, numbered);
    if (end) rename(profile, { start: profile.run?.start ?? profile.end, end }, profile.start);
  }

  const openers = new Map(profiles.flatMap((one) => (one.run?.start === one.start ? [[one.start, one] as const] : [])));
  for (const profile of profiles) {
    const rest = gone.has(profile) ? undefined : restOf(words, profile, openers);
    if (rest?.run && profile.run && !gone.has(rest)) {
      Object.assign(profile, { animacy: rest.animacy, isAnimate: true, type: rest.type });
      profile.span.types = rest.span.types;
      rename(profile, { start: profile.run.start, end: rest.run.end }, profile.start);
    }
  }

  // The "I" of "Olaf I" is no pronoun.
  for (const { name, run } of profiles)
    for (const other of (name?.number && run && byHead.get(run.end)) || []) if (other.person) gone.add(other);

  const runs = new Map(profiles.flatMap(({ run }) => (run ? [[run.start, run] as const] : [])));
  for (const profile of profiles) {
    const name = sharedName(words, profile, runs.get(profile.end + 2));
    if (name) Object.assign(profile, { name, gender: name.gender, wording: undefined, animacy: 1, isAnimate: true });
  }

  /** The outermost of the mentions that have their head in a stretch, and a word in a name. */
  const holderOf = (name: Stretch, { start, end }: Stretch = name) =>
    Array.from({ length: end - start + 1 }, (_, i) => byHead.get(start + i) ?? [])
      .flat()
      .filter((one) => !gone.has(one) && !one.isZero && one.start <= name.end && one.end >= name.start)
      .sort((a, b) => a.start - b.start || b.end - a.end)[0] as Profile | undefined;

  for (const run of profiles.flatMap((profile) => nameBefore(words, profile) ?? [])) {
    const holder = holderOf(run);
    if (holder) rename(Object.assign(holder, { animacy: 0 }), run, Math.min(holder.start, run.start));
  }

  const added: Profile[] = [];
  for (const { name: run, start, end } of formulas.filter(({ isName }) => isName)) {
    const known = holderOf(run, { start, end });
    const profile = known ?? Profile.missed(run);
    if (!known) added.push(profile);
    rename(Object.assign(profile, { isAnimate: true, animacy: 1 }), run, run.start);
  }
  return [...profiles.filter((profile) => !gone.has(profile)), ...added];
}

/**
 * The mention of a surname that the network has cut off its given name, a nickname or a title. "Gave Tom Ann" and "gave Tom
 * Hale's book" have two people.
 * @param openers The mentions that start with their name, by their first word.
 */
function restOf(words: Words, profile: Profile, openers: Map<number, Profile>): Profile | undefined {
  const { start, end, run, name, animacy, type } = profile;
  if (!name || run?.end !== end || run.start !== start) return undefined;
  // "Told Mother Tom was ill" has no title.
  const isTitle = name.parts.length === 0 && start === end && (words.opens(start) || !words.isCapitalised(start));
  if (!isTitle && (name.parts.length === 0 || name.titles.length > 0)) return undefined;
  const aside = pastAside(words, end + 1, 1);
  const rest = openers.get((aside ?? end) + 1);
  if (!rest?.name || rest.animacy < 0.5 || rest.name.titles.length > 0 || words.startsSentence(rest.start))
    return undefined;
  if (isTitle) return aside ? undefined : rest;
  if (aside) return animacy > 0.5 ? rest : undefined;
  if (start < end || name.key === rest.name.key || genderOfGivenName(rest.name.parts[0] ?? "")) return undefined;
  // At the start of a sentence, "Paris Hilton" is one name, whatever the network takes Paris for.
  if (words.startsSentence(start)) return type === "time" ? undefined : rest;
  return animacy > 0.5 && !(words.wordClass(start - 1) === "VERB" && words.marksOwner(rest.end)) ? rest : undefined;
}

/** The first title of "Mr. and Mrs. Hale" borrows the name of the second. */
function sharedName(words: Words, { start, end, name }: Profile, next?: Stretch): Name | undefined {
  if (start < end || name?.parts.length || !next || !isAnd(words.form(end + 1), words.language)) return undefined;
  if (!isTitleAt(words, next.start) || isTitleAt(words, next.end)) return undefined;
  const shared = parseName([words.form(start), ...words.forms.slice(next.start + 1, next.end + 1)], words.language);
  return shared.titles.length > 0 ? shared : undefined;
}

/**
 * A mention may end at "Miss" where the name that follows looks like a verb, or at "Olaf" before his number.
 * @param starts Where mentions other than pronouns start.
 * @param numbered The names that have a number somewhere in the text.
 */
function longerEnd(words: Words, profile: Profile, starts: Set<number>, numbered: Set<unknown>): number | undefined {
  const { end, name, run, animacy } = profile;
  if (!name?.parts.length) {
    if (!words.isCapitalised(end) || !words.isCapitalised(end + 1) || words.opens(end + 1) || starts.has(end + 1))
      return undefined;
    const isCut = isTitleAt(words, end) && !words.language.words.capitalisesNouns && !words.pronoun(end + 1);
    return isCut ? end + 1 : undefined;
  }
  if (run?.end !== end || name.number || animacy < 0.5 || words.startsSentence(end + 1)) return undefined;
  if (endsInSyllable(words, end) && words.wordClass(end + 2) !== "NOUN") return end + 2;
  // "Ann the First Lady" has no number.
  if (numeralOf(words.forms.slice(end + 1, end + 3), words.language))
    return words.isCapitalised(end + 3) && !words.startsSentence(end + 3) ? undefined : end + 2;
  const next = words.form(end + 1);
  const isRoman = name.parts.length === 1 && /^[IVX]/.test(next) && NUMBER.test(next);
  return isRoman && (next !== "I" || numbered.has(name.parts[0])) ? end + 1 : undefined;
}
