/** Where no annotation style is asked for, a person's mentions are what a reader would mark. */
import { endsIn, isClosing } from "../lang/dialogue.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { isAnd, isFormOfAddress } from "../lang/names.js";
import { findTitles } from "../text/dialogue/quotes.js";
import type { Layout } from "../text/dialogue/speeches.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import type { Cast } from "./cast.js";
import { mendNames } from "./mended-names.js";
import { isTitleAt, nameAround, titleAt } from "./name-runs.js";
import { parseName } from "./person-names.js";
import { Profile } from "./profiles.js";
import { add } from "./scorer.js";

/**
 * Cuts "Meg, who could remember better times" down to the name, drops the names in oaths and farewells and the pronouns in titles, and adds the labels and known
 * names that were missed.
 */
export function forReaders(drafted: Profile[], words: Words, { turns, formulas }: Layout, cast: Cast): Profile[] {
  const isInTitle = new Uint8Array(words.length);
  for (const { start, end } of findTitles(words)) isInTitle.fill(1, start, end);
  const isTitles = ({ person, start }: Profile) => person && (isInTitle[start] || isInTitleCase(words, start));
  const refers = (profile: Profile) => !isOath(words, profile) && !isTitles(profile) && !isFarewell(words, profile);
  const profiles = withoutEchoes(mendNames(drafted, words, formulas).filter(refers), words);
  const taken = new Set(profiles.map(({ start, end }) => `${start} ${end}`));
  const isFree = ({ start, end }: Stretch) => !taken.has(`${start} ${end}`) && taken.add(`${start} ${end}`);
  const isNamed = new Uint8Array(words.length);
  const animacies = new Map<string, number>();
  for (const profile of profiles) {
    const { name, run, animacy, span } = profile;
    if (!name || !run) continue;
    isNamed.fill(1, run.start, run.end + 1);
    add(animacies, name.key, animacy - 0.5);
    const next = words.form(run.end + 1);
    const trails = next === "," || words.language.words.relatives.has(next) || words.pronoun(run.end + 1);
    if (trails && animacy > 0.5 && run.end < span.end && isFree({ start: span.start, end: run.end }))
      profile.moveTo(span.start, run.end);
  }

  // The Queen is somebody at each mention, if at most of them.
  for (const profile of profiles) profile.isAnimate ||= (animacies.get(profile.name?.key as string) ?? 0) > 0;

  const added: Profile[] = [];
  const addMention = (stretch: Stretch, known: Partial<Profile>, head?: number) => {
    const profile = isFree(stretch) ? Object.assign(Profile.missed(stretch, head), known) : undefined;
    if (profile) added.push(profile);
    return profile;
  };
  for (const { name } of turns) {
    if (name) addMention(name, {});
    if (name) isNamed.fill(1, name.start, name.end + 1);
  }
  for (let at = 0; at < words.length; at++) {
    if (isNamed[at] || words.isLowerCase(at) || words.isPunctuation(at)) continue;
    const word = { start: at, end: at };
    // "Will" and "May" are names of the cast only where their capital is their own.
    const isListed = (!words.opens(at) || words.form(at + 1) === ",") && cast.find(words, word);
    const isProper = words.wordClass(at) === "PROPN" || (!words.opens(at) && words.isSpeechVerb(at - 1));
    const run = isProper ? nameAround(words, { ...words.sentenceAt(at), head: at }) : isListed && word;
    if (!run || isNamed.subarray(run.start, run.end + 1).includes(1) || isOath(words, run)) continue;
    isNamed.fill(1, run.start, run.end + 1);
    const known = cast.find(words, run);
    const name = known ?? parseName(words.forms.slice(run.start, run.end + 1), words.language);
    const speaks = words.isSpeechVerb(run.end + 1) && /^[,:]$/.test(words.form(run.end + 2));
    if (known || (animacies.get(name.key) ?? Number(speaks)) > 0) addMention(run, { name, run, gender: name.gender });
  }

  for (const [they, first, end] of missedPairs(profiles, words)) {
    const { animacy, isAnimate, span } = first;
    const pair = addMention({ start: first.start, end }, { animacy, isAnimate, isPlural: true }, span.head);
    if (pair) pair.span.types = span.types;
    if (added.at(-1)?.end === end) they.pair = added.at(-1);
  }
  return [...profiles, ...added];
}

/** A network may mark a name both with its article, its "Mrs." or its quotation marks, and without. The longer mention is kept. */
function withoutEchoes(profiles: Profile[], words: Words): Profile[] {
  const isTrim = (at: number) => words.isArticle(at) || words.isPunctuation(at) || isFormOfAddress(titleAt(words, at));
  const firsts = new Map<string, Profile>();
  return profiles.filter((profile) => {
    let { start, end } = profile;
    if (!profile.name) return true;
    while (start < end && isTrim(start)) start++;
    while (start < end && words.isPunctuation(end)) end--;
    profile.heir = firsts.get(`${start} ${end}`);
    if (!profile.heir) firsts.set(`${start} ${end}`, profile);
    return !profile.heir;
  });
}

/** As in "starred in All My Children". A lone capital may show reverence, and a headline has capitals throughout. */
function isInTitleCase(words: Words, pronoun: number): boolean {
  const isOwn = (at: number) => words.isCapitalised(at) && !words.opens(at) && !words.startsLine(at);
  if (!words.isCapitalised(pronoun) || words.language.words.capitalisesNouns) return false;
  if (words.language.pronouns.polite.has(words.form(pronoun))) return false;
  const next = pronoun + (/^['’]\p{L}/u.test(words.form(pronoun + 1)) ? 2 : 1);
  const { person = "", canBeSubject } = words.pronoun(pronoun) ?? {};
  // "His Majesty" is somebody, and so is the one who opens a sentence with "You Romans".
  const isRank = isTitleAt(words, next) || words.language.names.selves.has(words.form(next).toLowerCase());
  const opensRun = isOwn(next) && !isRank;
  const isInRun = isOwn(pronoun) ? opensRun || isOwn(pronoun - 1) : opensRun && canBeSubject && /he$/.test(person);
  const { start, end } = words.sentenceAt(pronoun);
  return Boolean(isInRun) && words.forms.slice(start, end + 1).some((form) => /^\p{Ll}{4}/u.test(form));
}

/** The "Best" of "Best," and the "Kind" of "Kind regards" owe their capitals to their line, and name nobody. */
function isFarewell(words: Words, { start, end, person }: Profile): boolean {
  if (start < end || person || !words.startsLine(start)) return false;
  const last = isClosing([words.form(start + 1)], words.language) && !words.startsLine(start + 1) ? start + 1 : start;
  // The signer's name may follow on the line.
  const endsLine = (words.form(last + 1) === "," ? [2, 3, 4] : [1]).some((step) => words.startsLine(last + step));
  return (
    endsLine && isClosing([words.form(last)], words.language) && !genderOfGivenName(words.form(start).toLowerCase())
  );
}

/** Punctuation sets an oath off, so "a book by George" has none. */
function isOath(words: Words, { start, end }: Stretch): boolean {
  if (end - start > 1) return false;
  const isSetOff = words.isPunctuation(end + 1) && (words.opens(end - 1) || words.isPunctuation(end - 2));
  return isSetOff && endsIn("oaths", `${words.form(end - 1)} ${words.form(end)}`, words.language);
}

/** "Bea and her uncle", where it opens a sentence, is no mention, and a "they" soon after has no antecedent. */
function* missedPairs(profiles: Profile[], words: Words): Iterable<[they: Profile, first: Profile, end: number]> {
  const longest = new Map(profiles.map((profile) => [profile.start, profile] as const).reverse());
  const seen = new Set<unknown>();
  for (const they of profiles) {
    if (seen.has(they.span.entity) || !seen.add(they.span.entity) || they.person !== "they") continue;
    const own = words.sentenceAt(they.start).start;
    for (const opening of own > 0 ? [own, words.sentenceAt(own - 1).start] : [own]) {
      const first = longest.get(opening);
      const second = first && isAnd(words.form(first.end + 1), words.language) ? longest.get(first.end + 2) : undefined;
      if (first && second && second.end < they.start && !they.pair) yield [they, first, second.end];
    }
  }
}
