/** Finds the sentences of a document's text: its tokens, grouped by turns, paragraphs and punctuation. */

import type { Markup, Turn } from "../../core/document.js";
import { rulesOf } from "../../lang/languages.js";
import { markupWithin, toSource } from "../markup/offsets.js";
import { findTurns } from "../sources/turns.js";
import { findSentences, type LineBreaks, type TokenSentence } from "./sentences.js";
import { findSpacedTokens, findTokens, isAddress, type Token } from "./tokens.js";

export interface Segmenting {
  /** An ISO 639 code. */
  language: string;
  lines: LineBreaks;
  words: "rules" | "whitespace";
  /** The turns, or whether to look for those of a transcript. */
  turns: Turn[] | boolean;
  markup?: Markup;
}

/** Where a paragraph must start. What stands before `body` is a speaker's name, which belongs to the next sentence. */
interface Opening {
  start: number;
  body?: number;
  speaker?: string;
}

export function segment(text: string, { language, lines, words, turns, markup }: Segmenting): TokenSentence[] {
  const tokens = findTokens(text, rulesOf(language));
  if (markup) markCode(tokens, markup);
  const openings = openingsOf(text, turns);
  const sentences = groupFrom(tokens, openings).flatMap((group, index) => {
    const { body = 0, speaker } = openings[index];
    const label = group.filter(({ start }) => start < body);
    const found = findSentences(text, group.slice(label.length), rulesOf(language), lines);
    if (label.length > 0) found[0] = { tokens: label.concat(found[0]?.tokens ?? []), startsParagraph: true };
    return speaker ? found.map((sentence) => ({ ...sentence, speaker })) : found;
  });
  if (words === "rules" && !markup) return sentences;
  const groups =
    words === "rules"
      ? sentences.map(({ tokens }) => tokens)
      : groupFrom(
          findSpacedTokens(text),
          sentences.map(({ tokens }) => tokens[0]),
        );
  return withTokens(sentences, markup ? groups.map((group) => group.filter((token) => !isAddress(token))) : groups);
}

function openingsOf(text: string, turns: Turn[] | boolean): Opening[] {
  const found = turns === true ? findTurns(text) : turns || [];
  return [{ start: 0 }, ...found.flatMap((turn) => [turn, { start: turn.end }])];
}

/** For each of some rising places, the tokens that start from there to the next. Earlier ones go to the first. */
function groupFrom(tokens: Token[], places: { start: number }[]): Token[][] {
  const groups = places.map((): Token[] => []);
  let index = 0;
  for (const token of tokens) {
    while (places[index + 1]?.start <= token.start) index++;
    groups[index]?.push(token);
  }
  return groups;
}

/** The sentences with other tokens. One that is left with none hands the start of its paragraph on. */
function withTokens(sentences: TokenSentence[], groups: Token[][]): TokenSentence[] {
  let startsParagraph = false;
  return sentences.flatMap((sentence, index) => {
    startsParagraph ||= sentence.startsParagraph;
    if (groups[index].length === 0) return [];
    const revised = { ...sentence, tokens: groups[index], startsParagraph };
    startsParagraph = false;
    return revised;
  });
}

function markCode(tokens: Token[], markup: Markup): void {
  for (const [index, { text, start }] of tokens.entries()) {
    const next = tokens[index + 1];
    if (!next || !/^[.?!]$/.test(text)) continue;
    next.followsCode = markupWithin(markup, toSource(markup, [start, next.end])).some(([from, to]) => to - from > 2);
  }
}
