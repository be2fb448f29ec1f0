/** Results as lines of JSON. */
import type { Document } from "../core/document.js";
import { OWN_PREFIX, stringifyWithFields } from "../text/sources/fields.js";
import type { Answer } from "./answer.js";

type Warn = (message: string) => void;

/** A line that has all of these is an earlier answer, which a new one takes the place of. */
const OF_AN_ANSWER = ["language", "entities", "sentences", "paragraphs", "quotations"];

/**
 * One line, with the other fields of the line that the document came from.
 * `<` is escaped, so that the line may stand inside a page's `<script>`.
 */
export function formatLine(object: object, { fields }: Pick<Document, "fields"> = {}, warn?: Warn): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${stringifyWithFields(object, fields, warn).replace(/[<\x7f-\x9f\u2028\u2029]/g, escaped)}\n`;
}

export function formatAnswer(answer: Answer, { fields = {} }: Document, warn?: Warn): string {
  const ownName = (name: string) => (Object.hasOwn(fields, OWN_PREFIX + name) ? OWN_PREFIX + name : name);
  const isEarlier = OF_AN_ANSWER.every((name) => Object.hasOwn(fields, name));
  const stale = isEarlier ? [...OF_AN_ANSWER, "offsets"].map(ownName) : [];
  const kept = Object.fromEntries(Object.entries(fields).filter(([name]) => !stale.includes(name)));
  // ReadJSON must not take the user's fields of these names for ours.
  return formatLine({ ...answer, format: answer.format, offsets: answer.offsets }, { fields: kept }, warn);
}
