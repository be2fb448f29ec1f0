/** What Chinese, Japanese and Korean share. */

import { type Grammar, nounUses, type Site } from "./grammar.js";
import { spell } from "./phrase.js";
import { plainForm, wordAt } from "./words.js";

/** These languages need not mark a plural, so only a lone name is sure to be one thing. */
export function suitsLabel({ uses: [{ plural }], label: { kind, phrase } }: Site): boolean {
  return phrase?.isCoordination ? plural : kind === "description" || !plural;
}

/**
 * A name stands wherever a pronoun does.
 * @param suffix What makes a pronoun plural or reflexive, which the tokenizer may have split from it.
 * @param demonstrative What opens a description that refers back.
 */
export function uninflected(suffix: RegExp, demonstrative: RegExp): Grammar {
  return {
    replace(site) {
      const isHalf = suffix.test(plainForm(wordAt(site.last, 1)));
      return suitsLabel(site) && !isHalf ? { text: spell(site.label.pieces) } : undefined;
    },
    usesOf: ({ words }) => (demonstrative.test(words[0].form) ? nounUses(false) : []),
  };
}
