/** The tagger sees one passage at a time. The whole document shows better which words are names. */
import { groupBy } from "../core/group-by.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { isFormOfAddress } from "../lang/names.js";
import type { Words } from "../text/dialogue/words.js";
import { isTitleAt, titleAt } from "./name-runs.js";
import { add } from "./scorer.js";

/** A word that is a name so often within sentences is one everywhere. One that follows "a" so often is a common noun. */
const [MOSTLY, OFTEN] = [0.75, 0.2];
/** Fewer uses in lower case say nothing against a name: "Baker paid the baker". */
const FEWEST = 3;
/** In words. */
const LONG = 10_000;

/** Corrects the predicted parts of speech of capitalised words, in place. */
export function settleProperNouns(words: Words): void {
  const capitals: number[] = [];
  const lowerCase = new Map<string, number>();
  words.forms.forEach((form, at) => {
    if (words.isLowerCase(at)) add(lowerCase, form, 1);
    else if (/^\p{Lu}/u.test(form) && words.nodes[at].wordClass && !isTitleAt(words, at)) capitals.push(at);
  });
  for (const [form, places] of groupBy(capitals, (at) => words.form(at).toLowerCase())) {
    const [wordClass, wrong] = correction(words, places, lowerCase.get(form) ?? 0);
    for (const at of wrong) words.nodes[at].wordClass = wordClass;
  }
  // What follows "Miss" with a capital is her name, even if it looks like a verb.
  for (const at of capitals) {
    if (words.wordClass(at) !== "VERB" || !words.isCapitalised(at) || words.startsSentence(at)) continue;
    if (isFormOfAddress(titleAt(words, at - 1)) && !words.isLowerCase(at - 1)) words.nodes[at].wordClass = "PROPN";
  }
}

/**
 * A word's right class, and the places that lack it.
 * @param places Where the word has a capital.
 * @param plain How often it has none.
 */
function correction(words: Words, places: number[], plain: number): [string, number[]] {
  const form = words.form(places[0]);
  const has = (classes: RegExp) => (at: number) => classes.test(words.wordClass(at));
  const isProper = has(/^PROPN$/);
  const isShouted = (at: number) => /^\p{Lu}{2,}$/u.test(words.form(at));
  const isNamePart = (at: number) => isProper(at) && !isShouted(at);
  const alone = places.filter(
    (at) =>
      isProper(at) &&
      (words.startsSentence(at) || !isNamePart(at - 1)) &&
      (words.startsSentence(at + 1) || !isNamePart(at + 1)),
  );
  // The number of a chapter.
  if (/^[IVXL]{2,}$/.test(form)) return ["NUM", alone];
  // A pronoun that follows a name on a line of its own is easily taken for a part of it.
  const isPronoun = words.language.pronouns.usesOf(form.toLowerCase()) && !genderOfGivenName(form.toLowerCase());
  if (isPronoun && places.every((at) => words.opens(at) && !isShouted(at))) return ["PRON", alone];
  if (words.language.words.capitalisesNouns) return ["NOUN", []];

  // "Hullo" and a heading's "MEN" have their capitals from their places. That of "Bram" may seem to be so too.
  const inner = places.filter((at) => !words.opens(at) && !isShouted(at));
  if (inner.length === 0) {
    if (genderOfGivenName(form.toLowerCase())) return ["PROPN", plain > 0 ? [] : places.filter(has(/^NOUN$/))];
    // A long text has a name elsewhere too, and not only in cries such as "Begone!".
    const isCried = words.length > LONG && places.every((at) => /^[,!]$/.test(words.form(at + 1)));
    return ["NOUN", isCried || plain >= Math.max(FEWEST, places.length) ? alone : []];
  }

  // Where there is "an Orlan", "the Orlan" is no name.
  const isOneOfMany = (at: number) =>
    words.language.names.indefiniteArticle?.test(words.form(at - 1)) && !has(/^(?:NOUN|PROPN|ADJ|NUM)$/)(at + 1);
  if (places.filter(isOneOfMany).length >= Math.max(2, OFTEN * places.length))
    return ["NOUN", alone.filter((at) => has(/^(?:DET|ADJ|NUM|PRON possessive)$/)(at - 1))];

  if (inner.filter(isProper).length < MOSTLY * inner.length) return ["PROPN", []];
  // "Black Tom" and "Pink said" may open a sentence too, where the word looks like an adjective.
  const sequels = new Set(inner.filter((at) => isNamePart(at + 1)).map((at) => words.form(at + 1)));
  const opensName = (at: number) =>
    words.opens(at) && has(/^ADJ$/)(at) && (sequels.has(words.form(at + 1)) || words.isSpeechVerb(at + 1));
  const mistaken = (plain > 0 ? inner : places).filter(has(/^(?:NOUN|VERB|ADV|X|INTJ)$/));
  return ["PROPN", [...mistaken, ...places.filter(opensName)]];
}
