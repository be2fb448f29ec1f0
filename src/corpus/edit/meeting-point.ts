import type { Node } from "../../core/node.js";

/** A word, or `undefined` for the root. */
type Place = Node | undefined;

/**
 * The top of the subtree that joins some words, as Udapi finds it.
 *
 * The words climb the tree in turns, and one drops out when it comes upon another's trail or passes the root. When
 * one is left, the answer is the highest place where trails have met, or where the top trail began. That is the
 * lowest common ancestor, unless a shallow word passes the root before a deep one reaches its trail. Then the
 * shallow word wins, and since the heads in CorefUD were chosen so, it does here too.
 */
export function meetingPoint(words: readonly Place[]): Place {
  // For each place on a trail, the word from which it was reached; `null` where trails begin or meet.
  const trails = new Map<Place, Place | null>(words.map((word) => [word, null]));
  const climbers = [...words];
  let passedRoot = false;
  for (let turn = 0; climbers.length - turn > 1; turn++) {
    const word = climbers[turn];
    if (!word) passedRoot = true;
    else if (trails.has(word.parent)) trails.set(word.parent, null);
    else {
      trails.set(word.parent, word);
      climbers.push(word.parent);
    }
  }
  let top = passedRoot ? undefined : climbers.at(-1);
  for (let below = trails.get(top); below; below = trails.get(top)) top = below;
  return top;
}
