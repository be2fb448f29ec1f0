/** Finds the structure that a text without markup shows. */
import { emptyStructure, type Structure } from "../../core/structure.js";

export function plainStructure(text: string): Structure {
  const headings = Array.from(text.matchAll(/^chapter [\dIVXLC]+\b.{0,80}$/gim), ({ 0: title, index }) => ({
    start: index,
    end: index + title.length,
    level: 1,
    title,
  }));
  const chapters = headings.map(({ start, title }, i) => ({
    start,
    end: headings[i + 1]?.start ?? text.length,
    title,
  }));
  return { ...emptyStructure(), headings, chapters };
}
