/** What titles, given names and pronouns say of the gender of somebody's names. */
import { sum } from "../core/sum.js";
import { genderOfGivenName } from "../lang/given-names.js";
import type { Form } from "./evidence.js";
import { isHusbands, isWhole } from "./person-names.js";

/** The leaning that one "he" or "she" gives an entity, if nothing speaks against it. */
export const SURELY = 0.6;
/** Those of one pronoun that the network is fairly sure of, and of three. */
const [LIKELY, NO_DOUBT] = [0.5, 0.85];

/** 1 for a man's given name, -1 for a woman's, and else 0. Where there is no whole name, one word may be a given name. */
export function givenSignOf(forms: Form[]): number {
  const whole = forms.find(({ name }) => isWhole(name) && !isHusbands(name));
  const { name } = whole ?? forms.find(({ name }) => name.titles.length === 0) ?? {};
  const gender = name?.parts[0] && genderOfGivenName(name.parts[0]);
  return gender ? (gender === "m" ? 1 : -1) : 0;
}

/** From -1 for a woman to 1 for a man, by a title or else by the pronouns. */
export function leaningOf(forms: Form[]): number {
  const titled = forms.find(({ name }) => name.gender)?.name.gender;
  const [male, female] = [sum(forms, (form) => form.male), sum(forms, (form) => form.female)];
  return titled ? (titled === "male" ? 1 : -1) : balance(male, female);
}

/** From 1 where the first of two counts is far greater, to -1 where the second is. */
export const balance = (first: number, second: number) => (first - second) / (first + second + 0.5);

export const differInGender = (some: Form[], others: Form[]) =>
  isOtherGender(some, others) || isOtherGender(others, some);

/** Whether somebody is of the other gender than one whom a title or the pronouns leave in no doubt: Ellen Hale beside Mr. Hale. */
function isOtherGender(some: Form[], sure: Form[]): boolean {
  const [own, leaning] = [leaningOf(some), leaningOf(sure)];
  const isWholeName = some.some(({ name }) => isWhole(name));
  // A text tends to give somebody's whole name first, so against one that comes late, a single pronoun is enough.
  const needed = isWholeName && firstOf(some) > firstOf(sure) ? LIKELY : NO_DOUBT;
  if (Math.abs(leaning) < needed) return false;
  const given = givenSignOf(some);
  if (Math.abs(own) >= (given ? NO_DOUBT : needed)) return own * leaning < 0;
  // One word may be a surname, and the pronouns may know better than the list of names.
  const isTelling = given * own > (isWholeName ? -SURELY : SURELY);
  // Mr. Andrea Rossi shows that the list can be wrong.
  return isTelling && given * leaning < 0 && givenSignOf(sure) !== given;
}

const firstOf = (forms: Form[]) => Math.min(...forms.map(({ mentions }) => mentions[0] ?? -1));
