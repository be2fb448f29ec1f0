/** Where no annotation style is asked for, a person's mentions are what a reader would mark. */
import { isAnd } from "../lang/names.js";
import { compareSpans, type Resolved } from "../model/common/spans.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import type { Group } from "./groups.js";
import { SURE } from "./linker.js";
import { parseName } from "./person-names.js";
import { nameAround, type Profile } from "./profiles.js";
import type { Roster } from "./roster.js";
import type { Story } from "./story.js";

const LIKELY = 0.8;

/** Cuts "Meg, who could remember better times" down to the name, and adds the labels and known names that were missed. */
export function forReaders(spans: Resolved[], { words, profiles, speeches, cast }: Story, roster: Roster): Resolved[] {
  const taken = new Set(spans.map(({ start, end }) => `${start} ${end}`));
  const isFree = ({ start, end }: Stretch) => !taken.has(`${start} ${end}`) && taken.add(`${start} ${end}`);
  const isNamed = new Uint8Array(words.length);
  const all = spans.map((span, i) => {
    const { name, run } = profiles[i];
    if (!run) return span;
    isNamed.fill(1, run.start, run.end + 1);
    const trails = run.end < span.end && /^(?:,|who|whom|whose|himself|herself)$/.test(words.form(run.end + 1));
    const cut = { ...span, end: run.end };
    return trails && roster.ofName(name) && isFree(cut) ? cut : span;
  });

  const add = (run: Stretch, group: Group | undefined) => {
    isNamed.fill(1, run.start, run.end + 1);
    if (group && isFree(run)) all.push({ ...run, head: run.start, entity: group.root, probability: SURE });
  };
  for (const { label, name } of speeches) if (label && name) add(name, roster.ofLabel(label));
  for (let at = 0; at < words.length; at++) {
    if (isNamed[at] || words.isLowerCase(at) || words.isPunctuation(at)) continue;
    const word = { start: at, end: at };
    // "Will" and "May" are names of the cast only where their capital is their own.
    const isListed = (!words.opens(at) || words.form(at + 1) === ",") && cast.find(words, word);
    const isProper = words.wordClass(at) === "PROPN";
    const run = isProper ? nameAround(words, { ...words.sentenceAt(at), head: at }) : isListed && word;
    if (!run || isNamed.subarray(run.start, run.end + 1).includes(1)) continue;
    add(
      run,
      roster.ofName(cast.find(words, run) ?? parseName(words.forms.slice(run.start, run.end + 1), words.language)),
    );
  }
  for (const pair of missedPairs(all, profiles, words)) if (isFree(pair)) all.push(pair);
  return all.sort(compareSpans);
}

/** "Bea and her uncle" as a mention, where it opens a sentence and a "they" soon after has no antecedent. */
function missedPairs(spans: Resolved[], profiles: Profile[], words: Words): Resolved[] {
  const longest = new Map(spans.map((span) => [span.start, span] as const).reverse());
  const seen = new Set<unknown>();
  return profiles.flatMap(({ person, start }, i) => {
    const { entity } = spans[i];
    const isNew = !seen.has(entity) && seen.add(entity);
    if (!isNew || person !== "they") return [];
    const own = words.sentenceAt(start).start;
    for (const opening of own > 0 ? [own, words.sentenceAt(own - 1).start] : [own]) {
      const first = longest.get(opening);
      const second = first && isAnd(words.form(first.end + 1), words.language) ? longest.get(first.end + 2) : undefined;
      if (!first || !second || second.end >= start) continue;
      spans[i].probability = LIKELY;
      return [{ start: opening, end: second.end, head: first.head, entity, probability: LIKELY, types: first.types }];
    }
    return [];
  });
}
