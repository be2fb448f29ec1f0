/** The clues to what a "they" means in a very short text, where it may well be one firm or one person. */
import type { Group, Placement } from "./groups.js";
import type { Profile } from "./profiles.js";
import { type Notes, nameOf, notesOf } from "./scorer.js";
import type { Story } from "./story.js";

/** So many mentions back are looked at. */
const MENTIONS = 16;

/** The entities in view, and the one that the pronoun would start, each with its clues. */
export function partiesAt(story: Story, they: number, placements: Placement[], own: Group): Map<Group, Notes> {
  const { profiles, words, actors } = story;
  const { start } = profiles[they];
  const [found, kinds] = [new Map<Group, Notes>(), new Set<string>()];
  const role = story.isOwner(they) ? "owner" : actors.has(they) ? "subject" : "object";
  for (let i = they - 1; i >= Math.max(they - MENTIONS, 0); i--) {
    const [other, group] = [profiles[i], placements[i].group.root];
    const kind = other.end < start && !found.has(group) && kindOf(other, story);
    if (!kind) continue;
    const isBeside = other.start >= words.sentenceAt(start).start;
    const opens = words.startsSentence(other.start);
    const place = opens ? "opens" : words.wordClass(other.start - 1) === "ADP" ? "governed" : "within";
    const clues = [kind, nameOf(kind, kinds.has(kind) ? "further" : "nearest"), nameOf(kind, place)];
    found.set(
      group,
      notesOf(...clues, nameOf(role, nameOf(isBeside ? "beside" : "after", opens ? "opener" : "other"))),
    );
    kinds.add(kind);
  }
  return found.set(own, notesOf(nameOf("new", role)));
}

/** None for what is never "they", such as one thing. */
function kindOf({ person, name, wording, type, isPlural, animacy }: Profile, { words }: Story): string | undefined {
  if (person) return person === "they" ? person : undefined;
  if (isPlural || (wording && words.language.words.looksPlural?.(wording))) return animacy > 0.5 ? "people" : "things";
  const sort = type === "organization" ? "body" : animacy > 0.5 ? "person" : type === "place" ? "place" : undefined;
  return sort && (name || wording) ? nameOf(name ? "named" : "described", sort) : undefined;
}
