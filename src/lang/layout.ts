/** Looks words up in the layout rules of all languages. */
import type { LayoutRules } from "./definition.js";
import { DEFINITIONS } from "./languages.js";

const layouts = () => [...DEFINITIONS.values()].flatMap(({ layout }) => layout ?? []);

export function isLayoutWord(list: Exclude<keyof LayoutRules, "chapters" | "parts">, word: string): boolean {
  return layouts().some((layout) => layout[list]?.has(word.toLowerCase()));
}

export function isConjunction(word: string): boolean {
  return [...DEFINITIONS.values()].some(({ words }) => words?.conjunctions?.has(word));
}

const NUMERAL = String.raw`(?:\d{1,4}|[ivxlc]{1,9}|[０-９〇零一二两三四五六七八九十百千]{1,9})`;
/** Latin and Cyrillic, in lower case. With Unicode's classes, these patterns would take longer to compile than a text to read. */
const LETTERS = "a-zß-žа-џ";
const WORD = `[${LETTERS}-]{2,30}`;
const patterns = new Map<string, RegExp>();

function startOf(kind: "chapters" | "parts"): RegExp {
  if (!patterns.has(kind)) {
    const choices = layouts().flatMap((layout) => layout[kind]?.split(/,\s+/) ?? []);
    const pattern = choices.join("|").replaceAll("#", NUMERAL).replaceAll("@", WORD);
    patterns.set(kind, new RegExp(`^(?:${pattern})(?![${LETTERS}0-9])`));
  }
  return patterns.get(kind) as RegExp;
}

/** What a line heads, by its first words. "Chapter 3 shows that…" heads nothing. */
export function divisionOf(line: string): "chapter" | "part" | undefined {
  const heads = (kind: "chapters" | "parts") => {
    const start = startOf(kind).exec(line.toLowerCase())?.[0];
    return start !== undefined && !/^\p{Ll}/u.test(line) && !/^(?:\s*[\p{Ll},;]|\.\d)/u.test(line.slice(start.length));
  };
  if (heads("chapters") || isLayoutWord("unnumbered", line.replace(/\s*[.:].*/s, ""))) return "chapter";
  return heads("parts") ? "part" : undefined;
}
