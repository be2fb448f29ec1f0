/** The topics of a text with sections: the names that head a section, a list's item or a table's row. */
import { overlapping } from "../core/structure.js";
import type { Words } from "../text/dialogue/words.js";
import { labelEnd } from "./asides.js";
import type { Profile } from "./profiles.js";
import type { Topic } from "./topics.js";

/** In words, the most that a heading has after its name, and how far below it the pronouns are corrected. */
const [TAIL, REACH] = [8, 80];
/** The level of a name that no markup makes a heading. It may be a caption, so it counts only soon after another. */
const UNMARKED = 7;
/** The claim of a section against what may be the whole page's subject. It leaves a pronoun too unsure to be replaced. */
const DOUBTFUL = 0.6;

export function headedTopics(
  profiles: Profile[],
  words: Words,
  inThread: (name: Profile) => boolean,
): Map<number, Topic> {
  const topics = new Map<number, Topic>();
  /** For each level, where its first section starts. What came in before that may be the subject of the whole page. */
  const sinces: number[] = [];
  let last: Profile | undefined;
  profiles.forEach((profile, i) => {
    const { name, start } = profile;
    const heading = name && start > (last?.end ?? -1) && inThread(profile) && headingAt(words, profile);
    if (!heading) return;
    const { level, end } = heading;
    sinces.length = level === UNMARKED && start - (last?.start ?? 0) > 2 * REACH ? level : level + 1;
    sinces[level] ??= start;
    const since = sinces[level];
    const claim = (first: Profile) => (first.start >= since ? 1 : level === UNMARKED ? 0 : DOUBTFUL);
    topics.set(i, { start, end: Math.min(end, namedAgain(profiles, i, words)), claim });
    last = profile;
  });
  return topics;
}

/** The level of the heading or the label that a name opens, if it opens one, and the first word beyond its reach. */
function headingAt(words: Words, { start, end, run, animacy }: Profile): { level: number; end: number } | undefined {
  const { start: first, end: last } = words.sentenceAt(start);
  // A person's name may also follow a number, or a label such as "Name:".
  const lead = Math.min((animacy > 0.5 && labelEnd(words, { start: first, end: last })) || first, start);
  const isFirst = start - lead <= 2 && !/\p{L}/u.test(words.forms.slice(lead, start).join(""));
  if (!isFirst || !words.startsLine(first) || words.isUnbroken) return;
  const next = (run?.end ?? end) + 1;
  const isLabel = next < last && words.form(next) === ":";
  const goesOn = next <= last && !(words.isPunctuation(next) && last - next <= TAIL);
  if (!isLabel && (goesOn || /^[.!?,;:"”’]$/.test(words.form(last)) || !words.startsLine(last + 1))) return;
  const { headings = [] } = words.document.structure ?? {};
  const levelAt = (at: number) => overlapping(headings, words.nodes[at].range ?? [0, 0])[0]?.level;
  const isBeyond = (at: number) => at >= words.length || (words.startsParagraph(at) && (isLabel || levelAt(at)));
  let beyond = last + 1;
  while (beyond <= last + REACH && !isBeyond(beyond)) beyond++;
  return { level: levelAt(start) ?? UNMARKED, end: beyond };
}

/** The start of the next sentence nearby that has the name. A pronoun there may be another's: "He met Gray in May". */
function namedAgain(profiles: Profile[], subject: number, words: Words): number {
  const { end, name: own } = profiles[subject];
  const isAgain = ({ start, name }: Profile) => start > end && name?.parts.some((part) => own?.parts.includes(part));
  const again = profiles.slice(subject, subject + REACH).find(isAgain);
  return again ? words.sentenceAt(again.start).start : Infinity;
}
