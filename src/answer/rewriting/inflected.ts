/** Hungarian and Russian decline names, so only a subject is replaced, and only by a phrase in the nominative. */

import { opensSentence, plainForm, wordAt } from "../../text/lexicon.js";
import { spell } from "../naming/base-forms.js";
import { type Grammar, headForm, nounUses, type Site } from "./grammar.js";

function isSubject({ uses: [{ person, role }] }: Site): boolean {
  return person === 3 && role === "subject";
}

export const hungarian: Grammar = {
  replace(site) {
    const { first, last, uses, label } = site;
    const { pieces, phrase } = label;
    const isPlural = phrase?.isCoordination || /[aáeéioóöőuúüű]k$/.test(headForm(label));
    if (!isSubject(site) || (uses[0].plural ? !isPlural : phrase?.isCoordination)) return undefined;
    if (plainForm(pieces[0].word) === "egy" && pieces[1])
      pieces[0].text = /^[aáeéiíoóöőuúüű]/i.test(pieces[1].text) ? "az" : "a";
    // A possessor loses the article of what it has: "az ő autója", "Kata autója".
    const article = first === last && plainForm(wordAt(first, -1)) === "az" ? wordAt(first, -1) : undefined;
    return { first: article, text: spell(pieces) };
  },
  usesOf: ({ words, head }) => (/^az?$/.test(plainForm(words[0])) && !head.form.endsWith("k") ? nounUses(false) : []),
};

/** The endings of a nominative. The other cases of a man's name end as a woman's nominative does, and the reverse. */
const NOMINATIVE = { m: /[^аяоеыиую]$/, f: /[аяь]$/, n: /(?:[оеё]|мя)$/, p: /[ыи]$|[ая]не$|[ь]я$/ };
const MEN_IN_A = /^(?:никита|илья|саша|миша|дима|ваня|петя|коля|вася|серёжа|алёша|папа|дядя|дедушка|мужчина|юноша)$/;

export const russian: Grammar = {
  replace(site) {
    const { uses, label, lexicon } = site;
    const [{ plural, gender = "m" }] = uses;
    const { pieces, phrase } = label;
    if (!isSubject(site) || pieces.some(({ text }) => /^сво[йяёеию]/i.test(text))) return undefined;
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
};
