import { Document, type Markup, type Turn } from "../../core/document.js";
import { type Location, UdcorefError } from "../../core/errors.js";
import { TooDeep } from "../markup/nesting.js";
import type { Parsed } from "../markup/plain-text.js";
import { plainStructure } from "../structure/plain.js";

/** In characters: three times "War and Peace". */
export const MAX_TEXT_LENGTH = 10_000_000;

export type TextFormat = "text" | "markdown" | "html";

/** A document of raw text, ready for Tokenize. */
export function textDocument(text: string, id?: string, source?: Location): Document {
  checkLength(text, source);
  return Object.assign(new Document(), { id, text, source, structure: plainStructure(text) });
}

/** The same of a text with markup, whose parser is loaded only now. */
export async function markupDocument(
  text: string,
  format: "text" | Markup["format"],
  id?: string,
  source?: Location,
): Promise<Document> {
  if (format === "text") return textDocument(text, id, source);
  checkLength(text, source);
  const parsed = await parsing(text, source, () => parse(text, format));
  if (!parsed)
    throw new UdcorefError('it has no cue, such as "00:00:01,000 --> 00:00:03,000". Give format=text.', source);
  const { markup, structure, turns } = parsed;
  return Object.assign(new Document(), { id, text, source, markup, structure, turns });
}

async function parse(text: string, format: Markup["format"]): Promise<Parsed | undefined> {
  if (format === "markdown") return (await import("../markup/markdown.js")).parseMarkdown(text);
  if (format === "html") return (await import("../markup/html.js")).parseHtml(text);
  if (format === "eml") return (await import("../markup/message.js")).parseMessage(text);
  return (await import("../markup/subtitles.js")).parseSubtitles(text, format);
}

/** Runs a parser of markup, and explains its refusal of too deep a nesting. */
export async function parsing<T>(text: string, at: Location | undefined, run: () => T | Promise<T>): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const known = error instanceof TooDeep ? error : undefined;
    const depth = known ? `more than ${known.limit.toLocaleString("en")} levels deep` : "too deeply";
    const line = at?.line ?? (known && text.slice(0, known.offset).split("\n").length);
    throw new UdcorefError(`its markup is nested ${depth}. Flatten it, or give format=text.`, at && { ...at, line });
  }
}

/** A conversation, from a list of `{speaker, text}`. Its text has the turns on lines of their own, without names. */
export function turnsDocument(list: readonly unknown[], id?: string, source?: Location): Document {
  const turns: Turn[] = [];
  const texts = list.map((turn, index) => {
    const { speaker, text } = (turn ?? {}) as { speaker?: unknown; text?: unknown };
    if (typeof text !== "string" || !isSpeaker(speaker)) {
      const cause = typeof text === "string" ? "a speaker that is neither a name nor a number" : 'no string "text"';
      throw new UdcorefError(
        `turn ${index + 1} has ${cause}. Write {"speaker": "Ann", "text": "I will come."}.`,
        source,
      );
    }
    const start = (turns.at(-1)?.end ?? -1) + 1;
    turns.push({ start, end: start + text.length, speaker: speaker?.toString() });
    return text;
  });
  return Object.assign(textDocument(texts.join("\n"), id, source), { turns });
}

export function isSpeaker(value: unknown): value is string | number | null | undefined {
  return value === undefined || value === null || typeof value === "string" || typeof value === "number";
}

export function checkLength(text: { length: number }, at?: Location): void {
  if (text.length <= MAX_TEXT_LENGTH) return;
  const limit = MAX_TEXT_LENGTH.toLocaleString("en");
  const remedy = "Split it into several documents, such as one a line with format=lines.";
  throw new UdcorefError(`the text is longer than ${limit} characters. ${remedy}`, at);
}

export function checkIsText(text: string, at: Location): void {
  if (!text.includes("\0")) return;
  throw new UdcorefError(
    "it holds NUL characters, so it is not plain text. If it is UTF-16, convert it or give ReadText encoding=utf-16le or encoding=utf-16be.",
    at,
  );
}

export async function readWhole(pieces: AsyncIterable<string> | Iterable<string>, file: string): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    checkIsText(piece, { file });
    text += piece;
    checkLength(text, { file });
  }
  return text;
}

const EXPECTED = 'Write one object on a line, such as {"id": "a", "text": "Ann said she would come."}.';

export const noText = (at: Location) => new UdcorefError(`there is no string "text" here. ${EXPECTED}`, at);

/** A JSON object, with its id as a string if it has one. */
export function parseObject(json: string, at: Location): Record<string, unknown> & { id?: string } {
  let record: Record<string, unknown> | null;
  try {
    record = JSON.parse(json);
  } catch (error) {
    throw new UdcorefError(`this is not JSON (${(error as Error).message}). ${EXPECTED}`, at);
  }
  if (typeof record !== "object" || record === null) throw noText(at);
  const { id } = record;
  if (id === undefined || id === null || id === "") return { ...record, id: undefined };
  // JSON.parse has already rounded a longer number.
  if (typeof id === "string" || Number.isSafeInteger(id)) return { ...record, id: String(id) };
  throw new UdcorefError('"id" must be a string, or a whole number of at most 15 digits. Put it in quotes.', at);
}
