/** A pronoun may come before its name, as in "After her return, Ann wrote". A network that links backwards cannot weigh that. */
import type { Clues } from "./scorer.js";
import type { Story } from "./story.js";

/** So many mentions after a pronoun are looked at. */
const AHEAD = 12;

/** The names that follow a pronoun in its sentence, by their places, each with what speaks for it. */
export function namesAhead(story: Story, pronoun: number): [place: number, clues: Clues][] {
  const { words, profiles, actors } = story;
  const sentence = words.sentenceAt(profiles[pronoun].start);
  const isFronted = /^(?:ADP|SCONJ|VERB|ADV|ADJ)$/.test(words.wordClass(sentence.start));
  let hasSubject = false;
  for (let i = pronoun - 1; i >= pronoun - AHEAD && profiles[i]?.start >= sentence.start; i--)
    hasSubject ||= actors.has(i);

  const found: [number, Clues][] = [];
  for (let i = pronoun + 1; i <= pronoun + AHEAD && profiles[i]?.start <= sentence.end; i++) {
    const { name, start, end, antecedents } = profiles[i];
    if (!name || story.speechOf(i) !== story.speechOf(pronoun)) continue;
    const opensClause = words.form(start - 1) === ",";
    const isSubject = words.isVerb(end + 1) || words.isVerb(end + 2);
    const back = [...antecedents].find(({ index }) => index === pronoun)?.probability ?? 0;
    const leads = isFronted && !hasSubject && opensClause;
    found.push([
      i,
      {
        ahead: true,
        firstAhead: found.length === 0,
        opensClause,
        subjectAhead: isSubject,
        leads,
        leadsAndActs: leads && isSubject,
        leadsOwner: leads && story.isOwner(pronoun),
        linksBack: Math.log1p(1000 * back) / 5,
      },
    ]);
  }
  return found;
}
