/**
 * Where a text turns to a new subject, as under a heading or at a chat's new question, the network tends to stay with
 * the old one. So the pronouns' votes for what the text has left behind go to the new subject.
 */
import { genderOfGivenName } from "../lang/given-names.js";
import { PackedAntecedents } from "../model/common/antecedents.js";
import { type Antecedent, resolved } from "../model/common/spans.js";
import { type Profile, signOf } from "./profiles.js";

export interface Topic {
  /** In words: where it starts, and the first word beyond it. */
  start: number;
  end: number;
  /** The share of the votes that it takes from an earlier entity, by that one's first name or noun. */
  claim(first: Profile): number;
}

/** `profiles` are in the network's order, and `topics` go by the places of their names among them. */
export function followTopics(profiles: Profile[], topics: Map<number, Topic>): void {
  if (topics.size === 0) return;
  /** Each of the network's entities goes by its first name or noun, since it may have taken the new subject in. */
  const firsts = new Map<unknown, Profile>();
  /** Where each word of a name, and each noun, last stood. */
  const lasts = new Map<string, number>();
  let [person, thing] = [-1, -1];
  profiles.forEach((profile, i) => {
    if (topics.has(i)) [person, thing] = profile.animacy > 0.5 ? [i, thing] : [person, i];
    const subject = profile.isIt ? thing : person;
    const topic = topics.get(subject);
    if (topic && profile.start < topic.end && suits(profile, profiles[subject])) {
      redirect(profile, subject, ({ index }) => {
        const antecedent = profiles[index];
        const first = firsts.get(antecedent.span.entity) ?? antecedent;
        const latest = Math.max(antecedent.start, ...callingsOf(first).map((word) => lasts.get(word) as number));
        return latest >= topic.start ? 0 : topic.claim(first);
      });
    }
    const callings = callingsOf(profile);
    if (callings.length > 0 && !firsts.has(profile.span.entity)) firsts.set(profile.span.entity, profile);
    for (const word of callings) lasts.set(word, profile.start);
  });
}

const callingsOf = ({ name, wording }: Profile) => name?.parts ?? (wording ? [wording] : []);

/** Whether a mention is a pronoun that could stand for a name. */
function suits(pronoun: Profile, subject: Profile): boolean {
  if (pronoun.isIt) return subject.type !== "time";
  const given = genderOfGivenName(subject.name?.parts[0] ?? "");
  const sign = signOf(subject) || (given ? (given === "m" ? 1 : -1) : 0);
  return Boolean(pronoun.person && pronoun.gender) && sign * signOf(pronoun) >= 0;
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
