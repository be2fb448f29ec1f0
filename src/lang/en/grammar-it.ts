/** Finds the "it" that stands for no thing. The patterns match words in lower case, each with a space after it. */
import type { Node } from "../../core/node.js";
import type { WordFacts } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

/** A word of these classes has a mark after it, which a pattern may ask for. */
const MARKS: Record<string, string> = { ADJ: "#a", VERB: "#v", ADV: "#r" };
const anyOf = (...patterns: string[]) => `(?:${patterns.join("|")})`.replaceAll(" ", "(?:#.)? ");

const ADVERBS = String.raw`(?:(?:\w+ly|\w+#r|not|n't|also|later|very|so|too|quite|still|now|often|always|never|just|even|more|most|less|rather|already|almost|kind of) )*`;
const HELPERS = `${ADVERBS}(?:(?:will|wo|would|may|might|can|could|must|should|'ll|'d|has|have|had|'s|does|did) ${ADVERBS})*`;
const BE = `${HELPERS}(?:is|was|'s|be|been|seem(?:s|ed)?|bec[ao]mes?|remain(?:s|ed)?|feels?|felt|proves?) ${ADVERBS}`;
/** Adjectives and nouns whose true subject may be any clause that follows them. */
const JUDGEMENT = String.raw`(?:hard(?:er)?|eas(?:y|ier)|difficult|(?:im)?possible|important|(?:un)?necessary|essential|vital|crucial|(?:un)?clear|obvious|true|good|great|better|best|nice|(?:un)?wise|(?:un)?fair|wrong|useful|helpful|dangerous|safer?|common|rare|(?:il)?legal|interesting|surprising|tempting|recommended|forbidden|strange|natural|cheaper|worth|(?:an?|no|my|our|your|his|her|their|the \w+ 's) (?:\w+ )?(?:pity|shame|mistake|error|crime|offen[cs]e|sin|idea|pleasure|joy|honou?r|job|duty|coincidence|accident|surprise|wonder|secret|exaggeration))`;
/** "It is able to fly" is of a thing, and so is "it is so small that". */
const ADJECTIVE = String.raw`(?<!(?:so|too) )(?!(?:(?:un)?(?:able|likely|willing|fit)|ready|due|set|about|bound|sure|certain|free|apt|liable|prone|eligible|slow|quick|first|last|next) to )\S+#a`;
const TO_WHOM = "(?:(?:for|to) (?:me|us|you|him|her|them|all|every(?:one|body)) )?";
const FOR_WHOM = String.raw`(?:for (?:\w+ ){1,3})?`;
const CLAUSE = "(?:that|whether|if|how|why|what|who|when) ";
/** With an object or a clause after the verb. In "it is easy to use", the object is "it". */
const INFINITIVE = String.raw`${FOR_WHOM}to (?:\w+ (?!(?:and|but|or|because|than|with|in|on|for|at) )\w|(?:say|tell|know|believe|imagine|be) )`;

/** What follows such an "it". */
const AFTER = new RegExp(
  `^${anyOf(
    // The weather, the time and the distance.
    `(?:${BE}|${HELPERS}(?:(?:began|started) (?:to )?)?)(?:rain|snow|drizzl|hail)(?:e|s|es|ed|ing)? `,
    String.raw`${BE}(?:(?:high )?time|noon|midnight|\S+ o'clock|half past|(?:a )?quarter (?:to|past)|getting (?:dark|late)|too late to|(?:cold|dark|hot|warm) outside|sunny|windy|foggy|cloudy|until|long before) `,
    String.raw`${BE}(?!(?:on|in|at|the) )(?:\S+ ){1,2}(?:(?:minute|hour|day|week|month|year|while|time)s? (?:since|before)|(?:mile|kilomet(?:re|er))s? to) `,
    String.raw`${HELPERS}(?:takes?|took|taken|costs?) (?:\S+ ){1,6}to \w`,
    // The true subject or object follows.
    `(?:(?:${BE})?${JUDGEMENT}|${BE}up to \\w+) (?:${TO_WHOM}${CLAUSE}|${INFINITIVE})`,
    String.raw`${BE}(?:${ADJECTIVE}|(?<!so )\w+#v|(?:un)?likely|said|thought|believed|known|reported|estimated|expected|hoped|agreed|decided|assumed|to be seen|made (?:clear|known|plain)) ${TO_WHOM}(?:that|whether|how|why) `,
    String.raw`(?:${BE})?(?:${ADJECTIVE}|enough) (?=${FOR_WHOM}to (?:\w+#v|be) )${INFINITIVE}`,
    String.raw`${BE}(?:worth \w+ing (?:it|them|the|a|that|about)|no (?:use|good) \w+ing|like to) `,
    `${HELPERS}(?:seem(?:s|ed)?|appear(?:s|ed)?|look(?:s|ed)?|sound(?:s|ed)?|feels?|felt|turn(?:s|ed) out|follows|happen(?:s|ed)|goes without saying|stands to reason) (?:to \\w+ )?(?:that|as if|as though|like (?:\\w+ ){1,3}(?:is|are|was|were|has|have|will)) `,
    String.raw`${HELPERS}\w+#v (?:to )?(?:me|us|him|her|them) (?:that|how) `,
    `${HELPERS}(?:matters?|mattered|helps?|pays?|ma[dk]es? (?:\\w+ )?sense) (?:${CLAUSE}|which |${INFINITIVE})`,
    // A cleft, which may stress a time or a place: "it was in this hall that they met".
    String.raw`${BE}(?:(?:in|on|at|during|after|through|from|by) (?:(?!such |so )[\w'-]+(?:#a)? ){1,5}|(?:t?here|then) )that (?!(?:is|are|was|were|has|have|\w+#v) )`,
    "depends [.,;!] ",
    `${BE}(?:good|bad|great) news `,
  )}`,
);

/** The sayings that have an "it", from two words before it on. */
const SAYING = new RegExp(
  `(?:^| )${anyOf(
    "if it (?:were|was|had) n(?:'t|ot) (?:been )?for ",
    "when it (?:comes|came) to ",
    "as it (?:were|happens|stands) [,.]",
    "(?:that|this) (?:'s|is) it [,.!?]",
    String.raw`(?:do|does|did|doing|done) it (?!${ADVERBS}\w+#v)`,
    "(?:know|knowing|knew|damn|face) it [,.;!?]",
    "(?:take|takes|took|taking) it easy ",
    "(?:make|makes|made) it (?:to|into|onto|through|past|out|back|home|big) ",
    String.raw`(?:ma[dk]|f[io]u?nd|consider|think|thought)\w* it (?:an?|my|our|your|his|her|their) (?:\w+ ){1,2}(?:to|that) `,
    "(?:appreciate|love|hate|like|prefer) it (?:if|when) ",
    "(?:has|have|to) it that ",
    "ma[dk]\\w+ it so that ",
    "how (?:'s|is) it going ",
  )}`,
);

/** Whether the word is an "it" of the weather, of the time, of a saying, or before the true subject: "it is hard to say when". */
export function isDummy(word: Node, lexicon: WordFacts): boolean {
  if (plainForm(word) !== "it") return false;
  const { words } = word.sentence;
  const spell = (some: Node[]) => some.map((one) => `${plainForm(one)}${MARKS[lexicon.classOf(one)] ?? ""} `).join("");
  const after = words.slice(word.ord, word.ord + 14);
  // In a question the verb comes first.
  const moved = /^(?:is|was|would)$/.test(plainForm(wordAt(word, -1))) ? words.slice(word.ord - 2, word.ord - 1) : [];
  if (AFTER.test(spell([...moved, ...after]))) return true;
  const next = after.findIndex((one) => plainForm(one) === "it");
  const around = words.slice(Math.max(word.ord - 3, 0), word.ord + (next < 0 ? 5 : next));
  if (SAYING.test(spell(around))) return true;
  // A cleft: "it was Greta who wrote".
  if (!/^(?:is|was|'s)$/.test(plainForm(after[0]))) return false;
  const isRelative = (one: Node) => /^(?:who|that)$/.test(plainForm(one));
  const end = after.findIndex(
    (one, at) => (at > 0 && !/^(?:PROPN|PRON)$/.test(lexicon.classOf(one))) || isRelative(one),
  );
  return end > 1 && isRelative(after[end]);
}
