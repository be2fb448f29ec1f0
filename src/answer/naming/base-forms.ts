import type { Node } from "../../core/node.js";
import type { Phrase, Piece } from "../../lang/phrase.js";
import { wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import type { Surface } from "../../text/surface.js";

/** How a phrase's words change when it stands alone. None if only a dictionary could undo its inflection. */
export function citationForms(phrase: Phrase, lexicon: Lexicon): Map<Node, string> | undefined {
  const { grammar } = lexicon.language;
  return grammar?.baseForms ? grammar.baseForms(phrase, lexicon) : new Map();
}

/** Hints for the layout, and a footnote's number after a word. After a unit, as in "km²", it is an exponent. */
const NO_PART = /[\u00ad\u200b\u2060\ufeff]|(?<=\p{L}{3})[⁰¹²³⁴-⁹]+$/gu;
/** A word that is a footnote's mark, or a picture. */
const MARK =
  /^(?:[⁰¹²³⁴-⁹*†‡]|(?![©®™])\p{Extended_Pictographic}|[\p{Emoji_Modifier}\p{Regional_Indicator}]|\ufe0f|\u200d)+$/u;

export function isMark({ form }: Node): boolean {
  return MARK.test(form);
}

export const touch = (a?: Node, b?: Node) => a?.range !== undefined && a.range[1] === b?.range?.[0];

export function opensQuotation(word: Node): boolean {
  const leansRight = !touch(wordAt(word, -1), word) && touch(word, wordAt(word, 1));
  return /^[‘„«]$/.test(word.form) || (/^["'“»]$/.test(word.form) && leansRight);
}

/** Words on one line as the text spells them, without markup and marks, but for those that `forms` changes. */
export function piecesOf(words: Node[], surface: Surface, forms?: ReadonlyMap<Node, string>): Piece[] {
  const isFused = (word: Node, other?: Node) => other && surface.ofNode(word)[0] === surface.ofNode(other)[0];
  return words.map((word, at) => {
    if (isFused(word, words[at - 1]) || (isMark(word) && words.length > 1)) return { text: "", gap: "", word };
    const range = surface.ofNode(word);
    // The "dem" of "im" has no letters of its own, and must leave its preposition behind.
    const isCut = (at === 0 && isFused(word, wordAt(word, -1))) || (!words[at + 1] && isFused(word, wordAt(word, 1)));
    const gap = at > 0 ? gapBetween(words[at - 1], word, surface) : "";
    return {
      text: (forms?.get(word) ?? (isCut ? word.form : surface.plain(range))).replace(NO_PART, "").trim(),
      gap,
      word,
    };
  });
}

/** A line's end is no space after a hyphen or in a script without spaces, and what is no word is no part of a name. */
function gapBetween(before: Node, word: Node, surface: Surface): string {
  const gap = surface.plain([surface.ofNode(before)[1], surface.ofNode(word)[0]]);
  const isUnspaced = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー・]{2}$/u.test(before.form.slice(-1) + word.form[0]);
  if (/[\r\n]/.test(gap) && (isUnspaced || /[-‐]$/.test(before.form))) return "";
  return /\s/.test(gap) ? " " : "";
}
