/** A name that heads a section, a list's item or a table's row is what the pronouns below it mean. The network has seen few such texts. */
import { overlapping } from "../core/structure.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { PackedAntecedents } from "../model/common/antecedents.js";
import { type Antecedent, resolved } from "../model/common/spans.js";
import type { Words } from "../text/dialogue/words.js";
import { type Profile, signOf } from "./profiles.js";

/** In words, the most that a heading has after its name, and how far below it the pronouns are corrected. */
const [TAIL, REACH] = [8, 80];
/** The level of a name that no markup makes a heading. It may be a caption, so it counts only soon after another. */
const UNMARKED = 7;
/** A heading's share of the votes for what came before the first of its level, as a page's own subject does. */
const DOUBT = 0.6;

interface Section {
  /** The place of its name among the mentions. */
  subject: number;
  level: number;
  /** In words: where the first section of its level starts, and its own extent. */
  since: number;
  start: number;
  end: number;
}

/** Gives a section's subject the network's votes for what the section has not mentioned. `profiles` are in the network's order. */
export function followHeadings(profiles: Profile[], words: Words): void {
  const [firsts, lasts] = [new Map<unknown, number>(), new Map<unknown, number>()];
  const sinces: number[] = [];
  let section: Section | undefined;
  profiles.forEach((profile, i) => {
    const { start, span, name, wording } = profile;
    const isWithin = section && start <= profiles[section.subject].end;
    const heading = name && !isWithin && headingAt(words, profile);
    if (heading) {
      const { level, end } = heading;
      const isLone = level === UNMARKED && start - (section?.start ?? 0) > 2 * REACH;
      sinces.length = isLone ? level : level + 1;
      sinces[level] ??= start;
      section = { subject: i, level, since: sinces[level], start, end: Math.min(end, namedAgain(profiles, i, words)) };
    } else if (section && start < section.end && suits(profile, profiles[section.subject])) {
      const { subject, level, since, start: from } = section;
      redirect(profile, subject, ({ index }) => {
        const { start, span } = profiles[index];
        if (start >= from || (lasts.get(span.entity) ?? -1) >= from) return 0;
        return (firsts.get(span.entity) as number) >= since ? 1 : level === UNMARKED ? 0 : DOUBT;
      });
    }
    if (!firsts.has(span.entity)) firsts.set(span.entity, start);
    // The network may have joined the subjects of two sections, which says nothing of the pronouns.
    if ((name || wording) && !heading) lasts.set(span.entity, start);
  });
}

/** The level of the heading or the label that a name opens, if it opens one, and the first word beyond its reach. */
function headingAt(words: Words, { start, end, run }: Profile): Pick<Section, "level" | "end"> | undefined {
  const { start: first, end: last } = words.sentenceAt(start);
  if (start - first > Number(words.isPunctuation(first)) || !words.startsLine(first) || words.isUnbroken) return;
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

/** Whether a mention is a pronoun that could stand for a name. */
function suits(pronoun: Profile, subject: Profile): boolean {
  if (pronoun.isIt) return subject.animacy < 0.5 && subject.type !== "time";
  const given = genderOfGivenName(subject.name?.parts[0] ?? "");
  const sign = signOf(subject) || (given ? (given === "m" ? 1 : -1) : 0);
  return Boolean(pronoun.person && pronoun.gender) && subject.animacy > 0.5 && sign * signOf(pronoun) >= 0;
}

function redirect(pronoun: Profile, subject: number, shareOf: (antecedent: Antecedent) => number): void {
  const own = { index: subject, probability: 0 };
  const others = [...(pronoun.span.antecedents ?? [])].flatMap((antecedent) => {
    const moved = antecedent.probability * (antecedent.index === subject ? 1 : shareOf(antecedent));
    own.probability += moved;
    return moved < antecedent.probability ? { ...antecedent, probability: antecedent.probability - moved } : [];
  });
  const antecedents = new PackedAntecedents([own, ...others].sort((a, b) => b.probability - a.probability));
  pronoun.span = resolved({ ...pronoun.span, antecedents }, pronoun.span.entity, pronoun.span.probability);
}
