/** Looks words up in the layout rules of all languages. */
import type { LayoutRules } from "./definition.js";
import { DEFINITIONS } from "./languages.js";

type Division = "chapters" | "parts" | "letters";

const layouts = () => [...DEFINITIONS.values()].flatMap(({ layout }) => layout ?? []);

const lists = new Map<string, Set<string>>();

export function isLayoutWord(list: Exclude<keyof LayoutRules, Division | "numbers">, word: string): boolean {
  if (!lists.has(list)) lists.set(list, new Set(layouts().flatMap((layout) => [...(layout[list] ?? [])])));
  return lists.get(list)?.has(word.toLowerCase()) ?? false;
}

export function isConjunction(word: string): boolean {
  return [...DEFINITIONS.values()].some(({ words }) => words?.conjunctions?.has(word));
}

const NUMERAL = String.raw`(?:\d{1,4}|[ivxlc]{1,9}|[０-９〇零一二两三四五六七八九十百千]{1,9})`;
/** Latin and Cyrillic, in lower case. With Unicode's classes, these patterns would take longer to compile than a text to read. */
const LETTERS = "a-zß-žа-џ";
const WORD = `[${LETTERS}-]{2,30}`;
const patterns = new Map<string, RegExp>();

function startOf(kind: Division): RegExp {
  if (!patterns.has(kind)) {
    const choices = layouts().flatMap((layout) => layout[kind]?.split(/,\s+/) ?? []);
    const pattern = choices.join("|").replaceAll("#", NUMERAL).replaceAll("@", WORD);
    patterns.set(kind, new RegExp(`^(?:${pattern})(?![${LETTERS}0-9])`));
  }
  return patterns.get(kind) as RegExp;
}

/** Whether a line heads a chapter that has no number, such as a prologue. */
export function isUnnumbered(line: string): boolean {
  return isLayoutWord("unnumbered", line.replace(/\s*[.:].*/s, ""));
}

/** What a line heads, by its first words. "Chapter 3 shows that…" heads nothing. */
export function divisionOf(line: string): "chapter" | "part" | "letter" | undefined {
  const heads = (kind: Division) => {
    const start = startOf(kind).exec(line.toLowerCase())?.[0];
    return start !== undefined && !/^\p{Ll}/u.test(line) && !/^(?:\s*[\p{Ll},;]|\.\d)/u.test(line.slice(start.length));
  };
  if (heads("chapters") || isUnnumbered(line)) return "chapter";
  if (heads("letters")) return "letter";
  return heads("parts") ? "part" : undefined;
}

let spelt: { values: Map<string, number>; pattern: RegExp } | undefined;

function speltNumbers(): NonNullable<typeof spelt> {
  const values = new Map<string, number>();
  for (const { numbers } of layouts())
    for (const [at, spellings] of (numbers?.split(/\s+/) ?? []).entries())
      for (const word of spellings.split("|")) values.set(word, at < 20 ? at + 1 : 10 * (at - 17));
  const any = `(${[...values.keys()].sort((a, b) => b.length - a.length).join("|")})`;
  return { values, pattern: new RegExp(`^${any}(?:[ -]?(?:und|[eë]n|et|y)?[ -]?${any})?$`) };
}

/** The value of a number in words, such as "Twenty-one". */
export function speltNumber(words: string): number | undefined {
  spelt ??= speltNumbers();
  const { values, pattern } = spelt;
  const parts = pattern.exec(words.toLowerCase())?.slice(1);
  return parts?.reduce((sum, part) => sum + (values.get(part) ?? 0), 0);
}

const ROMAN: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100 };

/** @param numeral In capitals, with no sign above C. */
export function romanValue(numeral: string): number {
  return [...numeral].reduce((sum, sign, at) => sum + ROMAN[sign] * (ROMAN[sign] < ROMAN[numeral[at + 1]] ? -1 : 1), 0);
}
