import type { Node } from "../../core/node.js";
import { isPossessive, type Site } from "../grammar.js";
import { plainForm, wordAt, wordSet } from "../words.js";
import { functionWords } from "./words.js";

/** Where no tag tells, these follow an object "her" and not a possessive one. */
const AFTER_OBJECT = wordSet("up down out off away back home again about into over so too now how why where");
/** A noun after a possessive, and an adverb after an object: "hurt her back", "called her back". */
const NOUN_OR_ADVERB = wordSet("back home best right left will");
const BODILY = /^(?:hurts?|injured|broke|rubbed|scratched|straightened|arched|strained|on|behind|in|at|of)$/;
const BEFORE_INFINITIVE = /^(?:lets?|ma(?:ke|kes|de)|help(?:s|ed)?|saw|sees?|hear[ds]?|watch(?:e[ds])?)$/;
const INFINITIVES = wordSet("go stand leave come sit stay run cry laugh sing speak walk fall get find be do know");
const GIVING =
  /^(?:g[ai]ves?|given|giving|sen[dt]s?|offer(?:s|ed)?|hand(?:s|ed)?|wish(?:e[ds])?|br(?:ings?|ought)|owe[ds]?|t(?:each|aught)|len[dt]s?|b(?:uys?|ought))$/;
/** After these, a noun is more often the one who is addressed: "told her mother", but "told her stories". */
const TELLING = /^(?:(?:ask(?:s|ed)?) (?:questions|things)|(?:tells?|told) (?:stories|lies|tales|jokes))$/;
const ESCORTING =
  /^(?:dr[io]ves?|driven|t(?:akes?|ook|aken)|walk(?:s|ed)?|sen[dt]s?|br(?:ings?|ought)|follow(?:s|ed)?|carr(?:y|ie[ds])|escort(?:s|ed)?)$/;
/** "They made her captain" has two readings. */
const APPOINTING = /^(?:ma(?:ke|kes|de)|elect(?:s|ed)?|appoint(?:s|ed)?|crown(?:s|ed)?)$/;

/** Whether "her" is a possessive or an object, if that can be told. A tagger takes it for a possessive before any noun. */
export function isHerPossessive(site: Site): boolean | undefined {
  const { first: her, lexicon } = site;
  const [verb, next] = [wordAt(her, -1), wordAt(her, 1)].map(plainForm);
  if (BEFORE_INFINITIVE.test(verb) && INFINITIVES.has(next)) return false;
  if (TELLING.test(`${verb} ${next}`) || (next === "home" && ESCORTING.test(verb))) return false;
  // As an object of her own action, she would be "herself".
  if (NOUN_OR_ADVERB.has(next) && ((next === "back" && BODILY.test(verb)) || isOwnSubject(site))) return true;
  const isNominalNext = (word?: Node) => ["NOUN", "PROPN", "ADJ", "NUM", "VERB"].includes(lexicon.classOf(word));
  // "her" and an adverb open a noun phrase only as in "her very old dog".
  if (lexicon.classOf(wordAt(her, 1)) === "ADV" && !isNominalNext(wordAt(her, 2))) return false;
  if (!isPossessive(site, () => looksPossessive(site))) return false;
  if (APPOINTING.test(verb) && isOwnSubject(site) === false) return undefined;
  if (!GIVING.test(verb) || isOwnSubject(site) !== false) return true;
  // "gave her keys to Tom" and "gave her son a book" have their second object. "Gave her flowers" has not.
  const after = her.sentence.words
    .slice(her.ord)
    .find((word) => !["NOUN", "ADJ", "NUM"].includes(lexicon.classOf(word)));
  return /^(?:to|a|an|the|some|away|back|up|out)$/.test(plainForm(after));
}

/** Whether the nearest mention that stands before a verb is of the same woman. Not known if there is none. */
function isOwnSubject({ first: her, lexicon, phrases }: Site): boolean | undefined {
  const entity = phrases.startingAt(her).find(({ nodes }) => nodes.length === 1)?.entity;
  const isVerbal = (word?: Node) => ["VERB", "AUX"].includes(lexicon.classOf(word));
  const subject = her.sentence.words.slice(0, her.ord - 1).findLast((word) => {
    const isBeforeVerb = isVerbal(wordAt(word, lexicon.classOf(wordAt(word, 1)) === "ADV" ? 2 : 1));
    return (
      isBeforeVerb && (phrases.endingAt(word).length > 0 || ["PRON", "PROPN", "NOUN"].includes(lexicon.classOf(word)))
    );
  });
  return subject && phrases.endingAt(subject).some((mention) => mention.entity === entity);
}

function looksPossessive({ first, lexicon, phrases }: Site): boolean {
  const next = wordAt(first, 1) as Node;
  const form = plainForm(next);
  if (functionWords.has(form) || AFTER_OBJECT.has(form) || lexicon.usesOf(next) || form.endsWith("ly")) return false;
  // In "gave her flowers" the next word opens a mention of its own.
  return /^[\p{L}\p{N}]/u.test(form) && phrases.startingAt(next).length === 0;
}
