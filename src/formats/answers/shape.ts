import { type Fields, isObject, type JsonRecord } from "../../text/sources/json-scanner.js";
import type { Range } from "../../text/surface.js";
import { type Faults, quote } from "../faults.js";
import type { Mark, MarkedEntity, Standoff } from "../standoff/standoff.js";

export const MARKUPS = ["markdown", "html", "srt", "vtt", "eml"] as const;

export const SHAPE = '{"text": "Ann left.", "entities": [{"mentions": [{"start": 0, "end": 3}]}]}';

/** The keys that may hold the coreference. The first that a document has is read. */
export const COREFERENCE_KEYS = ["entities", "clusters", "mentions"];

/** Reads a document in the shape of WriteJSON, of which only the text and the offsets are needed. */
export class AnswerShape {
  constructor(
    private readonly record: JsonRecord,
    private readonly faults: Faults,
  ) {}

  read(): Omit<Standoff, "id" | "source"> {
    const { text, format, sentences, paragraphs } = this.record.fields;
    if (Array.isArray(sentences) && Array.isArray(sentences[0]) && !rangeOf(sentences[0])) {
      this.faults.fail(
        'its "sentences" are lists of words. Read it with ReadJSONL, or format=jsonl.',
        this.record.line,
      );
    }
    if (typeof text !== "string") {
      this.faults.fail(`there is no string "text" here. Write a document like ${SHAPE}.`, this.record.line);
    }
    return {
      text,
      format: MARKUPS.find((known) => known === format),
      entities: this.#entities(),
      sentences: this.#stretches(sentences)?.map(([range, { speaker }]) => ({ range, speaker: nameOf(speaker) })),
      paragraphs: this.#stretches(paragraphs)?.map(([range]) => range),
    };
  }

  /** A mention is an object with `start` and `end`, or a pair of numbers. */
  markOf(value: unknown): Mark[] {
    const line = this.record.lineOf(value);
    const whole = rangeOf(value);
    const { text, head, parts, probability, emptyNode } = isObject(value) ? value : ({} as Fields);
    const ranges = Array.isArray(parts) && parts.length > 0 ? parts.map(rangeOf) : [whole];
    if (!ranges.every((range) => range !== undefined)) {
      const remedy = 'Give it whole numbers from 0, such as {"start": 0, "end": 3}.';
      this.faults.fault(`the mention ${quote(value)} has no offsets. ${remedy}`, line);
      return [];
    }
    if (whole && (whole[0] !== ranges[0][0] || whole[1] !== ranges[ranges.length - 1][1])) {
      this.faults.fault(`the "parts" do not run from ${whole.join(" to ")}. Correct them, or remove them.`, line);
      return [];
    }
    const quotes = ranges.length > 1 ? (parts as Fields[]).map((part) => part.text) : [text];
    const quoted = quotes.every((words) => typeof words === "string") ? quotes.join(" ") : undefined;
    const sure = typeof probability === "number" ? probability : undefined;
    const number = emptyNode === undefined || emptyNode === null ? undefined : Number(nameOf(emptyNode));
    return [{ parts: ranges, head: rangeOf(head), emptyNode: number, quoted, probability: sure, line }];
  }

  /** Entities with the same id are one, so that giving two the same id joins them. */
  #entities(): MarkedEntity[] {
    const { fields, line, lineOf } = this.record;
    const key = COREFERENCE_KEYS.find((name) => fields[name] !== undefined && fields[name] !== null);
    const items = key ? fields[key] : [];
    if (!Array.isArray(items)) {
      this.faults.fault(`"${key}" is not a list. Write a document like ${SHAPE}.`, line);
      return [];
    }
    const entities = new Map<unknown, MarkedEntity>();
    for (const item of items) {
      const own = isObject(item) ? item : {};
      const isRow = key === "mentions";
      const mentions = isRow ? [item] : (own.mentions ?? item);
      const id = nameOf(isRow ? (own.entity ?? own.cluster) : own.id)?.replace(/\s/g, "_");
      if (!Array.isArray(mentions) || (isRow && !("entity" in own || "cluster" in own))) {
        const cause = isRow ? 'this mention has no "entity"' : 'this entity has no list of "mentions"';
        this.faults.fault(`${cause}. Write a document like ${SHAPE}.`, lineOf(item));
        continue;
      }
      const entity: MarkedEntity = entities.get(id) ?? { id, marks: [] };
      entities.set(id ?? entity, entity);
      entity.type ??= nameOf(own.type);
      if (own.shared === true) entity.sharedName ??= nameOf(own.name);
      for (const mention of mentions) entity.marks.push(...this.markOf(mention));
    }
    return [...entities.values()];
  }

  /** Sentences or paragraphs, if they are given by offsets. */
  #stretches(items: unknown): [Range, Fields][] | undefined {
    if (!Array.isArray(items) || !items.some(rangeOf)) return undefined;
    return items.map((item) => {
      const range = rangeOf(item);
      if (range && range[0] <= range[1]) return [range, item];
      return this.faults.fail(`${quote(item)} is not a span of the text. Correct it.`, this.record.lineOf(item));
    });
  }
}

/** Spreadsheets give numbers as strings. */
function rangeOf(value: unknown): Range | undefined {
  const pair = isObject(value) ? [value.start, value.end] : value;
  const isOffset = (offset: unknown) => typeof offset !== "object" && /^\s*\d+\s*$/.test(String(offset));
  return Array.isArray(pair) && pair.length === 2 && pair.every(isOffset)
    ? [Number(pair[0]), Number(pair[1])]
    : undefined;
}

function nameOf(value: unknown): string | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  return (
    String(value)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim() || undefined
  );
}
