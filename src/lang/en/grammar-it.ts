import type { Node } from "../../core/node.js";
import type { WordFacts } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

const ADVERBS = String.raw`(?:(?:\w+ly|not|n't|also|very|so|too|quite|still|now|often|always|never|just|even|more|most|less|rather|already|almost) )*`;
const BE = `${ADVERBS}(?:(?:will|would|may|might|can|could|must|should|'ll|'d|has|had|'s) ${ADVERBS})*(?:is|was|'s|be|been|seem(?:s|ed)?|bec[ao]mes?|remain(?:s|ed)?) ${ADVERBS}`;
/** Adjectives whose true subject may be a clause that follows them. */
const JUDGEMENT = `(?:hard(?:er)?|eas(?:y|ier)|difficult|(?:im)?possible|important|(?:un)?necessary|essential|vital|crucial|(?:un)?clear|obvious|true|good|better|best|nice|(?:un)?wise|(?:un)?fair|wrong|useful|helpful|dangerous|safer?|common|rare|(?:il)?legal|interesting|surprising|strange|natural|cheaper|worth|a (?:pity|shame|mistake|good idea))`;
const CLAUSE = "(?:that|whether|if|how|why|what|who|when) ";
/** With an object or a clause after the verb. In "it is easy to use", the object is "it". */
const INFINITIVE = String.raw`(?:for \w+(?: \w+)? )?to (?:\w+ (?!(?:and|but|or|because|with|in|on|for|at) )\w|(?:say|tell|know|believe|imagine) )`;

/** What follows an "it" that stands for nothing. */
const AFTER_DUMMY = new RegExp(
  `^(?:${[
    `(?:${BE}|${ADVERBS}(?:will |would |may |might |(?:began|started) (?:to )?)?)(?:rain|snow|drizzl|hail)(?:e|s|es|ed|ing)? `,
    String.raw`${BE}(?:(?:high )?time|noon|midnight|\S+ o'clock|half past|getting (?:dark|late)|too late to|(?:cold|dark|hot|warm) outside|sunny|windy|foggy|cloudy) `,
    `${BE}${JUDGEMENT} (?:${CLAUSE}|${INFINITIVE})`,
    `${BE}(?:(?:un)?likely|said|thought|believed|known|reported|estimated|expected|hoped|agreed|decided|assumed) that `,
    `${ADVERBS}(?:seem(?:s|ed)|appear(?:s|ed)|look(?:s|ed)|turn(?:s|ed) out|follows|happen(?:s|ed)) (?:to \\w+ )?(?:that|as if|as though) `,
    String.raw`(?:\w+ )?(?:takes?|took) (?:\S+ ){1,4}to \w`,
    `${JUDGEMENT} (?:${CLAUSE}|${INFINITIVE})`,
    String.raw`${BE}worth \w+ing (?:it|them|the|a|that) `,
  ].join("|")})`,
);

/** Whether the word is an "it" of the weather, of the time, or before the true subject: "it is hard to say when". */
export function isDummy(word: Node, lexicon: WordFacts): boolean {
  if (plainForm(word) !== "it") return false;
  const after = word.sentence.words.slice(word.ord, word.ord + 14);
  if (AFTER_DUMMY.test(`${after.map(plainForm).join(" ")} `)) return true;
  // A cleft: "it was Greta who wrote".
  if (!/^(?:is|was|'s)$/.test(plainForm(wordAt(word, 1)))) return false;
  const end = after.findIndex(
    (next, at) =>
      (at > 0 && !["PROPN", "PRON"].includes(lexicon.classOf(next))) || /^(?:who|that)$/.test(plainForm(next)),
  );
  return end > 1 && /^(?:who|that)$/.test(plainForm(after[end]));
}
