import type { Document, Markup } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import { EntityNumbering } from "../core/numbering.js";
import { languageOf } from "../lang/languages.js";
import { stringifyWithFields } from "../text/sources/fields.js";
import type { Range } from "../text/surface.js";
import { Reading } from "./chains.js";
import type { Offsets } from "./rewriting/rewrite.js";

/** A document's coreference by offsets into its text. They count UTF-16 code units, as `String.slice` does. */
export interface Answer {
  id: string | null;
  text: string;
  /** Present if `text` is markup, into which the offsets then point. */
  format?: Markup["format"];
  /** The ISO 639 code, if it was given or could be told. */
  language: string | null;
  /** In the order of their first mentions. */
  entities: AnswerEntity[];
  sentences: (Offsets & { speaker?: string })[];
  paragraphs: Offsets[];
  /** Quotations with their marks, and the turns of a dialogue without their labels. */
  quotations: (Offsets & {
    /** The id of the entity that speaks, if it is known. */
    speaker?: string;
    /** What the transcript or the input calls the speaker of a turn. */
    label?: string;
  })[];
}

export interface AnswerEntity {
  id: string;
  /** Its usual proper name if it has one, else a description, else a pronoun. */
  name: string;
  /** Such as `person`, if the input or the model gives it. */
  type?: string;
  /** Its other proper names, the most frequent first. */
  aliases: string[];
  /** In lower case, the most frequent first. */
  pronouns: string[];
  mentions: AnswerMention[];
}

interface Excerpt extends Offsets {
  /** Always `answer.text.slice(start, end)`. */
  text: string;
}

export interface AnswerMention extends Excerpt {
  /** By the part of speech of its head. A zero is a pronoun. */
  kind: "name" | "pronoun" | "description";
  head: Excerpt;
  /** How sure the model is that the mention belongs to this entity. Only predicted mentions have it. */
  probability?: number;
  /** Set if the head is a word that the text leaves out, such as a dropped subject. It then has no width. */
  zero?: true;
  /** The unbroken stretches of a discontinuous mention. */
  parts?: Excerpt[];
}

/** @param numbering Share one among the answers whose new ids should run on from document to document. */
export function toAnswer(document: Document, numbering = new EntityNumbering()): Answer {
  numbering.assign(document);
  const reading = new Reading(document);
  const { surface, chains, quotations } = reading;
  return {
    id: document.id ?? null,
    text: surface.text,
    ...(document.markup && { format: document.markup.format }),
    language: languageOf(document) ?? null,
    entities: chains.map(({ entity: { id, type }, label, aliases, pronouns, mentions }) => ({
      id: id as string,
      name: label,
      ...(type && { type }),
      aliases,
      pronouns,
      mentions: mentions.map((mention) => describe(mention, reading)),
    })),
    sentences: surface.sentences().map((range, index) => {
      const speaker = document.sentences[index].getComment("speaker");
      return { ...offsets(range), ...(speaker && { speaker }) };
    }),
    paragraphs: surface.paragraphs().map(offsets),
    quotations: quotations.map(({ first, last, speaker, label }) => ({
      ...offsets(surface.ofNodes([first, last])),
      ...(speaker && { speaker: speaker.id }),
      ...(label && { label }),
    })),
  };
}

function offsets([start, end]: Range): Offsets {
  return { start, end };
}

function describe(mention: Mention, { surface, names }: Reading): AnswerMention {
  const stretch = (range: Range) => ({ ...offsets(range), text: surface.slice(range) });
  const parts = surface.partsOf(mention);
  const kind = names.kindOf(mention);
  return {
    ...stretch(surface.ofNodes(mention.nodes)),
    kind: kind === "zero" ? "pronoun" : kind,
    head: stretch(surface.ofNode(mention.head)),
    ...(mention.probability !== undefined && { probability: Number(mention.probability.toFixed(4)) }),
    ...(mention.isZero && { zero: true }),
    ...(parts.length > 1 && { parts: parts.map(stretch) }),
  };
}

/**
 * One line of JSON, with the other fields of the line that `document` came from, if it is given.
 * `<` is escaped, so that the line may stand inside a page's `<script>`.
 */
export function formatLine(object: object, document?: Document): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = document ? stringifyWithFields(object, document) : JSON.stringify(object);
  return `${json.replace(/[<\x7f-\x9f\u2028\u2029]/g, escaped)}\n`;
}
