import { splitContraction } from "../../lang/contractions.js";
import type { Language } from "../../lang/definition.js";
import type { TokenSentence } from "../../text/splitting/sentences.js";
import type { Token } from "../../text/splitting/tokens.js";
import { type Range, wordRanges } from "../../text/surface.js";
import type { Standoff } from "./standoff.js";

/** A sign that cannot start a word: an accent, or the second half of an emoji. */
const ATTACHED = /^[\p{M}\p{Cf}\p{EMod}\udc00-\udfff]/u;

/**
 * Revises the tokenizer's sentences: the file's own tokens and sentences win, a token is cut where a mention starts
 * or ends, and no sentence ends inside a mention.
 */
export function resegment(found: TokenSentence[], standoff: Standoff, language?: Language): TokenSentence[] {
  const { text, entities, sentences, paragraphs } = standoff;
  const marks = entities.flatMap((entity) => entity.marks);
  const cuts = new Set([marks.flatMap(({ parts }) => parts), sentences?.map(({ range }) => range) ?? []].flat(2));
  const tokens = standoff.tokens?.map((range) => tokenAt(text, range)) ?? found.flatMap(({ tokens }) => tokens);

  const startOf = ({ tokens }: TokenSentence) => tokens[0].start;
  const openings = sentences?.flatMap(({ range: [start, end], speaker }) => [{ start, speaker }, { start: end }]);
  const nextSentence = cursor(openings ?? found.map((own) => ({ start: startOf(own), speaker: own.speaker })));
  const starts = paragraphs?.map(([start]) => start) ?? found.filter((own) => own.startsParagraph).map(startOf);
  const nextParagraph = cursor(starts.map((start) => ({ start })));
  const nextMention = cursor(reaches(marks.map(({ parts }): Range => [parts[0][0], parts[parts.length - 1][1]])));

  const revised: TokenSentence[] = [];
  let reach = 0;
  for (const token of tokens.flatMap((whole) => cut(whole, cuts, language))) {
    const [opening, paragraph] = [nextSentence(token.start), nextParagraph(token.start)];
    if (revised.length === 0 || (opening && reach <= token.start)) {
      revised.push({ tokens: [], startsParagraph: revised.length === 0 || !!paragraph, speaker: opening?.speaker });
    }
    revised[revised.length - 1].tokens.push(token);
    reach = nextMention(token.end - 1)?.end ?? reach;
  }
  return revised;
}

function tokenAt(text: string, [start, end]: Range): Token {
  return { start, end, text: text.slice(start, end).replace(/\s/g, " ") };
}

/** For rising offsets, gives the last item that has started since the call before. */
function cursor<Item extends { start: number }>(items: Item[]): (offset: number) => Item | undefined {
  const sorted = items.toSorted((a, b) => a.start - b.start);
  let next = 0;
  return (offset) => {
    const before = next;
    while (sorted[next]?.start <= offset) next++;
    return next > before ? sorted[next - 1] : undefined;
  };
}

/** For each range, the furthest end of those that start no later. */
function reaches(ranges: Range[]): { start: number; end: number }[] {
  let furthest = 0;
  return ranges
    .sort((a, b) => a[0] - b[0])
    .map(([start, end]) => {
      furthest = Math.max(furthest, end);
      return { start, end: furthest };
    });
}

function cut(token: Token, cuts: Set<number>, language?: Language): Token[] {
  const { start, end, text } = token;
  const places: number[] = [];
  for (let at = start + 1; at < end; at++) if (cuts.has(at) && !ATTACHED.test(text.slice(at - start))) places.push(at);
  if (places.length === 0) return [token];
  // "Ann's" is two words as it is.
  const words = wordRanges(text, start, splitContraction(text, language));
  if (places.every((place) => words.some((word) => word[0] === place))) return [token];
  return [start, ...places].flatMap((from, index) => {
    const piece = text.slice(from - start, (places[index] ?? end) - start);
    const [trimmed, at] = [piece.trim(), from + piece.length - piece.trimStart().length];
    return trimmed ? [{ start: at, end: at + trimmed.length, text: trimmed }] : [];
  });
}
