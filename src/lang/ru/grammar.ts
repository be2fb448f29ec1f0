/** Names are declined, so only a subject is replaced, and only by a phrase in the nominative. */

import { type Grammar, headForm, isNominativeByTag, isThirdPersonSubject, nounUses } from "../grammar.js";
import { spell } from "../phrase.js";
import { opensSentence, wordAt } from "../words.js";

/** Endings that no nominative has. The others may mark one case or another. */
const OBLIQUE = /[аеёиоуыэюя].*(?:[оеё]м|[оеё]й|ого|ему|ому|[ыи]м|[ая]ми|[ая]х|[ыи]х|[ую])$/i;
/** The endings of a nominative. The other cases of a man's name end as a woman's nominative does, and the reverse. */
const NOMINATIVE = { m: /[^аяоеыиую]$/, f: /[аяь]$/, n: /(?:[оеё]|мя)$/, p: /[ыи]$|[ая]не$|[ь]я$/ };
const MEN_IN_A = /^(?:никита|илья|саша|миша|дима|ваня|петя|коля|вася|серёжа|алёша|папа|дядя|дедушка|мужчина|юноша)$/;
const INDEFINITE = /^(?:од(?:ин|н[аои])|нек(?:ий|ая|ое|ие)|как(?:ой|ая|ое|ие)-то)$/;
const DEMONSTRATIVE = { m: "этот", f: "эта", n: "это", p: "эти" };

export const grammar: Grammar = {
  replace(site) {
    const { uses, label, lexicon } = site;
    const [{ plural, gender = "m" }] = uses;
    const { pieces, phrase } = label;
    if (!isThirdPersonSubject(site) || pieces.some(({ text }) => /^сво[йяёеию]/i.test(text))) return undefined;
    if (label.kind === "description" && INDEFINITE.test(pieces[0].text)) {
      if (phrase?.isCoordination || pieces[1]?.text === "из") return undefined;
      pieces[0].text = DEMONSTRATIVE[plural ? "p" : gender];
    }
    const text = spell(pieces);
    if (phrase?.isCoordination) {
      // The case of a conjunct cannot be told from its ending, but a sentence tends to open with its subject.
      return plural && opensSentence(phrase.words[0]) ? { text } : undefined;
    }
    const head = headForm(label);
    const isIndeclinable = !/[а-яё]/.test(text);
    const isNominative =
      NOMINATIVE[plural ? "p" : gender].test(head) || (gender === "m" && !plural && MEN_IN_A.test(head));
    const hasCase = pieces.some(
      ({ word }) => lexicon.classOf(word) === "ADJ" && /(?:ую|ого|ому|ых|ыми?)$/.test(word?.form ?? ""),
    );
    return (isNominative && !hasCase) || (isIndeclinable && !plural) ? { text } : undefined;
  },
  usesOf: ({ words }) => (opensSentence(words[0]) ? nounUses(false) : []),

  baseForms({ words, head, kind }, lexicon) {
    const isName = /(?:[гдркт]ей|[ае]й|тем|тём|дим|сим)$/.test(head.form) && kind === "name";
    const isOblique = (OBLIQUE.test(head.form) && !isName) || lexicon.classOf(wordAt(words[0], -1)) === "ADP";
    return (isNominativeByTag(head) ?? !isOblique) ? new Map() : undefined;
  },
};
