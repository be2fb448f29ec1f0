import type { Node } from "../../core/node.js";
import type { Change } from "../grammar.js";
import type { WordFacts } from "../phrase.js";
import { plainForm, wordAt, wordSet } from "../words.js";

const PARTICIPLES =
  wordSet(`been got gotten gone done seen known taken given written spoken broken chosen driven eaten fallen
  forgotten grown hidden risen shown stolen thrown worn begun drunk sung drawn flown made said told left lost found heard
  met paid sent spent sold thought brought bought caught taught felt kept slept held stood sat won built meant led had
  understood fought`);
const PASTS =
  wordSet(`was were did went saw knew took gave wrote spoke broke chose drove ate fell forgot grew hid rose stole
  threw wore began drank sang drew flew came became ran woke`);
/** Their infinitives, pasts and participles look alike. */
const UNCHANGING = wordSet("put cut set let hit hurt shut quit read cost spread");
const MODALS = wordSet("will would can ca could shall should may might must wo ought had did was");
const CLITICS = new Map(Object.entries({ "'re": "are", "'ve": "have", "'ll": "will", "'m": "am" }));
const THIRD_PERSON = new Map(Object.entries({ am: "is", are: "is", were: "was", have: "has", do: "does" }));
const ADVERB = /^(?:not|n't|never|just|already|always|also|still|often|all|both|\w{3,}ly)$/;

function isPast(form: string): boolean {
  return PARTICIPLES.has(form) || PASTS.has(form) || (/.[^e]ed$/.test(form) && form !== "shed") || form === "agreed";
}

/** The next word that is not an adverb. */
function verbAfter(word: Node, lexicon: WordFacts): Node | undefined {
  let next = wordAt(word, 1);
  while (next && lexicon.classOf(next) !== "VERB" && ADVERB.test(plainForm(next))) next = wordAt(next, 1);
  return next;
}

/** The full form of a clitic. "'s" and "'d" each have two, and stay if the words after them suit both. */
function fullForm(clitic: Node, lexicon: WordFacts): string | undefined {
  const verb = verbAfter(clitic, lexicon);
  const [form, next] = [plainForm(clitic), plainForm(verb)];
  if (form === "'d") {
    if (next === "better" || isPast(next)) return "had";
    return UNCHANGING.has(next) || /^(?:come|become|run)$/.test(next) ? undefined : "would";
  }
  if (form !== "'s") return CLITICS.get(form);
  if (/^(?:been|got|had|come|become)$/.test(next)) return "has";
  if (!isPast(next) && !UNCHANGING.has(next)) return "is";
  // A passive has no object.
  if (verb && ["DET", "PRON", "PROPN"].includes(lexicon.classOf(wordAt(verb, 1)))) return "has";
  return lexicon.classOf(verb) === "ADJ" || (verb && plainForm(wordAt(verb, 1)) === "by") ? "is" : undefined;
}

/** A name cannot carry the clitic of "they're". */
export function expandClitic(pronoun: Node, name: string, lexicon: WordFacts): Change | undefined {
  const clitic = wordAt(pronoun, 1);
  const full = clitic && fullForm(clitic, lexicon);
  return full ? { text: `${name} ${full}`, last: clitic } : undefined;
}

function withS(verb: string): string {
  if (MODALS.has(verb) || isPast(verb) || UNCHANGING.has(verb)) return verb;
  return (
    THIRD_PERSON.get(verb) ??
    verb
      .replace(/(?<=[^aeiou])y$/, "ie")
      .replace(/(?:[sxzo]|[cs]h)$/, "$&e")
      .concat("s")
  );
}

/** "I have" becomes "Ann has", and "do you" "does Ann". Nothing, if more than one verb would have to change. */
export function inThirdPerson(
  pronoun: Node,
  name: string,
  isSingular: boolean,
  lexicon: WordFacts,
): Change | undefined {
  const rest = pronoun.sentence.words.slice(pronoun.ord, pronoun.ord + 40);
  if (rest.some((word) => /^(?:my|your|our)sel(?:f|ves)$/.test(plainForm(word)))) return undefined;
  if (/^(?:me|us)$/.test(plainForm(pronoun))) return { text: name };
  if (!isSingular) return expandClitic(pronoun, name, lexicon) ?? { text: name };

  const negation = plainForm(wordAt(pronoun, -1)) === "n't";
  const before = wordAt(pronoun, negation ? -2 : -1);
  const isVerb = (word?: Node) => ["VERB", "AUX"].includes(lexicon.classOf(word));
  const opensQuestion = before && !["PRON", "NOUN", "PROPN"].includes(lexicon.classOf(wordAt(before, -1)));
  if (before && MODALS.has(plainForm(before))) return { text: name };
  if (before && THIRD_PERSON.has(plainForm(before))) {
    const isAsked = /^(?:what|who)$/.test(plainForm(wordAt(before, -1))) || opensQuestion;
    const text = `${withS(plainForm(before))}${negation ? wordAt(pronoun, -1)?.form : ""} ${name}`;
    return isAsked && rest.some(({ form }) => form === "?") ? { first: before, text } : undefined;
  }
  // In "Tom and I are", the verb is right as it is.
  if (plainForm(before) === "and" && ["PROPN", "PRON", "NOUN"].includes(lexicon.classOf(wordAt(pronoun, -2)))) {
    if (!pronoun.sentence.words.slice(0, pronoun.ord).some(isVerb)) return { text: name };
  }

  const verb = verbAfter(pronoun, lexicon);
  const isObject = plainForm(pronoun) === "you" && (isVerb(before) || lexicon.classOf(before) === "ADP");
  if (!verb || !isVerb(verb)) return isObject ? { text: name } : undefined;
  const form = verb.form.match(/^['’]/) ? fullForm(verb, lexicon) : plainForm(verb);
  // "let you go" has an infinitive, and "think you know" a finite verb.
  if (!form || (isObject && lexicon.classOf(verb) === "VERB")) return undefined;
  const changed = withS(form);
  if (changed === plainForm(verb)) return { text: name };
  const isJoined = (word: Node, at: number) => lexicon.classOf(word) === "CCONJ" && isVerb(rest[at + 1]);
  if (rest.some(isJoined)) return undefined;
  const adverbs = rest.slice(0, rest.indexOf(verb)).map(({ form }) => form);
  return { text: [name, ...adverbs, changed].join(" "), last: verb };
}
