/** What Chinese, Japanese and Korean share. */

import { type Grammar, type Label, nounUses, type Site } from "./grammar.js";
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
 * @param definite A description as it stands the second time, if it can.
 */
export function uninflected(
  suffix: RegExp,
  demonstrative: RegExp,
  definite: (label: Label) => string | undefined,
): Grammar {
  return {
    replace(site) {
      const { last, label } = site;
      const [next, second] = [1, 2].map((offset) => plainForm(wordAt(last, offset)));
      if (!suitsLabel(site) || suffix.test(next) || suffix.test(next + second)) return undefined;
      const text = label.kind === "name" ? spell(label.pieces) : definite(label);
      return text === undefined ? undefined : { text };
    },
    usesOf: ({ words }) => (demonstrative.test(words[0].form) ? nounUses(false) : []),
  };
}
