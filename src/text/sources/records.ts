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
  const record = parseObject(json, at);
  const { id, text, turns } = record;
  const speakers = memberOf(record, "speakers");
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
  } else if (Array.isArray(turns) && (text === undefined || text === null))
    document = turnsDocument(
      turns.map((turn) => withSpeaker(turn, (message) => options.warn?.(locate(message, at)))),
      id,
      at,
    );
  // A table's export writes an empty cell so.
  else if (text === null) document = textDocument("", id, at);
  else throw noText(at);
  document.fields = fieldsOf(json, ["id", "text"]);
  return document;
}

/** In any letter case, since a table's export keeps the capitals of its titles. */
function memberOf(object: Record<string, unknown>, name: string): unknown {
  return object[name] ?? Object.entries(object).find(([key]) => key.toLowerCase() === name)?.[1];
}

/** The log of a chat with a model has "role", and "name" too where several people share a role. */
function withSpeaker(turn: unknown, warn: (message: string) => void): unknown {
  if (typeof turn !== "object" || turn === null) return turn;
  const members = turn as Record<string, unknown>;
  const speaker = memberOf(members, "speaker") ?? memberOf(members, "name") ?? memberOf(members, "role");
  const other = Object.keys(members).find((key) => key !== "text" && typeof members[key] === "string");
  if (speaker === undefined && other && !("speaker" in members))
    warn(`a turn has no "speaker", and its "${other}" is not used. If that says who speaks, call it "speaker".`);
  return { text: members.text, speaker };
}

/** Blank lines may be counted, or not. */
function turnsOfLines(text: string, speakers: unknown): Turn[] | undefined {
  if (!Array.isArray(speakers) || !speakers.every(isSpeaker)) return undefined;
  const all = Array.from(text.matchAll(/(?<=^|\n)[^\n]*/g), ({ 0: line, index }) => ({ line, start: index }));
  const lines = all.length === speakers.length ? all : all.filter(({ line }) => line.trim());
  if (lines.length !== speakers.length) return undefined;
  return lines.map(({ line, start }, i) => ({ start, end: start + line.length, speaker: speakers[i]?.toString() }));
}
