/** What a conversation keeps of its turns. It is bounded, which is why a late turn costs what an early one does. */
import type { RecentTurn } from "./saved-schema.js";

const MOST_TURNS = 9;
const MAIN_TOPICS = 2;
/** In characters: of all kept turns, and of one. */
const LONGEST_CONTEXT = 4000;
const LONGEST_TURN = 1500;
const GAP = "\n\n";

export function withTurns(recent: RecentTurn[], added: RecentTurn[]): RecentTurn[] {
  const turns = [...recent];
  const length = () => turns.reduce((sum, { text }) => sum + text.length, 0);
  for (const turn of added) {
    turns.push(shortened(turn));
    while (turns.length > MOST_TURNS || length() > LONGEST_CONTEXT) turns.splice(leastNeeded(turns), 1);
  }
  return turns;
}

/** The oldest turn goes, unless it introduces one of the main topics: a chat comes back to those without naming them. */
function leastNeeded(turns: RecentTurn[]): number {
  const topics = new Map<string, { introduction: number; mentions: number }>();
  for (const [index, { mentions }] of turns.entries()) {
    for (const { entity } of mentions) {
      const topic = topics.get(entity) ?? { introduction: index, mentions: 0 };
      topics.set(entity, { ...topic, mentions: topic.mentions + 1 });
    }
  }
  const main = [...topics.values()].filter(({ mentions }) => mentions > 1).sort((a, b) => b.mentions - a.mentions);
  const kept = main.slice(0, MAIN_TOPICS).map(({ introduction }) => introduction);
  // The last two turns always stay.
  return Math.max(
    turns.slice(0, -2).findIndex((_, index) => !kept.includes(index)),
    0,
  );
}

/** A long turn loses its middle: its start says what it is about, and the next turn follows on from its end. */
function shortened(turn: RecentTurn): RecentTurn {
  const { text } = turn;
  if (text.length <= LONGEST_TURN) return turn;
  const half = (LONGEST_TURN - GAP.length) / 2;
  const [head, tail] = [text.slice(0, half), text.slice(-half)];
  // At the end of a sentence if there is one, else between words.
  const kept = (/^.*[.!?。！？\n]/s.exec(head) ?? /^.*\s/s.exec(head))?.[0] ?? head;
  const lost = (/^.*?[.!?。！？\n]\s*(?=\S)/s.exec(tail) ?? /^.*?\s/s.exec(tail))?.[0] ?? "";
  const resumed = text.length - half + lost.length;
  const shift = kept.length + GAP.length - resumed;
  const mentions = turn.mentions.flatMap(({ start, end, entity }) => {
    if (end <= kept.length) return { start, end, entity };
    return start >= resumed ? { start: start + shift, end: end + shift, entity } : [];
  });
  return { ...turn, text: kept + GAP + text.slice(resumed), mentions };
}
