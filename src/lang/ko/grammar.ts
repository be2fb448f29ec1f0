import { type Grammar, nounUses } from "../grammar.js";
import { spell } from "../phrase.js";
import { suitsLabel } from "../uninflected.js";
import { joinParticle, splitParticle } from "./particles.js";

/** "A" or "a certain", with any counter, at the start of a phrase or after its owner. */
const INDEFINITE = /(?<=^|의 )(?:(?:어느 |어떤 )?한(?: (?:명|사람|마리|대|개|쌍)의)?|어느|어떤) /;

export const grammar: Grammar = {
  replace(site) {
    const [stem, particle] = splitParticle(site.last.form);
    // A bare 그 or 저 is "that", and a bare 내, 제 or 네 is a possessive.
    const isShort = site.first === site.last && /^[내제네]$/.test(stem);
    if (!suitsLabel(site) || (!particle && /^[그저네]$/.test(stem))) return undefined;
    const { kind, pieces } = site.label;
    const name = kind === "name" ? spell(pieces) : spell(pieces).replace(INDEFINITE, "그 ");
    const text = joinParticle(name, particle || (isShort ? "의" : ""));
    return text === undefined ? undefined : { text };
  },
  usesOf: ({ words }) => (words.length > 1 && /^[그이]$/.test(words[0].form) ? nounUses(false) : []),

  baseForms: ({ words }) => new Map(words.slice(-1).map((last) => [last, splitParticle(last.form)[0]])),
};
