/** Where in its document something stands. */

import { overlapping } from "../../core/structure.js";
import { romanValue } from "../../lang/layout.js";
import { structureOf } from "../../text/structure/places.js";
import type { Reading } from "../chains.js";

/** The numbers count from 1. */
export type Place = {
  document?: string;
  sentence: number;
  paragraph: number;
  chapter?: number;
  chapter_title?: string;
};

/** Gives the place of any offset in a document's text. */
export function placesOf({ document, surface }: Reading): (offset: number) => Place {
  const [sentences, paragraphs] = [surface.sentences(), surface.paragraphs()];
  // A file that holds one chapter is seldom the first, and only its heading tells which it is.
  const chapters = structureOf(document).chapters.map((chapter, index, { length }) => ({
    ...chapter,
    number: (length === 1 && numberIn(chapter.title ?? "")) || index + 1,
  }));
  return (offset) => {
    const [chapter] = overlapping(chapters, [offset, offset]);
    return {
      document: document.id,
      sentence: numberAt(sentences, offset),
      paragraph: numberAt(paragraphs, offset),
      chapter: chapter?.number,
      chapter_title: chapter?.title,
    };
  };
}

/** The 14 of "Chapter 14" or of "CHAPTER XIV. The Ball". */
function numberIn(title: string): number | undefined {
  const [, digits, letters = ""] = /^(?:\p{L}+\.? )??(?:(\d+)|([IVXLC]+))(?![\p{L}\d])/u.exec(title) ?? [];
  return Number(digits) || romanValue(letters);
}

/** The number, from 1, of the last part that starts at or before an offset. */
function numberAt(parts: readonly (readonly number[])[], offset: number): number {
  let [low, high] = [1, parts.length];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (parts[middle - 1][0] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
