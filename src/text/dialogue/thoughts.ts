/** Finds the thoughts that have no marks, but an "I" of their own: "I must go, she thought". */
import type { Tag, Tags } from "./tags.js";
import type { Stretch, Words } from "./words.js";

export interface Thought extends Tag, Stretch {
  parts: Stretch[];
}

/** In words. Where a narrator says "I" so near, "I was too young, she thought" is about the narrator. */
const NEAR = 300;

/** Those in the narration of a stretch, whose `quotes` are in order. */
export function findThoughts(words: Words, tags: Tags, quotes: Stretch[], within: Stretch): Thought[] {
  const isFree = new Uint8Array(Math.max(within.end + 1 - within.start, 0)).fill(1);
  const take = ({ start, end }: Stretch) => isFree.fill(0, start - within.start, end + 1 - within.start);
  const has = ({ start, end }: Stretch, test: (at: number) => boolean) => {
    for (let at = start; at <= end; at++) if (test(at)) return true;
    return false;
  };
  const saysI = (part: Stretch) =>
    has(part, (at) => isFree[at - within.start] === 1 && words.pronoun(at)?.person === "I");
  const isTaken = (part: Stretch) => has(part, (at) => !isFree[at - within.start]);
  quotes.forEach(take);

  const thoughts: Thought[] = [];
  for (let verb = within.start; verb <= within.end; verb++) {
    if (!isFree[verb - within.start] || !words.language.dialogue.thinking.has(words.form(verb).split("-")[0])) continue;
    const tag = tagAround(words, tags, verb);
    if (!tag || saysI(tag)) continue;
    const first = words.startsSentence(tag.start) && words.form(tag.start - 1) === "?" ? tag.start - 1 : tag.start;
    const before = { start: words.sentenceAt(first).start, end: tag.start - 1 };
    const after = { start: tag.end + 1, end: words.sentenceAt(verb).end };
    // A thought goes on for as long as its paragraph's sentences say "I".
    while (!words.startsParagraph(after.end + 1) && after.end + 1 < words.length) {
      const next = words.sentenceAt(after.end + 1);
      if (!saysI(next) || isTaken(next)) break;
      after.end = next.end;
    }
    const parts = [before, after].filter((part) => saysI(part) && !isTaken(part));
    if (parts.length === 0) continue;
    parts.forEach(take);
    thoughts.push({ ...tag, start: parts[0].start, end: parts[parts.length - 1].end, parts });
  }
  return thoughts.filter(({ start, end }) => !saysI({ start: start - NEAR, end: end + NEAR }));
}

/** The tag that a verb of thinking is part of, if it has a clause to itself. */
function tagAround(words: Words, tags: Tags, verb: number): (Tag & Stretch) | undefined {
  const isPause = (at: number) => /^[,:.?!]/.test(words.form(at));
  let [start, end] = [verb, verb];
  while (start > verb - 5 && !isPause(start - 1) && !words.startsSentence(start)) start--;
  while (end < verb + 5 && !isPause(end) && (end === verb || !words.isVerb(end))) end++;
  if (!isPause(end) || !(isPause(start - 1) || words.startsSentence(start))) return undefined;
  const subject = tags.subjectOf(verb, { start, end });
  return subject === undefined ? undefined : { start, end, subject, verb, isPlain: true };
}
