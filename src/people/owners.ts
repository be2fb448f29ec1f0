/** What is owned is not its owner: "Ann's mother" is not Ann, nor is "her assistant" she. */
import { sum } from "../core/sum.js";
import type { Group, Placement } from "./groups.js";
import type { Story } from "./story.js";

/** The third person who owns a description from its first word, unless that means its owner, as "Her Majesty" does. */
export function ownerOf(story: Story, mention: number): number | undefined {
  const { profiles, words } = story;
  const [owned, owner] = [profiles[mention], profiles[mention + 1]];
  if (!owned || owned.name || owner?.start !== owned.start || story.ownerIn(mention) === undefined) return undefined;
  const isParty = /^(?:I|we|you)/.test(owner.person ?? "");
  return isParty || words.language.names.selves.has(owned.wording ?? "") ? undefined : mention + 1;
}

/** An owner is placed after what it owns, so its entity is foreseen by its name, or by the network's votes. */
export function isHomeOf({ profiles }: Story, owner: number, group: Group, placements: Placement[]): boolean {
  const { name, antecedents } = profiles[owner];
  if (name) return group.named?.name?.key === name.key;
  const links = [...antecedents].filter(({ index }) => index < owner);
  const own = links.filter(({ index }) => placements[index]?.group.root === group && index < owner - 1);
  // A network that joins the two gives the owner's vote to what it owns.
  const votes = own.length > 0 ? own.concat(links.filter(({ index }) => index === owner - 1)) : [];
  return sum(votes, ({ probability }) => probability) > 0.5;
}
