import type { Document } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import { EntityNumbering } from "../core/numbering.js";
import { Reading } from "../text/chains.js";
import type { Range, Surface } from "../text/surface.js";

/** A document's coreference by offsets into its text. They count UTF-16 code units, as `String.slice` does. */
export interface Answer {
  id: string | null;
  text: string;
  /** In the order of their first mentions. */
  entities: AnswerEntity[];
}

export interface AnswerEntity {
  id: string;
  /** Its most telling mention: a proper name if it has one, else a description, else a pronoun. */
  name: string;
  /** Such as `person`, if the input or the model gives it. */
  type?: string;
  mentions: AnswerMention[];
}

interface Stretch {
  start: number;
  end: number;
  /** Always `answer.text.slice(start, end)`. */
  text: string;
}

export interface AnswerMention extends Stretch {
  head: Stretch;
  /** How sure the model is that the mention belongs to this entity. Only predicted mentions have it. */
  probability?: number;
  /** Set if the head is a word that the text leaves out, such as a dropped subject. It then has no width. */
  zero?: true;
  /** The unbroken stretches of a discontinuous mention. */
  parts?: Stretch[];
}

/** @param numbering Share one among the answers whose new ids should run on from document to document. */
export function toAnswer(document: Document, numbering = new EntityNumbering()): Answer {
  numbering.assign(document);
  const { surface, chains } = new Reading(document);
  const entities = chains.map(({ entity: { id, type }, label, mentions }) => ({
    id: id as string,
    name: label,
    ...(type && { type }),
    mentions: mentions.map((mention) => describe(mention, surface)),
  }));
  return { id: document.id ?? null, text: surface.text, entities };
}

function describe(mention: Mention, surface: Surface): AnswerMention {
  const stretch = (range: Range) => ({ start: range[0], end: range[1], text: surface.slice(range) });
  const parts = surface.partsOf(mention);
  return {
    ...stretch(surface.ofNodes(mention.nodes)),
    head: stretch(surface.ofNode(mention.head)),
    ...(mention.probability !== undefined && { probability: Number(mention.probability.toFixed(4)) }),
    ...(mention.isZero && { zero: true }),
    ...(parts.length > 1 && { parts: parts.map(stretch) }),
  };
}

/** One line of JSON. `<` is escaped, so that the line may stand inside a page's `<script>`. */
export function formatAnswer(answer: Answer): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(answer).replace(/[<\x7f-\x9f\u2028\u2029]/g, escaped)}\n`;
}
