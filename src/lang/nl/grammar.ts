import { agreesInNumber, withGenitive, withoutGenitive } from "../germanic.js";
import { type Grammar, headForm, isPossessive, nounUses, type Site } from "../grammar.js";
import { spell } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

const GIVING = /^(?:geeft?|geven|gaf|gaven|stuur\w*|sturen|breng\w*|bracht\w*|wens\w*)$/;

/** Whether "haar" or "hun" is a possessive or an object, if that can be told. A tagger leans to the possessive. */
function isOwner(site: Site): boolean | undefined {
  const { first, lexicon } = site;
  const [next, second] = [1, 2].map((offset) => lexicon.classOf(wordAt(first, offset)));
  if (/^(?:DET|ADP|PRON|[CS]CONJ|PUNCT|)$/.test(next)) return false;
  // These open a noun phrase only as in "haar gebroken been" and "haar erg oude hond".
  if (/^(?:VERB|AUX|ADV)$/.test(next) && !/^(?:NOUN|ADJ)$/.test(second)) return false;
  // "We geven haar bloemen" has two readings.
  return GIVING.test(plainForm(wordAt(first, -1))) ? undefined : isPossessive(site, () => false);
}

export const grammar: Grammar = {
  replace(site) {
    const { first, last, uses, label, type, lexicon } = site;
    const { pieces } = label;
    if (!agreesInNumber(site)) return undefined;
    const possessive = /^(?:haar|hun|d'r)$/.test(plainForm(first)) ? isOwner(site) : isPossessive(site, () => false);
    if (possessive === undefined) return undefined;
    if (possessive) {
      // A description would have to follow its noun: "de fiets van de man".
      if (label.kind !== "name" || lexicon.classOf(pieces[0].word) === "DET") return undefined;
      const name = spell(pieces);
      return { text: /[aiouy]$/.test(name) ? `${name}'s` : withGenitive(name) };
    }
    // The verb of "ik" or "jij" would have to change.
    if (uses.some(({ person, role }) => person < 3 && role === "subject")) return undefined;
    const next = plainForm(wordAt(last, 1));
    const isMany =
      /^z/.test(plainForm(first)) &&
      lexicon.classOf(wordAt(last, 1)).match(/VERB|AUX/) &&
      /(?:en|aan|zijn)$/.test(next);
    if (isMany && label.kind === "name" && !label.phrase?.isCoordination) return undefined;
    if (label.kind === "description" && plainForm(pieces[0].word) === "een") {
      // The article depends on the noun's gender. Few words for people are neuter, and all diminutives are.
      const isNeuter = /(?:je|kind|lid|wijf)$/.test(headForm(label));
      if (isNeuter ? pieces.length > 2 : type !== "person") return undefined;
      pieces[0].text = isNeuter ? "het" : "de";
    }
    return { text: spell(pieces) };
  },

  usesOf: ({ words }) => (/^(?:de|het|deze|dit)$/.test(plainForm(words[0])) ? nounUses(false) : []),

  baseForms: withoutGenitive,
};
