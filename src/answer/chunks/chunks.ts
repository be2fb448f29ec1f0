import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import { UsageError } from "../../core/errors.js";
import { EntityNumbering } from "../../core/numbering.js";
import { type Extent, overlapping } from "../../core/structure.js";
import { toSource } from "../../text/markup/offsets.js";
import { blanked } from "../../text/splitting/segment.js";
import { placesIn, structureOf } from "../../text/structure/places.js";
import type { Range } from "../../text/surface.js";
import { Reading } from "../chains.js";
import { type Offsets, offsetsIn } from "../offsets.js";
import { type ChunkOptions, chunkParameters } from "../rewriting/options.js";
import { apply, type Edit, editsOf, findSplices, warningOf } from "../rewriting/rewrite.js";
import { omissionsOf } from "./boilerplate.js";
import { pack } from "./packer.js";
import { sectionsOf, unitsOf } from "./units.js";

/** A piece of a text that can be read alone. `start` and `end` are its place in the source. */
export interface Chunk extends Offsets {
  /** With its pronouns replaced. Markdown stays Markdown, and other markup becomes the text that a reader sees. */
  text: string;
  /** The titles of its section and of the sections around that, the outermost first. */
  headings: string[];
  /** Chapters count from 1. */
  chapter?: { number: number; title?: string };
  /** The page on which it starts. */
  page?: number;
  /** The pages on which it starts and ends. */
  pages?: [first: number, last: number];
  /** When it is spoken, in seconds. */
  time?: { start: number; end?: number };
  /** Present if one person says all of it. */
  speaker?: string;
  /** Everybody who has a turn in it. */
  speakers?: string[];
  /** The proper names of the entities that it mentions, in whatever words. */
  names: string[];
  /** Their `to` counts from the start of this chunk's text. */
  edits: Edit[];
  /** Why nothing could be replaced, if the text's language has no list of pronouns. */
  warning?: string;
}

/** A section is tiny if its text has fewer characters than this, and is less than this share of a chunk. */
const TINY = { characters: 50, share: 1 / 20 };

/** Cuts each section of a document into chunks of as many whole sentences, blocks of code and rows as fit. */
export function chunkDocument(
  document: Document,
  options: ChunkOptions = {},
  numbering = new EntityNumbering(),
): Chunk[] {
  const { size = chunkParameters.size.default, overlap = chunkParameters.overlap.default } = options;
  const markup = document.markup?.format === "markdown" ? undefined : document.markup;
  const view = markup ? "plain" : "source";
  numbering.assign(document);
  const reading = new Reading(document, view);
  const { surface } = reading;
  const structure = structureOf(document, view);
  const omitted = options.boilerplate ? [] : structure.boilerplate;
  const isKept = ({ start, end }: Extent) => overlapping(omitted, [start, end]).length === 0;
  const lengthOf = measureOf(options);

  // A name that no chunk could hold stays a pronoun.
  const splices = findSplices(reading, options).filter((splice) => isKept(splice) && lengthOf(splice.text) <= size);
  const changes = [...splices, ...omissionsOf(surface.text, omitted)].sort((a, b) => a.start - b.start);
  const show = (range: Range) => {
    const seen = new Set<unknown>();
    const wanted = overlapping(changes, range).filter((change) => {
      const isRepeated = options.once === "chunk" && "entity" in change && seen.size === seen.add(change.entity).size;
      return change.start >= range[0] && change.end <= range[1] && !isRepeated;
    });
    return apply(wanted, surface.text, range);
  };

  // With spaces for the omitted parts, no chunk starts or ends in them and all offsets still hold.
  const text = blanked(surface.text, omitted);
  const measure = {
    text,
    fits: (range: Range) => lengthOf(show(range).text) <= size,
    mayEnd: (offset: number) => overlapping(splices, [offset, offset]).every(({ start }) => start === offset),
  };
  const isTiny = (body: Range) =>
    body[1] - body[0] < TINY.characters && lengthOf(surface.slice(body)) < size * TINY.share;
  const sections = sectionsOf(unitsOf(text, surface.sentences(), structure), structure, isTiny);

  const count = offsetsIn(markup ? (document.text as string) : surface.text, options);
  const inSource = (range: Range) => count(markup ? toSource(markup, range) : range);
  const [placeOf, peopleOf] = [placesIn(structure), peopleIn(reading, isKept)];
  const warning = warningOf(reading);
  return sections
    .flatMap((units) => [...pack(units, measure, overlap)])
    .map((range) => {
      const shown = show(range);
      const { pages, time } = placeOf(range);
      // A tiny section may stand before the one that the chunk is of.
      const { headings, chapter } = placeOf([range[1] - 1, range[1]]);
      return {
        ...inSource(range),
        text: shown.text,
        headings,
        ...(chapter && { chapter }),
        ...(pages && { page: pages[0], pages }),
        ...(time && { time }),
        ...peopleOf(range),
        edits: editsOf(shown, inSource, options),
        ...(warning && { warning }),
      };
    });
}

function measureOf({ length }: ChunkOptions): (text: string) => number {
  if (!length) return (text) => text.length;
  return (text) => {
    const count = length(text);
    if (typeof count === "number" && count >= 0) return count;
    throw new UsageError(
      "length must return a number at once, such as (text) => tokenizer.encode(text).length. It cannot be async.",
    );
  };
}

/** Gives who speaks in a range, and who or what is mentioned there. */
function peopleIn({ document, surface, chains, names }: Reading, isKept: (part: Extent) => boolean) {
  const extent = ([start, end]: Range) => ({ start, end });
  const sentences = surface
    .sentences()
    .map((range, at) => ({ ...extent(range), speaker: document.sentences[at].getComment("speaker") }));
  // A lone word in a heading or a table's cell has its capital from its place.
  const isLabel = ([{ nodes, sentence, entity }, ...others]: Mention[]) =>
    others.length === 0 &&
    entity.type !== "person" &&
    sentence.words.every((word) => word === nodes[0] || names.lexicon.classOf(word) === "PUNCT");
  // A zero has no width, so each head counts by its last character.
  const named = chains
    // A weekday or a month has a capital too, but names nothing.
    .filter(({ name, mentions }) => name.kind === "name" && !isLabel(mentions) && mentions[0].entity.type !== "time")
    .flatMap(({ mentions, label }) =>
      mentions.map(({ head }) => ({ end: Math.max(surface.ofNode(head)[1], 1), label })),
    )
    .map((head) => ({ ...head, start: head.end - 1 }))
    .filter(isKept)
    .sort((a, b) => a.end - b.end);
  return (range: Range): Pick<Chunk, "speaker" | "speakers" | "names"> => {
    const speakers = [...new Set(overlapping(sentences, range).flatMap(({ speaker }) => speaker || []))];
    return {
      ...(speakers.length === 1 && { speaker: speakers[0] }),
      ...(speakers.length > 0 && { speakers }),
      names: [...new Set(overlapping(named, range).map(({ label }) => label))],
    };
  };
}
