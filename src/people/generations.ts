/** "Old" and "young" are mostly endearments, but a book may have nothing else to tell old Gray from young Gray. */
import { groupBy } from "../core/group-by.js";
import type { Words } from "../text/dialogue/words.js";
import { type Name, qualified } from "./person-names.js";
import type { Profile } from "./profiles.js";

/** Each of the two must have this share of a name's mentions. */
const SHARE = 0.1;

/** Gives the age to the names that often have either. */
export function markGenerations(profiles: Profile[], words: Words): void {
  const { ages } = words.language.names;
  const ageOf = ({ start, run }: Profile) =>
    [(run?.start ?? 0) - 1, run?.start ?? 0].flatMap((at) => (at >= start && ages.get(words.form(at).toLowerCase())) || [])[0];
  const named = profiles.filter(({ name }) => name?.parts.length && !name.number);
  for (const bearers of groupBy(named, ({ name }) => name?.key).values()) {
    const byAge = groupBy(bearers.filter(ageOf), ageOf);
    if (byAge.size < 2 || [...byAge.values()].some(({ length }) => length < SHARE * bearers.length)) continue;
    for (const [number, own] of byAge) for (const profile of own) profile.name = qualified(profile.name as Name, { number });
  }
}
