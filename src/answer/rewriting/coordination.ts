import type { Phrase } from "../../lang/phrase.js";
import { plainForm, wordSet } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";

const NOMINAL = wordSet("DET ADJ NUM NOUN PROPN");

/** The coordination that a phrase is one half of, where no mention covers the whole. */
export function coordinationAround(phrase: Phrase, lexicon: Lexicon): Phrase | undefined {
  const { words } = phrase.head.sentence;
  const { conjunctions } = lexicon.language.words;
  const tagAt = (at: number) => lexicon.classOf(words[at]);
  const isNominal = (at: number) => NOMINAL.has(tagAt(at)) || (words[at] && lexicon.isPossessive(words[at]));
  let [first, last] = [phrase.words[0].ord - 1, phrase.words[phrase.words.length - 1].ord - 1];
  if (conjunctions.has(plainForm(words[last + 1])) && isNominal(last + 2)) for (last++; isNominal(last + 1); ) last++;
  else if (conjunctions.has(plainForm(words[first - 1])) && isNominal(first - 2))
    for (first--; isNominal(first - 1); ) first--;
  else return undefined;
  // "We saw Ann and the dog barked" joins two clauses, and after a comma there may be more conjuncts.
  const isClause = /VERB|AUX|ADP/.test(tagAt(first - 1)) && /VERB|AUX/.test(tagAt(last + 1));
  if (isClause || (words[first - 1]?.form === "," && isNominal(first - 2))) return undefined;
  return { ...phrase, kind: "description", words: words.slice(first, last + 1), isCoordination: true };
}
