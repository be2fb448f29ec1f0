import { UsageError } from "../../core/errors.js";

/** Where the columns of a CoNLL-2012 line stand. Coreference is last unless `coref` says otherwise. */
export interface Layout {
  form: number;
  /** What a guess rests on: the column that numbers the words, the first column's value, or the count of columns. */
  index?: number;
  name?: string;
  columns?: number;
  lemma?: number;
  upos?: number;
  xpos?: number;
  speaker?: number;
  coref?: number;
}

const isNumber = (cell: string | undefined) => /^\d+$/.test(cell ?? "");

const isCoreference = (cell: string | undefined) => /^[-_*\d]+$|^\(\S*\d\S*$|^\S*\d\S*\)$/.test(cell ?? "");

/**
 * The word follows the columns that number it: a document, a part and an index, or only the last one or two.
 * @param lines The first of a document. One alone would not do, since a word may be a number too.
 */
export function guessLayout(lines: string[]): Layout {
  const all = lines.filter((line) => line.trim()).map(splitCells);
  const plain = all.filter(([first]) => first[0] !== "#");
  const rows = plain.length ? plain : all.filter((cells) => cells[0] !== "#" && isCoreference(cells.at(-1)));
  const mostly = (test: (cells: string[]) => boolean) => rows.filter(test).length > rows.length / 2;
  const isIndex = (at: number) => {
    const [first, second] = rows.map((cells) => Number(cells[at]));
    const counts = first <= 1 || second === first + 1 || rows.length >= 10;
    const endsWithCoreference = rows.every((cells) => cells.length === at + 2 && /^-$|\d\)$|^\(\w/.test(cells[at + 1]));
    return counts && !endsWithCoreference && mostly((cells) => cells.length > at + 1 && isNumber(cells[at]));
  };
  if (mostly((cells) => isNumber(cells[1])) && isIndex(2)) {
    const layout = { name: rows[0][0], index: 2, form: 3 };
    return rows[0].length >= 11 ? { ...layout, xpos: 4, lemma: 6, speaker: 9 } : layout;
  }
  if (isIndex(0) && !mostly((cells) => cells[0] === rows[0][0] && isNumber(cells[1]) && rows.length > 1)) {
    return { index: 0, form: 1 };
  }
  return isIndex(1) ? { name: rows[0][0], index: 1, form: 2 } : { form: 0, columns: rows[0]?.length ?? 2 };
}

/** Whether a line that begins with `#` is a word's, as that of a hashtag is, and no comment. */
export function isRow(line: string, layout: Layout, isInSentence: boolean): boolean {
  const cells = splitCells(line);
  if (layout.index !== undefined) return cells[0] === layout.name && isNumber(cells[layout.index]);
  const { form, columns = cells.length, coref = -1 } = layout;
  if (cells[2] === "=" || (cells[0] === "#" && cells.length > columns)) return false;
  if (cells.length > form + 1 && isCoreference(cells.at(coref))) return form === 0 || cells.length === columns;
  // The last column may be empty.
  return form === 0 && (/\t\s*$/.test(line) || (cells.length === 1 && (isInSentence || columns === 1)));
}

/** A layout from the names of the columns, as Udapi's `attributes` lists them. */
export function namedLayout(names: readonly string[]): Layout {
  if (!names.includes("form")) throw new UsageError('attributes= names no column "form". Say which one has the words.');
  const find = (name: string) => (names.includes(name) ? names.indexOf(name) : undefined);
  const [lemma, upos, xpos, speaker, coref] = ["lemma", "upos", "xpos", "speaker", "coref"].map(find);
  return { columns: names.length, form: names.indexOf("form"), lemma, upos, xpos, speaker, coref };
}

/** The column after the word that opens a mention, if any. Those of parses and of names have a `*`. */
export function bracketColumn(cells: string[], { form }: Layout): number | undefined {
  const at = cells.findIndex(
    (cell, i) => i > form && cell !== cells[form] && /^\([^\s*()]*\d(?:[()|][^*]*)?$/.test(cell),
  );
  return at < 0 ? undefined : at;
}

/** The value of `attributes` that gives this layout, up to its coreference. */
export function namesOfColumns(layout: Layout & { coref: number }): string {
  const named = ["form", "lemma", "upos", "xpos", "speaker", "coref"] as const;
  return Array.from(
    { length: layout.coref + 1 },
    (_, at) => named.findLast((name) => layout[name] === at) ?? "_",
  ).join();
}

/** Whether a row departs from what the layout was guessed by. */
export function lacksIndex(cells: string[], { index }: Layout): boolean {
  return index !== undefined && !isNumber(cells[index]);
}

export function splitCells(line: string): string[] {
  const text = line.trim();
  return text.includes("\t") ? text.split("\t").map((cell) => cell.trim()) : text.split(/ +/);
}
