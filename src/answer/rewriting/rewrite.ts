import type { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import { EntityNumbering } from "../../core/numbering.js";
import { languageOf, languagesWith } from "../../lang/languages.js";
import { type Range, startsParagraph } from "../../text/surface.js";
import { Reading } from "../chains.js";
import { type ChunkOptions, type RewriteOptions, rewriteParameters } from "./options.js";
import { type Replacement, Replacer } from "./replacements.js";

/** Offsets count UTF-16 code units, as `String.slice` does. */
export interface Offsets {
  start: number;
  end: number;
}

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
}

export interface Rewritten {
  text: string;
  edits: Edit[];
  /** Why nothing could be replaced, if the text's language has no list of pronouns. */
  warning?: string;
}

/** What is to stand in a range of the text. In markup it is escaped. */
export interface Splice {
  range: Range;
  text: string;
  entity: Entity;
  probability: number;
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
  const rewritten = apply(findSplices(reading, options), surface.text, [0, surface.text.length]);
  const warning = warningOf(reading);
  return { ...rewritten, ...(warning && { warning }) };
}

/** The replacements that the options ask for, in order, as they are written into the text. */
export function findSplices(reading: Reading, options: ChunkOptions): Splice[] {
  const { threshold = rewriteParameters.threshold.default, persons = [3], descriptions = false, once } = options;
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
  const replacements = new Replacer(reading, { threshold, persons, descriptions }).all().filter(isWanted);
  return replacements.map(({ first, last, text, mention: { entity }, probability }) => {
    const range = surface.ofNodes([first, last]);
    return { range, text: surface.replacement(range, text), entity, probability };
  });
}

/** A range of a text, with the splices that lie in it. */
export function apply(splices: Splice[], source: string, [start, end]: Range): Omit<Rewritten, "warning"> {
  const edits: Edit[] = [];
  let [text, at] = ["", start];
  for (const { range, text: inserted, entity, probability } of splices) {
    text += source.slice(at, range[0]);
    edits.push({
      from: { start: range[0], end: range[1] },
      to: { start: text.length, end: text.length + inserted.length },
      entity: entity.id as string,
      probability: Number(probability.toFixed(4)),
    });
    text += inserted;
    at = range[1];
  }
  return { text: text + source.slice(at, end), edits };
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
    ? `The text's language could not be told, so some pronouns are not replaced. ${known}: name one with language=.`
    : undefined;
}
