/** The server's answers in JSON Schema. Each lists the fields of its type, so the compiler notices one that is missing. */
import type { Answer, AnswerEntity, AnswerMention } from "../../answer/answer.js";
import type { Chunk } from "../../answer/chunks/chunks.js";
import type { Edit, Rewritten } from "../../answer/rewriting/rewrite.js";
import type { ResolvedTurn } from "../../library/conversation/conversation.js";
import { savedSchema } from "../../library/conversation/saved-schema.js";

type OptionalKey<Type> = { [Key in keyof Type]-?: undefined extends Type[Key] ? Key : never }[keyof Type];

function object<Type>(
  required: Record<Exclude<keyof Type, OptionalKey<Type>>, object>,
  optional: Record<OptionalKey<Type>, object>,
) {
  return { type: "object", required: Object.keys(required), properties: { ...required, ...optional } };
}

export const reference = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const list = (items: object) => ({ type: "array", items });

const [text, integer, number] = ["string", "integer", "number"].map((type) => ({ type }));
const textOrNull = { type: ["string", "null"] };
const probability = { type: "number", minimum: 0, maximum: 1 };
const offset = { type: "integer", minimum: 0, description: "In UTF-16 code units, unless offsets=code-points." };
const place = { start: offset, end: offset };
const warning = { type: "string", description: "Reasons to doubt the answer." };
const edits = list(reference("Edit"));
const entities = list(reference("Entity"));
const [range, excerpt] = [reference("Range"), reference("Excerpt")];

type Identified = Pick<Answer, "id">;

export const ANSWER_SCHEMAS = {
  Range: object<Edit["from"]>(place, {}),
  Excerpt: object<AnswerMention["head"]>({ ...place, text }, {}),
  Mention: object<AnswerMention>(
    { ...place, text, kind: { enum: ["name", "pronoun", "description"] }, head: excerpt },
    { probability, zero: { const: true }, emptyNode: { type: "integer", minimum: 1 }, parts: list(excerpt) },
  ),
  Entity: object<AnswerEntity>(
    { id: text, name: text, aliases: list(text), pronouns: list(text), mentions: list(reference("Mention")) },
    { shared: { const: true }, type: text, aliasProbabilities: list(probability) },
  ),
  Answer: object<Answer & { warning?: string }>(
    {
      id: textOrNull,
      text,
      language: textOrNull,
      entities,
      sentences: list(object<Answer["sentences"][0]>(place, { speaker: text })),
      paragraphs: list(range),
      quotations: list(
        object<Answer["quotations"][0]>(place, { speaker: text, probability, addressee: text, label: text }),
      ),
    },
    { format: text, offsets: { const: "code-points" }, warning },
  ),
  Edit: object<Edit>({ from: range, to: range, entity: text, probability, confidence: probability }, {}),
  Rewritten: object<Identified & Rewritten & { answer: Answer }>(
    { id: textOrNull, text, edits, answer: reference("Answer") },
    { warning },
  ),
  Chunk: object<Chunk>(
    { ...place, text, headings: list(text), names: list(text), edits },
    {
      chapter: object<Required<Chunk>["chapter"]>({ number: integer }, { title: text }),
      page: integer,
      pages: { ...list(integer), description: "The first and the last." },
      time: { ...object<Required<Chunk>["time"]>({ start: number }, { end: number }), description: "In seconds." },
      speaker: text,
      speakers: list(text),
      warning,
    },
  ),
  Chunks: object<Identified & { chunks: Chunk[]; warning?: string }>(
    { id: textOrNull, chunks: list(reference("Chunk")) },
    { warning },
  ),
  ResolvedTurn: object<ResolvedTurn & { saved: object }>(
    { index: integer, text, edits, entities, saved: savedSchema },
    { warning },
  ),
  Health: object<Record<"status" | "queued" | "memory", string>>(
    { status: text, queued: integer, memory: integer },
    {},
  ),
  Refusal: object<{ error: string }>({ error: { ...text, description: "The cause and the remedy." } }, {}),
};
