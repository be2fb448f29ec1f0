import { joinParticle, splitParticle } from "../../lang/korean.js";
import { plainForm, wordAt } from "../../text/lexicon.js";
import { spell } from "../naming/base-forms.js";
import { type Grammar, nounUses, type Site } from "./grammar.js";

/** These languages need not mark a plural, so only a lone name is sure to be one thing. */
function agrees({ uses: [{ plural }], label: { kind, phrase } }: Site): boolean {
  return phrase?.isCoordination ? plural : kind === "description" || !plural;
}

/** Japanese and Chinese, where a name stands wherever a pronoun does. */
export const uninflected: Grammar = {
  replace(site) {
    // A plural that was split in two is not the singular.
    const isHalf = /^(?:ら|等|たち|達|们|們|自身|自己)$/.test(plainForm(wordAt(site.last, 1)));
    return agrees(site) && !isHalf ? { text: spell(site.label.pieces) } : undefined;
  },
  usesOf: ({ words }) => (/^(?:この|その|同|这|该)/.test(words[0].form) ? nounUses(false) : []),
};

export const korean: Grammar = {
  replace(site) {
    const [stem, particle] = splitParticle(site.last.form);
    // A bare 그 or 저 is "that", and a bare 내, 제 or 네 is a possessive.
    const isShort = site.first === site.last && /^[내제네]$/.test(stem);
    if (!agrees(site) || (!particle && /^[그저네]$/.test(stem))) return undefined;
    const text = joinParticle(spell(site.label.pieces), particle || (isShort ? "의" : ""));
    return text === undefined ? undefined : { text };
  },
  usesOf: ({ words }) => (words.length > 1 && /^[그이]$/.test(words[0].form) ? nounUses(false) : []),
};
