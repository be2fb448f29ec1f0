import type { Mention } from "../../core/entity.js";
import { agreesInNumber, withGenitive, withoutGenitive } from "../germanic.js";
import { type Grammar, isPossessive, nounUses } from "../grammar.js";
import { spell } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

const SUFFIXES = new Map(Object.entries({ en: "en", ein: "en", ei: "a", et: "et", eit: "et" }));
const DEFINITE = /(?:en|et|a|[ae]ne)$/;

export const grammar: Grammar = {
  replace(site) {
    const { first, label, lexicon, phrases } = site;
    const { pieces } = label;
    // "sin" belongs to the subject of its own sentence.
    if (!agreesInNumber(site) || pieces.some(({ text }) => /^(?:si|sin|sitt|sine)$/.test(text))) return undefined;
    const suffix = label.kind === "description" && SUFFIXES.get(plainForm(pieces[0].word));
    // "en mann" is "mannen" by now. An adjective would change too, as would a noun such as "sykkel" or "rom".
    if (suffix && (pieces.length !== 2 || /(?:el|m)$/.test(pieces[1].text))) return undefined;
    const name = suffix ? pieces[1].text.replace(/e?$/, suffix) : spell(pieces);
    if (!isPossessive(site, () => false)) return { text: name };
    const [before, next] = [-1, 1].map((offset) => lexicon.classOf(wordAt(first, offset)));
    const isLong = ({ nodes }: Mention) => nodes.length > 1;
    // A tagger may take a noun with a capital for a name.
    const followsNoun = before === "NOUN" || before === "PROPN";
    if (phrases.endingAt(first).some(isLong) || (followsNoun && next !== "NOUN" && next !== "ADJ"))
      return { text: `til ${name}` };
    // In "gjorde boka hans kjent", it may belong to either side.
    const isUnclear =
      followsNoun && DEFINITE.test(plainForm(wordAt(first, -1))) && !phrases.startingAt(first).some(isLong);
    return isUnclear ? undefined : { text: withGenitive(name) };
  },

  usesOf: ({ words, head }) => (/(?:en|et|a)$/.test(head.form) && words.at(-1) === head ? nounUses(false) : []),

  baseForms: withoutGenitive,
};
