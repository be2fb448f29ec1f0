/** The names that a sentence gives to somebody whom it has mentioned: another name, or an office. */
import { groupBy } from "../core/group-by.js";
import { genderOfGivenName } from "../lang/given-names.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import type { Cast } from "./cast.js";
import { isWhole, type Name } from "./person-names.js";
import { describeNoun, type Profile } from "./profiles.js";

/** In words, the longest phrase that brings a name in, and the longest aside before it. */
const [PHRASE, ASIDE] = [12, 40];
/** So many mentions back is the bearer looked for. */
const NEAR = 16;
const QUOTE = /^["“”„«»'‘’]$/;

/** For each name that the text calls another name, as in "Robert, known as Bob", the mention of its bearer. */
export function findAliases(profiles: Profile[], words: Words): Map<number, number> {
  const bearers = new Map<number, number>();
  profiles.forEach((alias, i) => {
    // "Known as the Ann Lee biographer" has the name of another.
    if (!alias.run || words.marksOwner(alias.run.end + 1) || words.wordClass(alias.run.end + 1) === "NOUN") return;
    const listed = listedBefore(profiles, words, i).find((j) => bearers.has(j));
    const opening = phraseBefore(words, alias.run.start) ?? definitionBefore(words, alias.run);
    const bearer =
      opening === undefined
        ? (bearers.get(listed ?? -1) ?? peerOf(profiles, words, i))
        : mentionBefore(profiles, words, i, opening);
    if (bearer !== undefined) bearers.set(i, bearer);
  });
  return bearers;
}

/** "Treasurer" is no name where it mostly says what somebody is or becomes. Such mentions follow the network. */
export function unnameRoles(profiles: Profile[], words: Words, aliases: Map<number, number>): void {
  const predicates = new Set<number>();
  const named = [...profiles.keys()].filter((i) => profiles[i].name && profiles[i].animacy > 0.5);
  for (const i of named) {
    const isListed = listedBefore(profiles, words, i).some((j) => predicates.has(j) || profiles[j].name);
    if (isListed || isPredicate(profiles, words, i)) predicates.add(i);
  }
  const used = new Set(named.flatMap((i) => (predicates.has(i) ? [] : (profiles[i].name as Name).parts)));
  for (const own of groupBy(named, (i) => profiles[i].name?.key).values()) {
    const { name, start, end } = profiles[own[0]];
    const { parts, rank } = name as Name;
    const isPersonal =
      parts.length > 0 &&
      (start === end || rank || genderOfGivenName(parts[0]) || parts.some((part) => used.has(part)));
    if (isPersonal || own.some((i) => aliases.has(i))) continue;
    if (2 * own.filter((i) => predicates.has(i)).length <= own.length) continue;
    for (const i of own) unname(profiles[i], words);
  }
}

/** In a story, "the Queen" is a character. In an article, she is whoever holds that office at the time, unless it names just one. */
export function unnameTitles(profiles: Profile[], words: Words, aliases: Map<number, number>, cast: Cast): void {
  const defined = new Set([...aliases.keys()].map((i) => profiles[i].name?.key));
  const holders = new Map<string, Set<unknown>>();
  for (const { name } of profiles)
    for (const title of name?.parts.length ? name.titles : [])
      holders.set(title, (holders.get(title) ?? new Set()).add(name?.number ?? name?.parts.at(-1)));
  for (const profile of profiles) {
    const { name, start, run } = profile;
    // Without an article, "King" or "Donna" may be somebody's name.
    const isTitle = name?.parts.length === 0 && name.titles.length > 0 && run && start < run.start;
    if (!isTitle || name.home || cast.knows(name) || defined.has(name.key)) continue;
    if (holders.get(name.titles[0])?.size !== 1) unname(profile, words);
  }
}

function unname(profile: Profile, words: Words): void {
  Object.assign(profile, { name: undefined, run: undefined, ...describeNoun(words, profile.span) });
}

/** Whether a mention follows "is" or "as", and the network takes it for somebody earlier in its sentence. */
function isPredicate(profiles: Profile[], words: Words, mention: number): boolean {
  const { linking, roleMarkers } = words.language.words;
  let at = profiles[mention].start - 1;
  while (QUOTE.test(words.form(at)) || words.wordClass(at) === "ADV") at--;
  const isPassive = words.wordClass(at) === "VERB" && words.wordClass(at - 1) === "AUX";
  const follows =
    isPassive || words.wordClass(at) === "AUX" || linking.has(words.form(at)) || roleMarkers.has(words.form(at));
  return follows && fellowsOf(profiles, words, mention).length > 0;
}

/** The earlier mentions of its sentence that the network takes for the same entity. */
function fellowsOf(profiles: Profile[], words: Words, mention: number): number[] {
  const { start, span } = profiles[mention];
  return nearby(profiles, words, mention).filter(
    (i) => profiles[i].span.entity === span.entity && profiles[i].end < start,
  );
}

/** Those of them that it goes on from, after a comma or a conjunction. */
function listedBefore(profiles: Profile[], words: Words, mention: number): number[] {
  const joins = (at: number) => words.form(at) === "," || words.wordClass(at) === "CCONJ";
  if (!joins(skipBack(words, profiles[mention].start - 1, (at) => QUOTE.test(words.form(at))))) return [];
  const end = skipBack(words, profiles[mention].start - 1, (at) => joins(at) || QUOTE.test(words.form(at)));
  return fellowsOf(profiles, words, mention).filter((i) => profiles[i].end >= end);
}

function nearby(profiles: Profile[], words: Words, mention: number): number[] {
  const { start } = words.sentenceAt(profiles[mention].start);
  const found: number[] = [];
  for (let i = mention - 1; i >= Math.max(mention - NEAR, 0) && profiles[i].start >= start; i--) found.push(i);
  return found;
}

/** The mark or the verb that leads to "known as" or "born", if such words come before a name. */
function phraseBefore(words: Words, name: number): number | undefined {
  const { renaming } = words.language.names;
  const last = skipBack(words, name - 1, (at) => QUOTE.test(words.form(at)) || words.isArticle(at));
  const first = Math.max(last - PHRASE, words.sentenceAt(name).start);
  for (let at = last - 1; renaming && at >= first; at--) {
    const isMark = /^[,;(]$/.test(words.form(at));
    const opens = isMark || /^(?:AUX|VERB)$/.test(words.wordClass(at));
    if (opens && renaming.test(words.forms.slice(at + 1, last + 1).join(" "))) return at;
    if (isMark) break;
  }
  return undefined;
}

/** The bracket of a contract's 'Norvane Ltd (the "Seller")'. Without the article, it could as well hold somebody's film. */
function definitionBefore(words: Words, run: Stretch): number | undefined {
  const isQuoted = QUOTE.test(words.form(run.start - 1)) && QUOTE.test(words.form(run.end + 1));
  const isBracketed = words.form(run.start - 3) === "(" && words.form(run.end + 2) === ")";
  return isQuoted && isBracketed && words.isArticle(run.start - 2) ? run.start - 3 : undefined;
}

/** "John Clayton, Lord Greystoke" is one man, where "Mr. Clayton, Lord Greystoke" and "Ann, Lord Greystoke" start lists. */
function peerOf(profiles: Profile[], words: Words, title: number): number | undefined {
  const { name, start } = profiles[title];
  if (name?.rank !== "noble" || words.form(start - 1) !== ",") return undefined;
  return nearby(profiles, words, title).find((i) => {
    const { name, run, animacy } = profiles[i];
    return run?.end === start - 2 && animacy > 0.5 && name && isWhole(name) && name.titles.length === 0;
  });
}

/** The mention that ends before a word, with nothing between but marks, asides and "who was". Of several, the network chooses. */
function mentionBefore(profiles: Profile[], words: Words, alias: number, next: number): number | undefined {
  const { relatives } = words.language.words;
  const end = skipBack(
    words,
    next - 1,
    (at) => words.isPunctuation(at) || /^(?:AUX|ADV)$/.test(words.wordClass(at)) || relatives.has(words.form(at)),
  );
  const ending = nearby(profiles, words, alias).filter((i) => {
    const { run, start } = profiles[i];
    return start <= end && (run?.end === end || (profiles[i].end >= end && profiles[i].end < next));
  });
  return ending.find((i) => profiles[i].span.entity === profiles[alias].span.entity) ?? ending.at(-1);
}

/** The last word up to `from` that is not to be skipped, and is in no brackets that close there. */
function skipBack(words: Words, from: number, isSkipped: (at: number) => boolean): number {
  let at = from;
  for (; at > from - ASIDE && (words.form(at) === ")" || isSkipped(at)); at--) {
    if (words.form(at) !== ")") continue;
    for (let depth = 1; depth > 0 && at > from - ASIDE; ) depth += { ")": 1, "(": -1 }[words.form(--at)] ?? 0;
  }
  return at;
}
