/** The topics of a chat in which one asks and the other answers: the names that come up without a word of what went before. */
import { firstIndex } from "../model/common/items.js";
import type { LabelledTurn } from "../text/dialogue/labels.js";
import type { Stretch, Words } from "../text/dialogue/words.js";
import type { Profile } from "./profiles.js";
import { add } from "./scorer.js";
import type { Topic } from "./topics.js";

const refersBack = ({ person, isIt }: Profile) => isIt || /^(?:s?he|they)$/.test(person ?? "");
/** The asker's own people, such as "my son", stay in view whatever is asked. */
const claim = ({ name }: Profile) => Number(name !== undefined);

export function askedTopics(profiles: Profile[], words: Words, turns: LabelledTurn[]): Map<number, Topic> {
  const topics = new Map<number, Topic>();
  const questions = new Map<string, number>();
  for (const { label, end } of turns) add(questions, label, Number(words.form(end) === "?"));
  if (questions.size !== 2) return topics;
  const [[asker]] = [...questions].sort((a, b) => b[1] - a[1]);
  const placeOf = (word: number) => firstIndex(profiles.length, (i) => profiles[i].start >= word);
  const known = new Set<string | undefined>();
  /** After "Who runs Norvane?" about a new name, the answer brings up a new person. */
  let awaitsPerson = false;
  for (const turn of turns) {
    const from = placeOf(turn.start);
    const own = profiles.slice(from, placeOf(turn.end + 1));
    let first = -1;
    if (turn.label !== asker) first = own.findIndex(({ name, animacy }) => awaitsPerson && name && animacy > 0.5);
    awaitsPerson = false;
    if (turn.label === asker && !own.some(refersBack)) {
      const opening = turn.start + Number(words.isPunctuation(turn.start));
      const isWho = words.language.dialogue.who.has(words.form(opening).toLowerCase());
      first = own.findIndex((one) => one.name && isAskedAbout(words, one, turn, isWho));
      awaitsPerson = isWho && first < 0 && own.some(({ name }) => name && !known.has(name.key));
    }
    if (first >= 0) topics.set(from + first, { start: turn.start, end: Infinity, claim });
    for (const { name } of own) known.add(name?.key);
  }
  return topics;
}

/** "What is Orla?" and "Where was Ann Lee born?" ask about their names, unlike "What is the price in Orla?" and "Thanks, Ann". */
function isAskedAbout(words: Words, { start, end, animacy }: Profile, turn: Stretch, isWho: boolean): boolean {
  const isLedTo =
    /^(?:AUX|CCONJ)$/.test(words.wordClass(start - 1)) ||
    words.language.dialogue.about.has(words.form(start - 1).toLowerCase());
  const isLast = end >= turn.end - 1;
  return isLedTo && (isLast || (animacy > 0.5 && !isWho));
}
