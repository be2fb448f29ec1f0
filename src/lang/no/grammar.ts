import { agreesInNumber, withGenitive, withoutGenitive } from "../germanic.js";
import { type Grammar, isPossessive, nounUses } from "../grammar.js";
import { spell } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

const SUFFIXES = new Map(Object.entries({ en: "en", ein: "en", ei: "a", et: "et", eit: "et" }));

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
    const isAfterNoun =
      phrases.endingAt(first).some(({ nodes }) => nodes.length > 1) ||
      (lexicon.classOf(wordAt(first, -1)) === "NOUN" && !["NOUN", "ADJ"].includes(lexicon.classOf(wordAt(first, 1))));
    return { text: isAfterNoun ? `til ${name}` : withGenitive(name) };
  },

  usesOf: ({ words, head }) => (/(?:en|et|a)$/.test(head.form) && words.at(-1) === head ? nounUses(false) : []),

  baseForms: withoutGenitive,
};
