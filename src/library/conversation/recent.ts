/** What a conversation keeps of its turns. It is bounded, which is why a late turn costs what an early one does. */
import type { RecentTurn } from "./saved-schema.js";

export const MOST_TURNS = Number(process.env.MT ?? 9);
/** In characters: of all kept turns, and of one. */
const LONGEST_CONTEXT = 4000;
const LONGEST_TURN = 1500;

/** A stretch of a turn, and what takes its place. */
export interface Change {
  start: number;
  end: number;
  text: string;
}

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
  const kept = main.slice(0, Number(process.env.TOPICS)).map(({ introduction }) => introduction);
  // The last two turns always stay.
  return Math.max(turns.slice(0, -2).findIndex((_, index) => !kept.includes(index)), 0);
}

/** A long turn loses its middle: its start says what it is about, and the next turn follows on from its end. */
function shortened(turn: RecentTurn): RecentTurn {
  const { text } = turn;
  if (text.length <= LONGEST_TURN) return turn;
  const half = LONGEST_TURN / 2 - 1;
  const [head, tail] = [text.slice(0, half), text.slice(-half)];
  // At the end of a sentence if there is one, else between words.
  const kept = (/^.*[.!?。！？\n]/s.exec(head) ?? /^.*\s/s.exec(head))?.[0] ?? head;
  const lost = (/^.*?[.!?。！？\n]\s*(?=\S)/s.exec(tail) ?? /^.*?\s/s.exec(tail))?.[0] ?? "";
  const gap = { start: kept.length, end: text.length - half + lost.length, text: "\n\n" };
  const mentions = turn.mentions.filter(({ start, end }) => end <= gap.start || start >= gap.end);
  return changed({ ...turn, mentions }, [gap]);
}

/** A mention moves with its words, or comes to cover what has replaced them. The changes are in order. */
export function changed(turn: RecentTurn, changes: Change[]): RecentTurn {
  let [text, at] = ["", 0];
  const places = changes.map((change) => {
    text += turn.text.slice(at, change.start) + change.text;
    at = change.end;
    return { from: change, start: text.length - change.text.length, end: text.length };
  });
  let next = 0;
  const mentions = turn.mentions
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end, entity }) => {
      while (next < places.length && places[next].from.start <= start) next++;
      const place = places[next - 1];
      if (place && start < place.from.end) return { start: place.start, end: place.end, entity };
      const shift = place ? place.end - place.from.end : 0;
      return { start: start + shift, end: end + shift, entity };
    });
  return { ...turn, text: text + turn.text.slice(at), mentions };
}
