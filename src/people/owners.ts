/** What is owned is not its owner: "Ann's mother" is not Ann, nor is "her assistant" she. */
import type { Group, Placement } from "./groups.js";
import { add } from "./scorer.js";
import type { Story } from "./story.js";

/** Who owns a description from its first word, unless that means its owner, as "Her Majesty" does. */
export function ownerOf(story: Story, mention: number): number | undefined {
  const { profiles, words } = story;
  const owned = profiles[mention];
  const owner = owned && !owned.name ? story.ownerIn(mention) : undefined;
  if (owner === undefined || profiles[owner].start !== owned.start) return undefined;
  // Who speaks and who listens is decided later.
  const isParty = story.speechOf(owner) && /^(?:I|we|you)/.test(profiles[owner].person ?? "");
  return isParty || words.language.names.selves.has(owned.wording ?? "") ? undefined : owner;
}

/**
 * The test of whether an entity is that of a mention's owner, if it has one. An owner is placed after what it owns,
 * so its entity is foreseen by its name, or by the network's votes.
 */
export function foreseeOwner(story: Story, owned: number, placements: Placement[]) {
  const owner = story.profileAt(ownerOf(story, owned));
  if (!owner) return undefined;
  const { name, antecedents } = owner;
  if (name) return (group: Group) => group.named?.name?.key === name.key;
  const votes = new Map<Group, number>();
  // A network that joins the two gives the owner's vote to what it owns.
  let diverted = 0;
  for (const { index, probability } of antecedents) {
    if (index < owned) add(votes, placements[index].group.root, probability);
    else if (index === owned) diverted += probability;
  }
  return (group: Group) => votes.has(group) && (votes.get(group) as number) + diverted > 0.5;
}
