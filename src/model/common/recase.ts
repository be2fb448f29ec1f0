import type { Document } from "../../core/document.js";
import type { Node } from "../../core/node.js";
import { languageOf, lowerCaseWords, rulesOf } from "../../lang/languages.js";

/**
 * The forms that an encoder should read. It has seen little text in capitals, and finds few links there, so in a
 * sentence without any lower-case letter each word keeps only its first capital, and a function word none.
 */
export function recased(document: Document, items: Node[]): string[] {
  const shouting = new Set(
    document.sentences.filter(
      ({ words }) =>
        !words.some(({ form }) => /\p{Ll}|\p{Lo}/u.test(form)) &&
        words.filter(({ form }) => /\p{Lu}{2}/u.test(form)).length > 1,
    ),
  );
  const common = shouting.size > 0 ? lowerCaseWords(rulesOf(languageOf(document))) : undefined;
  return items.map(({ form, sentence, ord }) => {
    if (!shouting.has(sentence) || form.length === 1) return form;
    const lower = form.toLowerCase();
    return ord > 1 && common?.has(lower) ? lower : lower.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  });
}
