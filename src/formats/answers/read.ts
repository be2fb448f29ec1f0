import type { Document } from "../../core/document.js";
import { fieldsOf, OWN_PREFIX } from "../../text/sources/fields.js";
import { type JsonRecord, RecordScanner } from "../../text/sources/json-scanner.js";
import { Faults } from "../faults.js";
import type { Input } from "../input.js";
import { toDocument } from "../standoff/document.js";
import { ASTRAL, type Counting, settleOffsets } from "../standoff/offsets.js";
import type { Standoff, StandoffOptions, Unit } from "../standoff/standoff.js";
import { isTask, readTask } from "./label-studio.js";
import { AnswerShape, COREFERENCE_KEYS, MARKUPS, SHAPE } from "./shape.js";

const isLayout = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === "object");

/** What WriteJSON makes anew, and how to know it from a field of the user's with the same name. */
const WRITTEN: Record<string, (value: unknown) => boolean> = {
  format: (value) => MARKUPS.some((known) => known === value),
  offsets: (value) => value === "utf-16" || value === "code-points",
  language: (value) => value === null || /^[a-z]{2,3}$/.test(value as string),
  sentences: isLayout,
  paragraphs: isLayout,
  quotations: isLayout,
};

/** A browser counts CRLF as one, and some tools decompose accents. */
const RESAVED: Partial<Counting>[] = [{ lineEnd: 1 }, { composed: true }];

/** The documents of JSON that gives mentions by their offsets in a text. */
export async function* readAnswers(input: Input, options: StandoffOptions): AsyncIterable<Document> {
  const faults = new Faults(options);
  const scanner = new RecordScanner(input.name, SHAPE);
  let [documents, annotated] = [0, 0];
  for await (const piece of input.text()) {
    for (const record of scanner.push(piece)) {
      documents++;
      if (isTask(record.fields) || COREFERENCE_KEYS.some((key) => key in record.fields)) annotated++;
      yield await readRecord(record, faults, options);
    }
  }
  scanner.end();
  if (documents === 0) faults.warn("there are no documents in it.");
  else if (annotated === 0) faults.warn('no document in it has "entities", so there is no coreference.');
}

async function readRecord(record: JsonRecord, faults: Faults, options: StandoffOptions): Promise<Document> {
  const { line } = record;
  const { fields, taken } = ownFields(record);
  const fromStudio = isTask(fields);
  const content = fromStudio
    ? readTask(record, faults, options.relations)
    : new AnswerShape({ ...record, fields }, faults).read();
  const unit = WRITTEN.offsets(fields.offsets) ? (fields.offsets as Unit) : options.offsets;
  const id = idOf((fromStudio && (fields.data as JsonRecord["fields"]).id) || fields.id, line, faults);
  const standoff = { ...content, id, source: faults.at(line) };
  if (!unit && !fromStudio && isAmbiguous(standoff)) {
    const cause =
      'the text has characters such as emoji, which JavaScript counts as two and Python as one, and no mention has a "text" to tell by';
    faults.fail(`${cause}. Give offsets=utf-16 or offsets=code-points.`, line);
  }
  settleOffsets(standoff, unit ?? (fromStudio ? "code-points" : "utf-16"), RESAVED, faults);
  const language =
    options.language ?? /^[a-z]{2,3}(?=[-_]|$)/.exec(typeof fields.language === "string" ? fields.language : "")?.[0];
  const document = await toDocument(standoff, { ...options, language });
  if (!fromStudio) document.fields = fieldsOf(record.json, taken);
  return document;
}

/** A record's fields with ours under their plain names, and the names of those that are not carried through. */
function ownFields(record: JsonRecord): { fields: JsonRecord["fields"]; taken: string[] } {
  const fields = { ...record.fields };
  const renamed = ["entities", ...Object.keys(WRITTEN)].filter((name) => OWN_PREFIX + name in fields);
  for (const name of renamed) fields[name] = fields[OWN_PREFIX + name];
  const coreference = COREFERENCE_KEYS.find((name) => fields[name] !== undefined && fields[name] !== null);
  const own = [
    "id",
    "text",
    coreference ?? "entities",
    ...Object.keys(WRITTEN).filter((name) => WRITTEN[name](fields[name])),
  ];
  return {
    fields,
    taken: [...own.filter((name) => !renamed.includes(name)), ...renamed.map((name) => OWN_PREFIX + name)],
  };
}

function idOf(id: unknown, line: number, faults: Faults): string | undefined {
  if (id === undefined || id === null || id === "") return undefined;
  // JSON.parse has already rounded a longer number.
  if (typeof id === "string" || Number.isSafeInteger(id)) return String(id);
  return faults.fail('"id" must be a string, or a whole number of at most 15 digits. Put it in quotes.', line);
}

/** Whether mentions follow a sign that programs count differently, and none of them has its words to tell by. */
function isAmbiguous({ text, entities }: Standoff): boolean {
  const first = text.search(ASTRAL);
  const later =
    first < 0
      ? []
      : entities.flatMap(({ marks }) => marks.filter(({ parts }) => parts.flat().some((offset) => offset > first)));
  return later.length > 0 && later.every(({ quoted }) => quoted === undefined);
}
