/**
 * The clues to what "they" or "the lender" means in a very short text, which gives the network little to go by.
 * There, "they" may well be one firm or one person.
 */
import type { Words } from "../text/dialogue/words.js";
import type { Group, Placement } from "./groups.js";
import type { Profile } from "./profiles.js";
import { type Notes, nameOf, notesOf } from "./scorer.js";
import type { Story } from "./story.js";

/** So many mentions back are looked at. */
const MENTIONS = 16;
/** So many mentions on either side of a party are searched for a second one. */
const NEAR = 6;

export const PARTIES = new Set<string | undefined>(["they", "body"]);

/** Which of those a mention is, if either. */
export function partyOf(story: Story, mention: number): string | undefined {
  const [{ words }, profile] = [story, story.profiles[mention]];
  if (profile.person) return profile.person === "they" ? profile.person : undefined;
  const isDefinite = !profile.name && words.form(profile.start).toLowerCase() === "the";
  const isBody = profile.type === "organization" || isFirm(profile, words);
  return isDefinite && isBody && !story.looksPlural(profile) ? "body" : undefined;
}

/** The entities in view, and the one that the mention would start, each with its clues. */
export function partiesAt(story: Story, mention: number, placements: Placement[], own: Group): Map<Group, Notes> {
  const { profiles, words } = story;
  const { start, person } = profiles[mention];
  const [found, kinds] = [new Map<Group, Notes>(), new Set<string>()];
  const noun = isFirm(profiles[mention], words) ? "firm" : "institution";
  const role = person ? story.roleOf(mention) : noun;
  for (let i = mention - 1; i >= Math.max(mention - MENTIONS, 0); i--) {
    const [other, group] = [profiles[i], placements[i].group.root];
    const kind = other.end < start && !found.has(group) && kindOf(other, story, !person);
    if (!kind) continue;
    const isBeside = other.start >= words.sentenceAt(start).start;
    const opens = words.startsSentence(other.start);
    const place = opens ? "opens" : words.wordClass(other.start - 1) === "ADP" ? "governed" : "within";
    const clues = [kind, nameOf(kind, kinds.has(kind) ? "further" : "nearest"), nameOf(kind, place)];
    const side = nameOf(isBeside ? "beside" : "after", opens ? "opener" : "other");
    found.set(group, notesOf(...clues, nameOf(role, side), ...(person ? [] : [nameOf(role, kind)])));
    kinds.add(kind);
  }
  return found.set(own, notesOf(nameOf("new", role)));
}

/**
 * One firm or person may be "they", but not "they both", and not where two of a kind have just had to do with each
 * other, as in "Avex bought Borel", or have each been the subject of a sentence.
 */
export function isOneOfTwo(story: Story, they: number, group: Group, placements: Placement[]): boolean {
  const { profiles, words, actors } = story;
  const last = group.mentions.at(-1) ?? -1;
  const own = group.named ?? profiles[last];
  if (!own || (own.name ? own.isPlural : !own.wording || story.looksPlural(own))) return false;
  if (profiles[they].isSeveral) return true;
  if (group.plurality > 0 || profiles[last] !== own) return false;
  const sentenceOf = (i: number) => words.nodes[profiles[i].start].sentence.index;
  for (let i = Math.max(last - NEAR, 0); i < Math.min(last + NEAR, they); i++) {
    const isApart = profiles[i].end < own.start || profiles[i].start > own.end;
    if (!isApart || !isSecondParty(story, i, own) || placements[i].group.root === group) continue;
    const [gap, subjects] = [Math.abs(sentenceOf(i) - sentenceOf(last)), [i, last].filter((one) => actors.has(one))];
    if (gap === 0 || (gap === 1 && subjects.length === 2 && group.hasName)) return true;
  }
  return false;
}

function isSecondParty({ profiles, words, actors, isSnippet }: Story, mention: number, first: Profile): boolean {
  const { name, person, type, animacy, start } = profiles[mention];
  if (!first.name) return isSnippet && !person && type === first.type && (type === "person" || type === "organization");
  // An unknown name is taken now for a firm and now for a place, but the Leeds of "a firm in Leeds" is no party.
  const followsVerb = (at: number) => words.wordClass(at - 1) === "VERB";
  const isPartner = followsVerb(start) || (followsVerb(first.start) && actors.has(mention) && first.animacy < 0.5);
  return name !== undefined && (type === first.type || (isPartner && type !== "time" && animacy < 0.5));
}

const isFirm = ({ wording = "" }: Profile, words: Words) => words.language.words.isFirm?.(wording);

/** None for what is never a party, such as one thing. The network may take an unknown firm's name for anything. */
function kindOf(profile: Profile, story: Story, isForBody: boolean): string | undefined {
  const { person, name, wording, type, animacy } = profile;
  if (person) return person === "they" ? person : undefined;
  // An "it" tells nothing of its entity, so the mention before it counts.
  if (type === "time" || story.words.language.pronouns.usesOf(wording ?? "")) return undefined;
  if (isForBody && name) return type === "organization" ? "named body" : "named otherwise";
  if (story.looksPlural(profile)) return animacy > 0.5 ? "people" : "things";
  const sort = type === "organization" ? "body" : animacy > 0.5 ? "person" : type === "place" ? "place" : undefined;
  return sort && (name || wording) ? nameOf(name ? "named" : "described", sort) : undefined;
}
