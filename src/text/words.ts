import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";

/** A character that belongs to some word: neither a space, a control nor a mark of layout. */
export const VISIBLE = /[^\s\p{Cc}\p{Cf}]/u;

/** The end of a line, as any system writes it, or that of a paragraph or a page. */
export const LINE_END = /\r\n|[\n\r\v\f\x85\u2028\u2029]/;

/** Refuses raw text that has not been through Tokenize. */
export function requireWords({ sentences, text, source, isTokenized }: Document): void {
  if (sentences.length > 0 || isTokenized || !VISIBLE.test(text ?? "")) return;
  throw new UsageError("this text has no words yet. Put Tokenize after ReadText.", source);
}

/** The text with a line feed for each carriage return that ends a line alone. All offsets stay. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n");
}
