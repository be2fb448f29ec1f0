/** A conversation whose turns are written in Markdown, as those of a language model are. */
import type { Document, Markup } from "../../core/document.js";
import { emptyStructure, mapParts, type Structure } from "../../core/structure.js";
import { markupDocument, turnsDocument } from "./read.js";

const GAP = "\n\n";
const HIDING_TAG =
  /(?<!`)<(?=(?:script|style|template|textarea|svg|iframe|object|canvas|audio|video|pre|code|del|s)>)/g;

/** Each turn is parsed alone, so that a block of code which one leaves open does not swallow the next. */
export async function markdownTurnsDocument(list: readonly unknown[]): Promise<Document> {
  const document = turnsDocument(list);
  const markup: Markup = { format: "markdown", plain: "", pieces: [] };
  const structures: Structure[] = [];
  for (const turn of document.turns ?? []) {
    const text = document.text?.slice(turn.start, turn.end) ?? "";
    // People indent by accident, and a tag that they only mention would hide the rest of their paragraph.
    const prose = text.includes("</") ? text.trimStart() : text.trimStart().replace(HIDING_TAG, "‹");
    const own = await markupDocument(prose, "markdown");
    const { plain, pieces } = own.markup as Markup;
    const [from, to] = [turn.end - prose.length, markup.plain.length];
    for (const [start, end, sourceStart, sourceEnd] of pieces)
      markup.pieces.push([to + start, to + end, from + sourceStart, from + sourceEnd]);
    markup.plain += plain + GAP;
    const structure = { ...(own.structure as Structure), chapters: [] };
    structures.push(
      mapParts(structure, (parts) =>
        parts.map((part) => ({ ...part, start: from + part.start, end: from + part.end })),
      ),
    );
    Object.assign(turn, { start: to, end: to + plain.length });
  }
  const names = Object.keys(emptyStructure()) as (keyof Structure)[];
  const structure = Object.fromEntries(names.map((name) => [name, structures.flatMap((own) => own[name] as never[])]));
  return Object.assign(document, { markup, structure });
}
