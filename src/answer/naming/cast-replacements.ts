import type { Document } from "../../core/document.js";

const wordsOf = (name: string): string[] =>
  name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}+#]+/gu) ?? [];

/**
 * Gives what the user's cast puts in place of the pronouns of an entity with these names, the usual one first.
 * There is no such function for a cast without replacements.
 */
export function replacementsIn({ cast = [] }: Document): ((names: string[]) => string | undefined) | undefined {
  if (!cast.some(({ replacement }) => replacement)) return undefined;
  const members = cast.map(({ names, replacement }) => ({ names: names.map(wordsOf), replacement }));
  const bySpelling = new Map(members.flatMap((member) => member.names.map((words) => [words.join(" "), member])));
  return (names) => {
    const own = names.map(wordsOf);
    const listed = own.map((words) => bySpelling.get(words.join(" "))).find(Boolean);
    if (listed || !own[0]?.length) return listed?.replacement;
    // "Jo" is the cast's "Jo March", unless it has another Jo.
    const bearers = members.filter((member) =>
      member.names.some((words) => own[0].every((word) => words.includes(word))),
    );
    return bearers.length === 1 ? bearers[0].replacement : undefined;
  };
}
