import { plainForm, wordAt } from "../../text/lexicon.js";
import { spell } from "../naming/base-forms.js";
import { type Grammar, headForm, isPossessive, nounUses, type Site, withGenitive } from "./grammar.js";

const GIVING = /^(?:geeft?|geven|gaf|gaven|stuur\w*|sturen|breng\w*|bracht\w*|wens\w*)$/;

/** A bare name is one thing. A coordination is many. */
function agrees({ uses, label: { kind, phrase } }: Site): boolean {
  if (phrase?.isCoordination) return uses.some(({ plural }) => plural);
  return kind === "description" || uses.some(({ plural }) => !plural);
}

export const dutch: Grammar = {
  replace(site) {
    const { first, last, uses, label, type, lexicon } = site;
    const { pieces } = label;
    if (!agrees(site)) return undefined;
    // "We geven haar bloemen" has two readings.
    if (/^(?:haar|hun)$/.test(plainForm(first)) && GIVING.test(plainForm(wordAt(first, -1)))) return undefined;
    if (isPossessive(site, () => false)) {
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
};

const NORWEGIAN_SUFFIXES = new Map(Object.entries({ en: "en", ein: "en", ei: "a", et: "et", eit: "et" }));

export const norwegian: Grammar = {
  replace(site) {
    const { first, label, lexicon, phrases } = site;
    const { pieces } = label;
    // "sin" belongs to the subject of its own sentence.
    if (!agrees(site) || pieces.some(({ text }) => /^(?:si|sin|sitt|sine)$/.test(text))) return undefined;
    const suffix = label.kind === "description" && NORWEGIAN_SUFFIXES.get(plainForm(pieces[0].word));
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
};
