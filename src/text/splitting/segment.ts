/** Finds the sentences of a document's text: its tokens, grouped by turns, paragraphs and punctuation. */

import type { Markup, Turn } from "../../core/document.js";
import { type Extent, overlapping, type Structure } from "../../core/structure.js";
import { rulesOf } from "../../lang/languages.js";
import { withoutBreaksInWords } from "./hyphenation.js";
import { findSentences, type LineBreaks, type TokenSentence } from "./sentences.js";
import { findSpacedTokens, findTokens, isAddress, type Token } from "./tokens.js";

export interface Segmenting {
  /** An ISO 639 code. */
  language: string;
  lines: LineBreaks;
  words: "rules" | "whitespace";
  turns: Opening[];
  /** With offsets into the text that is segmented. */
  structure: Structure;
  markup?: Markup;
}

/** What stands before `body` is a speaker's name, which belongs to the next sentence. */
interface Opening extends Turn {
  body?: number;
}

/** In characters. Longer code is no name of anything. */
const LONGEST_CODE = 200;

export function segment(text: string, options: Segmenting): TokenSentence[] {
  const { lines, words, turns, structure, markup } = options;
  const language = rulesOf(options.language);
  const whole = lines === "sentence" || words === "whitespace" ? text : withoutBreaksInWords(text);
  const tokens = withCode(findTokens(blanked(whole, structure.code), language), text, structure.code);
  const rows = structure.blocks.filter(({ kind }) => kind === "row");
  const bars = new Set(
    tokens.filter(({ text, start, isCode }) => text === "|" && !isCode && overlapping(rows, [start, start])[0]),
  );
  const parts = [turns, structure.headings, structure.blocks, structure.boilerplate, [...bars]].flat();
  const edges = [...new Set([0, ...parts.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const groups = groupFrom(
    tokens.filter((token) => !bars.has(token)),
    edges.map((start) => ({ start })),
  );
  const sentences = groups.flatMap((group, index) => {
    const [turn] = overlapping(turns, [edges[index], edges[index]]);
    const { body = 0, speaker, addressee } = turn ?? ({} as Partial<Opening>);
    const label = group.filter(({ start }) => start < body);
    const found = findSentences(text, group.slice(label.length), language, lines);
    if (label.length > 0) found[0] = { tokens: label.concat(found[0]?.tokens ?? []), startsParagraph: true };
    return speaker ? found.map((sentence) => ({ ...sentence, speaker, addressee })) : found;
  });
  if (words === "rules" && !markup) return sentences;
  const regrouped =
    words === "rules"
      ? sentences.map(({ tokens }) => tokens)
      : groupFrom(
          findSpacedTokens(text),
          sentences.map(({ tokens }) => tokens[0]),
        );
  const isWord = (token: Token) => !markup || token.isCode || !isAddress(token);
  return withTokens(
    sentences,
    regrouped.map((group) => group.filter(isWord)),
  );
}

/** The text with spaces in place of some of its parts. */
export function blanked(text: string, parts: Extent[]): string {
  const kept = parts.map(({ start, end }, i) => text.slice(parts[i - 1]?.end ?? 0, start) + " ".repeat(end - start));
  return kept.join("") + text.slice(parts.at(-1)?.end ?? 0);
}

/** Adds a token for each piece of inline code. */
function withCode(tokens: Token[], text: string, code: Extent[]): Token[] {
  const added = code.flatMap((part): Token[] => {
    const written = text.slice(part.start, part.end);
    const [start, end] = [part.end - written.trimStart().length, part.start + written.trimEnd().length];
    if (start >= end || end - start > LONGEST_CODE) return [];
    return [
      {
        start,
        end,
        text: written
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim()
          .normalize(),
        whole: true,
        isCode: true,
      },
    ];
  });
  return added.length === 0 ? tokens : tokens.concat(added).sort((a, b) => a.start - b.start);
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
