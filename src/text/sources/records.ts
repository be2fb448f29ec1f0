/** Reads a JSON object that holds a text or a conversation, as a line of JSON Lines does. */
import type { Document, Turn } from "../../core/document.js";
import { type Location, locate, UdcorefError } from "../../core/errors.js";
import { fieldsOf } from "./fields.js";
import {
  isSpeaker,
  markupDocument,
  noText,
  parseObject,
  type TextFormat,
  textDocument,
  turnsDocument,
} from "./read.js";

export interface RecordOptions {
  /** What a string "text" is written in. */
  format?: TextFormat;
  warn?(message: string): void;
}

/**
 * Takes `{"id": …, "text": …}`, in which the id is optional. Turns come as `"turns": [{"speaker": …, "text": …}]`, or as
 * `"speakers"` beside a text with as many lines, or beside a list of as many texts. Other fields are kept.
 */
export async function recordDocument(json: string, at: Location, options: RecordOptions = {}): Promise<Document> {
  const { id, text, turns, speakers } = parseObject(json, at);
  let document: Document;
  if (typeof text === "string") {
    document = await markupDocument(text, options.format ?? "text", id, at);
    if (speakers) document.turns = turnsOfLines(document.markup?.plain ?? text, speakers);
    if (speakers && !document.turns)
      options.warn?.(locate('"speakers" is not used, since it is not a list with a name for each line of "text".', at));
  } else if (Array.isArray(text) && Array.isArray(speakers)) {
    if (speakers.length !== text.length)
      throw new UdcorefError(`there are ${text.length} texts and ${speakers.length} speakers. Give one for each.`, at);
    document = turnsDocument(
      text.map((text, i) => ({ text, speaker: speakers[i] })),
      id,
      at,
    );
  } else if (Array.isArray(turns) && (text === undefined || text === null)) document = turnsDocument(turns, id, at);
  // A table's export writes an empty cell so.
  else if (text === null) document = textDocument("", id, at);
  else throw noText(at);
  document.fields = fieldsOf(json, ["id", "text"]);
  return document;
}

/** Blank lines may be counted, or not. */
function turnsOfLines(text: string, speakers: unknown): Turn[] | undefined {
  if (!Array.isArray(speakers) || !speakers.every(isSpeaker)) return undefined;
  const all = Array.from(text.matchAll(/(?<=^|\n)[^\n]*/g), ({ 0: line, index }) => ({ line, start: index }));
  const lines = all.length === speakers.length ? all : all.filter(({ line }) => line.trim());
  if (lines.length !== speakers.length) return undefined;
  return lines.map(({ line, start }, i) => ({ start, end: start + line.length, speaker: speakers[i]?.toString() }));
}
