/** The network links mentions that have one noun, even where their other words are there to tell them apart. */
import type { Person } from "../lang/pronouns.js";
import type { Profile } from "./profiles.js";
import type { Story } from "./story.js";

/** So many mentions back are compared. */
const NEAR = 16;

const PARTNERS: Partial<Record<Person, Person>> = { I: "you", you: "I", we: "they", they: "we" };

/** The earlier mentions of the same voice that a mention is set against: "the red wire" by "the blue wire", or "we" by "they". */
export function contrastedBy(story: Story, mention: number): number[] {
  const { profiles, words } = story;
  const { wording, person, start, isPlural } = profiles[mention];
  const found: number[] = [];
  const partner = person && PARTNERS[person];
  // In a speech, learned weights tell "I" from "you".
  if (partner ? !isPlural && story.speechOf(mention) : !wording) return found;
  for (let i = Math.max(mention - NEAR, 0); i < mention; i++) {
    if (story.speechOf(i) !== story.speechOf(mention)) continue;
    // Where paragraphs are unknown, so is where another takes the floor.
    const isApart = partner
      ? profiles[i].person === partner &&
        !words.isUnbroken &&
        words.paragraph(profiles[i].start) === words.paragraph(start)
      : profiles[i].wording === wording &&
        (ownersDiffer(story, i, mention) || modifiersDiffer(story, profiles[i], profiles[mention]));
    if (isApart) found.push(i);
  }
  return found;
}

function ownersDiffer(story: Story, first: number, second: number): boolean {
  const [one, other] = [first, second].map((i) => story.profileAt(story.ownerIn(i)));
  if (one?.name && other?.name)
    return !one.name.parts.some((part) => other.name?.parts.includes(part)) && one.name.key !== other.name.key;
  return [one?.person, other?.person].sort().join() === "I,you";
}

function modifiersDiffer({ words }: Story, ...both: [Profile, Profile]): boolean {
  const kindOf = (at: number) => {
    if (words.wordClass(at) === "NUM") return /\d/.test(words.form(at)) ? "digits" : "number";
    return words.language.words.opposites.get(words.form(at).toLowerCase());
  };
  const [some, others] = both.map(({ start, span }) =>
    Array.from({ length: span.head - start }, (_, i) => start + i).filter(kindOf),
  );
  const isSame = (a: number, b: number) => words.form(a).toLowerCase() === words.form(b).toLowerCase();
  const lacks = (own: number[]) => (at: number) => !own.some((other) => isSame(at, other));
  return some
    .filter(lacks(others))
    .some((one) => others.filter(lacks(some)).some((other) => kindOf(one) === kindOf(other)));
}
