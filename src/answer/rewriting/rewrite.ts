import type { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import { EntityNumbering } from "../../core/numbering.js";
import type { Extent } from "../../core/structure.js";
import { languageOf, languagesWith } from "../../lang/languages.js";
import { type Range, startsParagraph } from "../../text/surface.js";
import { Reading } from "../chains.js";
import { type OffsetOptions, type Offsets, offsetsIn } from "../offsets.js";
import { withCode } from "./inline-code.js";
import { type ChunkOptions, CONFIDENCE, type RewriteOptions } from "./options.js";
import { type Replacement, Replacer } from "./replacements.js";

/** One replacement. Everything between two edits is the same in both texts. */
export interface Edit {
  /** In the source. */
  from: Offsets;
  /** In the rewritten text. */
  to: Offsets;
  /** The id of the entity that is named. */
  entity: string;
  /** That of the weakest link between the mention and its name. */
  probability: number;
  /** The probability that the replacement is right. */
  confidence: number;
}

export interface Rewritten {
  text: string;
  edits: Edit[];
  /** Why nothing could be replaced, if the text's language has no list of pronouns. */
  warning?: string;
}

/** What is to stand in a part of the text. In markup it is escaped. */
interface Change extends Extent {
  text: string;
}

export interface Splice extends Change, Omit<Edit, "from" | "to" | "entity"> {
  entity: Entity;
}

/** A changed text, and where in it each splice starts. */
interface Changed {
  text: string;
  starts: Map<Splice, number>;
}

/** The text, with pronouns replaced by the names of their entities. All else stays as it is. */
export function rewriteDocument(
  document: Document,
  options: RewriteOptions = {},
  numbering = new EntityNumbering(),
): Rewritten {
  numbering.assign(document);
  const reading = new Reading(document);
  const { surface } = reading;
  const changed = apply(findSplices(reading, options), surface.text, [0, surface.text.length]);
  const edits = editsOf(changed, offsetsIn(surface.text, options), options);
  const warning = warningOf(reading);
  return { text: changed.text, edits, ...(warning && { warning }) };
}

/** The replacements that the options ask for, in order, as they are written into the text. */
export function findSplices(reading: Reading, options: ChunkOptions): Splice[] {
  const { threshold = 0, persons = [3], descriptions = false, once } = options;
  const { confidence = options.threshold === undefined ? CONFIDENCE : 0 } = options;
  const { document, surface } = reading;
  let count = 0;
  const units = document.sentences.map((sentence) =>
    once === "sentence" || startsParagraph(sentence) ? ++count : count,
  );
  const lastUnit = new Map<Entity, number>();
  const isWanted = ({ mention: { entity, sentence } }: Replacement) => {
    const isFirst = lastUnit.get(entity) !== units[sentence.index];
    lastUnit.set(entity, units[sentence.index]);
    return isFirst || (once !== "sentence" && once !== "paragraph");
  };
  const replacements = new Replacer(reading, { threshold, confidence, persons, descriptions }).all().filter(isWanted);
  return replacements.map(({ first, last, text, mention: { entity }, probability, confidence }) => {
    const range = surface.ofNodes([first, last]);
    const written = withCode(surface.replacement(range, text), reading);
    return { start: range[0], end: range[1], text: written, entity, probability, confidence };
  });
}

/** A range of a text, with the changes that lie in it. */
export function apply(changes: (Change | Splice)[], source: string, [start, end]: Range): Changed {
  const starts = new Map<Splice, number>();
  let [text, at] = ["", start];
  for (const change of changes) {
    text += source.slice(at, change.start);
    if ("entity" in change) starts.set(change, text.length);
    text += change.text;
    at = change.end;
  }
  return { text: text + source.slice(at, end), starts };
}

export function editsOf({ text, starts }: Changed, inSource: (range: Range) => Offsets, unit: OffsetOptions): Edit[] {
  const inText = offsetsIn(text, unit);
  return Array.from(starts, ([splice, start]) => ({
    from: inSource([splice.start, splice.end]),
    to: inText([start, start + splice.text.length]),
    entity: splice.entity.answerId,
    probability: Number(splice.probability.toFixed(4)),
    confidence: Number(splice.confidence.toFixed(4)),
  }));
}

/** A text that comes back unchanged for want of a list must not pass for one without pronouns. */
export function warningOf({ document, names, chains }: Reading): string | undefined {
  const language = languageOf(document);
  const known = `There are lists for ${languagesWith("grammar").join(", ")}`;
  if (language !== undefined) {
    if (names.lexicon.language.grammar) return undefined;
    const which = language === "und" ? "this text's language" : `the language "${language}"`;
    return `No pronouns are replaced in ${which}. ${known}; if the text is in one of these, name it with language=.`;
  }
  const isForeign = chains.some(({ mentions }) =>
    mentions.some((mention) => names.kindOf(mention) === "pronoun" && !names.lexicon.usesOf(mention.head)),
  );
  return isForeign
    ? `The text's language could not be detected, so some pronouns are not replaced. ${known}: name one with language=.`
    : undefined;
}
