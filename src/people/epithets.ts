/** The words that the whole document shows to be names, or parts of names, although they are written in lower case. */
import { groupBy } from "../core/group-by.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { genderOfNoun } from "../lang/names.js";
import type { Words } from "../text/dialogue/words.js";
import { isTitleAt } from "./name-runs.js";
import { isWhole, type Name, parseName, qualified } from "./person-names.js";
import type { Profile } from "./profiles.js";

/** Each of two generations must have this share of a name's mentions. */
const SHARE = 0.1;

/** "Old" and "young" are mostly endearments, but a book may have nothing else to tell old Gray from young Gray. */
export function nameGenerations(profiles: Profile[], words: Words): void {
  const ageAt = (at: number) => words.language.names.ages.get(words.form(at).toLowerCase());
  const ageOf = ({ start, run }: Profile) =>
    run && (ageAt(run.start) ?? (start < run.start ? ageAt(run.start - 1) : undefined));
  const named = profiles.filter(({ name }) => name?.parts.length && !name.number);
  for (const bearers of groupBy(named, ({ name }) => name?.key).values()) {
    const byAge = groupBy(bearers.filter(ageOf), ageOf);
    if (byAge.size < 2 || [...byAge.values()].some(({ length }) => length < SHARE * bearers.length)) continue;
    for (const [number, own] of byAge)
      for (const profile of own) profile.name = qualified(profile.name as Name, { number });
  }
}

/** The first word of "Tall Tom" is no given name if the document has it as an adjective, and so counts as a title. */
export function titleByAdjectives(profiles: Profile[], words: Words): void {
  const adjectives = new Set(words.forms.filter((_, at) => words.isLowerCase(at) && words.wordClass(at) === "ADJ"));
  for (const profile of profiles) {
    const { name, animacy } = profile;
    if (!name || animacy < 0.5 || name.titles.length > 0) continue;
    const [first, ...parts] = name.parts;
    const isEpithet = adjectives.has(first) && !genderOfGivenName(first) && genderOfGivenName(parts[0] ?? "");
    if (isEpithet) profile.name = { ...name, titles: [first], parts };
  }
}

/** "The mild Jenks" is no family where the document mostly has Jenks without an article. */
export function nameSingulars(profiles: Profile[]): void {
  const byKey = groupBy(profiles, ({ name }) => name?.key);
  for (const [key, articled] of byKey) {
    const bare = (articled[0].isPlural && byKey.get(key?.replace(/^the /, ""))) || [];
    if (bare.length <= articled.length) continue;
    for (const profile of articled)
      if (profile.start + 1 < (profile.run?.start ?? 0))
        Object.assign(profile, { name: bare[0].name, isPlural: undefined });
  }
}

/** Where there is a John Major, "Major" is his surname, and "the Major" still an officer. */
export function nameBySurnames(profiles: Profile[], words: Words): void {
  const surnames = new Set(profiles.flatMap(({ name }) => (name && isWhole(name) ? name.parts.slice(-1) : [])));
  for (const profile of profiles) {
    const { start, end, span } = profile;
    const key = words.form(start).toLowerCase();
    const isAlone = start === span.head && (start === end || words.marksOwner(start + 1));
    if (!isAlone || profile.name?.parts.length || words.isLowerCase(start) || !isTitleAt(words, start)) continue;
    const name = { key: `=${key}`, parts: [key], titles: [] };
    if (surnames.has(key))
      Object.assign(profile, { name, run: { start, end: start }, gender: undefined, wording: undefined });
  }
}

/** Where there is a General Gray, "the general" counts as "the General" does, so all of its mentions decide who it is. */
export function nameByTitles(profiles: Profile[], words: Words): void {
  const { language } = words;
  const borne = new Set(profiles.flatMap(({ name }) => (name?.parts.length ? name.titles : [])));
  for (const profile of profiles) {
    const {
      wording,
      start,
      end,
      span: { head },
    } = profile;
    // "The lady" and "the father" may be anybody.
    if (!wording || !borne.has(wording) || genderOfNoun(wording, language)) continue;
    const isPlain = head === start + 1 && (end === head || words.marksOwner(head + 1));
    if (isPlain && words.isArticle(start))
      Object.assign(profile, {
        name: parseName([wording], language),
        run: { start: head, end: head },
        wording: undefined,
      });
  }
}
