import { type Grammar, nounUses } from "../grammar.js";
import { spell } from "../phrase.js";
import { suitsLabel } from "../uninflected.js";
import { joinParticle, splitParticle } from "./particles.js";

export const grammar: Grammar = {
  replace(site) {
    const [stem, particle] = splitParticle(site.last.form);
    // A bare 그 or 저 is "that", and a bare 내, 제 or 네 is a possessive.
    const isShort = site.first === site.last && /^[내제네]$/.test(stem);
    if (!suitsLabel(site) || (!particle && /^[그저네]$/.test(stem))) return undefined;
    const text = joinParticle(spell(site.label.pieces), particle || (isShort ? "의" : ""));
    return text === undefined ? undefined : { text };
  },
  usesOf: ({ words }) => (words.length > 1 && /^[그이]$/.test(words[0].form) ? nounUses(false) : []),

  baseForms: ({ words }) => new Map(words.slice(-1).map((last) => [last, splitParticle(last.form)[0]])),
};
