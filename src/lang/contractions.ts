import type { Language } from "./definition.js";
import { plain } from "./words.js";

/** Reads "im:in+dem am:an+dem". */
export function fusedForms(...lists: string[]): ReadonlyMap<string, string[]> {
  const pairs = lists.flatMap((list) => list.split(/\s+/)).map((entry) => entry.split(":"));
  return new Map(pairs.map(([token, words]) => [token, words.split("+")]));
}

/** Each preposition's fused stem before each article's ending. */
export function fuse(stems: Record<string, string>, articles: Record<string, string>): string {
  return Object.entries(stems)
    .flatMap(([stem, word]) => Object.entries(articles).map(([end, article]) => `${stem}${end}:${word}+${article}`))
    .join(" ");
}

/** The syntactic words that Universal Dependencies sees in a token. */
export function splitContraction(token: string, language: Language | undefined): string[] {
  const fused = language?.tokens.fused.get(plain(token));
  if (fused) return recase(fused, token);
  const clitic = language?.tokens.clitic?.exec(token);
  if (!clitic || !/^[\p{L}\p{N}]/u.test(token)) return [token];
  return [...splitContraction(token.slice(0, clitic.index), language), clitic[0]];
}

function recase(words: string[], token: string): string[] {
  if (token.length > 1 && token === token.toUpperCase()) return words.map((word) => word.toUpperCase());
  if (token[0] === token[0].toLowerCase()) return words;
  return [words[0][0].toUpperCase() + words[0].slice(1), ...words.slice(1)];
}
