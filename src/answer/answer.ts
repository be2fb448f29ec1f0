import type { Document, Markup } from "../core/document.js";
import { emptyNodeOf } from "../core/empty-nodes.js";
import type { Mention } from "../core/entity.js";
import { EntityNumbering } from "../core/numbering.js";
import { languageOf } from "../lang/languages.js";
import type { Range } from "../text/surface.js";
import { Reading } from "./chains.js";
import { type OffsetOptions, type Offsets, offsetsIn } from "./offsets.js";

/** A document's coreference by offsets into its text. */
export interface Answer {
  id: string | null;
  text: string;
  /** Present if `text` is markup, into which the offsets then point. */
  format?: Markup["format"];
  /** Present if the offsets do not count UTF-16 code units, as `String.slice` does. */
  offsets?: "code-points";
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
    /** How sure the model is of the speaker. Only predicted quotations have it. */
    probability?: number;
    /** The id of the entity that is spoken to, if it is known and is one. */
    addressee?: string;
    /** What the transcript or the input calls the speaker of a turn. */
    label?: string;
  })[];
}

export interface AnswerEntity {
  id: string;
  /** Its usual proper name if it has one, else a description, else a pronoun. */
  name: string;
  /** Set by LinkDocuments: the id and the name are those that it has in other documents too. */
  shared?: true;
  /** Such as `person`, if the input or the model gives it. */
  type?: string;
  /** Its other proper names, the most frequent first. */
  aliases: string[];
  /** For each alias, how sure the model is that it is this entity's. Only predicted entities with aliases have these. */
  aliasProbabilities?: number[];
  /** In lower case, the most frequent first. */
  pronouns: string[];
  mentions: AnswerMention[];
}

export interface Excerpt extends Offsets {
  /** What stands between these offsets in `answer.text`. */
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
  /** If several empty nodes follow the same word, and so share their offset: which of them a zero is, from 1. */
  emptyNode?: number;
  /** The unbroken stretches of a discontinuous mention. */
  parts?: Excerpt[];
}

/** @param numbering Share one among the answers whose new ids should run on from document to document. */
export function toAnswer(document: Document, numbering = new EntityNumbering(), options: OffsetOptions = {}): Answer {
  numbering.assign(document);
  const reading = new Reading(document);
  const { surface, chains, quotations } = reading;
  const offsets = offsetsIn(surface.text, options);
  return {
    id: document.id ?? null,
    text: surface.text,
    ...(document.markup && { format: document.markup.format }),
    ...(options.offsets === "code-points" && { offsets: options.offsets }),
    language: languageOf(document) ?? null,
    entities: chains.map(
      ({ entity: { answerId, type, identity }, label, aliases, aliasProbabilities, pronouns, mentions }) => ({
        id: answerId,
        name: label,
        ...(identity && { shared: true as const }),
        ...(type && { type }),
        aliases,
        ...(aliasProbabilities && { aliasProbabilities: aliasProbabilities.map(rounded) }),
        pronouns,
        mentions: mentions.map((mention) => describe(mention, reading, offsets)),
      }),
    ),
    sentences: surface.sentences().map((range, index) => {
      const speaker = document.sentences[index].getComment("speaker");
      return { ...offsets(range), ...(speaker && { speaker }) };
    }),
    paragraphs: surface.paragraphs().map(offsets),
    quotations: quotations.map(({ first, last, speaker, probability, addressee, label }) => ({
      ...offsets(surface.ofNodes([first, last])),
      ...(speaker && { speaker: speaker.answerId }),
      ...(speaker && probability !== undefined && { probability: rounded(probability) }),
      ...(addressee && { addressee: addressee.answerId }),
      ...(label && { label }),
    })),
  };
}

const rounded = (probability: number) => Number(probability.toFixed(4));

function describe(mention: Mention, { surface, names }: Reading, offsets: (range: Range) => Offsets): AnswerMention {
  const stretch = (range: Range) => ({ ...offsets(range), text: surface.slice(range) });
  const parts = surface.partsOf(mention);
  const emptyNode = emptyNodeOf(mention);
  const kind = names.kindOf(mention);
  return {
    ...stretch(surface.ofNodes(mention.nodes)),
    kind: kind === "zero" ? "pronoun" : kind,
    head: stretch(surface.ofNode(mention.head)),
    ...(mention.probability !== undefined && { probability: rounded(mention.probability) }),
    ...(mention.isZero && { zero: true }),
    ...(emptyNode !== undefined && { emptyNode }),
    ...(parts.length > 1 && { parts: parts.map(stretch) }),
  };
}
