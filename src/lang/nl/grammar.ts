import { agreesInNumber, withGenitive, withoutGenitive } from "../germanic.js";
import { coreferentsAt, type Grammar, headForm, isPossessive, type Label, nounUses, type Site } from "../grammar.js";
import { spell } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

const GIVING = /^(?:geeft?|geven|gaf|gaven|stuur\w*|sturen|breng\w*|bracht\w*|wens\w*)$/;
/** Few words for people are neuter, but all diminutives are, and many words for groups. */
const NEUTER =
  /(?:je|kind|lid|wijf|slachtoffer|hoofd|model|personage|talent|genie|idool|icoon|paar|stel|koppel|duo|trio|tal|gezin|team|publiek|personeel|bestuur|comité|volk|koor|orkest|leger|kabinet|bedrijf|gezelschap)$/;

/** Whether the verb of "ze" or "zij" is plural. It stands before or after it, or at the end of its clause. */
function hasPluralVerb({ first, lexicon }: Site): boolean {
  if (!/^z(?:e|ij)$/.test(plainForm(first))) return false;
  const { words } = first.sentence;
  for (const word of words.slice(Math.max(0, first.ord - 2), first.ord + 20)) {
    const tag = lexicon.classOf(word);
    if (word.ord > first.ord && /^(?:PUNCT|[CS]CONJ)$/.test(tag)) break;
    const isParticiple = tag === "VERB" && lexicon.classOf(wordAt(word, 1)) === "AUX";
    if (/^(?:VERB|AUX)$/.test(tag) && !isParticiple) return /(?:en|aan|zijn)$/.test(plainForm(word));
  }
  return false;
}

/** "De politie" is one thing to its verb, though "ze" may follow it. */
function isSingular(label: Label): boolean {
  if (label.phrase?.isCoordination) return false;
  const article = plainForm(label.pieces[0].word);
  if (/^(?:het|een|dit|dat)$/.test(article) || (label.kind === "name" && article !== "de")) return true;
  return !/(?:en|ën|s|ci|lui)$/.test(headForm(label));
}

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
    const { first, uses, label, type, lexicon } = site;
    const { pieces } = label;
    if (!agreesInNumber(site)) return undefined;
    const possessive = /^(?:haar|hun|d'r)$/.test(plainForm(first)) ? isOwner(site) : isPossessive(site, () => false);
    if (possessive === undefined) return undefined;
    if (possessive) {
      // "Jan zijn fiets" has its owner already.
      const before = wordAt(first, -1);
      const isNamed = lexicon.classOf(before) !== "PRON" && coreferentsAt(before, site).length > 0;
      if (isNamed || lexicon.classOf(before) === "PROPN") return undefined;
      // A description would have to follow its noun: "de fiets van de man".
      if (label.kind !== "name" || lexicon.classOf(pieces[0].word) === "DET") return undefined;
      const name = spell(pieces);
      return { text: /[aiouy]$/.test(name) ? `${name}'s` : withGenitive(name) };
    }
    // The verb of "ik" or "jij" would have to change.
    if (uses.some(({ person, role }) => person < 3 && role === "subject")) return undefined;
    if (hasPluralVerb(site) && isSingular(label)) return undefined;
    if (label.kind === "description" && plainForm(pieces[0].word) === "een") {
      const isNeuter = NEUTER.test(headForm(label));
      // An adjective before a neuter noun would change too.
      if (isNeuter ? pieces[1].word !== label.phrase?.head : type !== "person") return undefined;
      pieces[0].text = isNeuter ? "het" : "de";
    }
    return { text: spell(pieces) };
  },

  usesOf: ({ words }) => (/^(?:de|het|deze|dit)$/.test(plainForm(words[0])) ? nounUses(false) : []),

  baseForms: withoutGenitive,
};
