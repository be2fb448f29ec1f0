/** The topics of a chat in which one asks and the other answers: the names that come up without a word of what went before. */
import { firstIndex } from "../model/common/items.js";
import type { LabelledTurn } from "../text/dialogue/labels.js";
import type { Words } from "../text/dialogue/words.js";
import type { Profile } from "./profiles.js";
import { add } from "./scorer.js";
import type { Topic } from "./topics.js";

const refersBack = ({ person, isIt }: Profile) => isIt || /^(?:s?he|they)$/.test(person ?? "");

export function askedTopics(profiles: Profile[], words: Words, turns: LabelledTurn[]): Map<number, Topic> {
  const topics = new Map<number, Topic>();
  const questions = new Map<string, number>();
  for (const { label, end } of turns) add(questions, label, Number(words.form(end) === "?"));
  if (questions.size !== 2) return topics;
  const [[asker]] = [...questions].sort((a, b) => b[1] - a[1]);
  const placeOf = (word: number) => firstIndex(profiles.length, (i) => profiles[i].start >= word);
  const isCalled = ({ start, end }: Profile) => words.form(start - 1) === "," || words.form(end + 1) === ",";
  const known = new Set<string | undefined>();
  /** After "Who runs Norvane?" about a new thing, the answer brings up a new person. */
  let awaitsPerson = false;
  for (const { label, start, end } of turns) {
    const from = placeOf(start);
    const own = profiles.slice(from, placeOf(end + 1));
    const isAsked = label === asker;
    const turnsAway: boolean = isAsked ? !own.some(refersBack) : awaitsPerson;
    // A thing that the asker only tells of, as in "I use Orla", is no topic.
    const isRequest = isAsked && (words.form(end) === "?" || words.isVerb(start));
    const mayOpen = (one: Profile) => one.name && (isRequest || one.animacy > 0.5) && !(isAsked && isCalled(one));
    const first: number = turnsAway ? own.findIndex(mayOpen) : -1;
    if (first >= 0) topics.set(from + first, { start, end: Infinity, claim: () => 1 });
    awaitsPerson = isAsked && first >= 0 && own[first].animacy <= 0.5 && !known.has(own[first].name?.key);
    for (const { name } of own) known.add(name?.key);
  }
  return topics;
}
