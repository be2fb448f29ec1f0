import { UsageError } from "../../core/errors.js";

/** Where the columns of a CoNLL-2012 line stand. Coreference is last unless `coref` says otherwise. */
export interface Layout {
  form: number;
  lemma?: number;
  upos?: number;
  xpos?: number;
  speaker?: number;
  coref?: number;
}

const isNumber = (cell: string | undefined) => /^\d+$/.test(cell ?? "");

/** The word follows the columns that number it: a document, a part and an index, or only the last one or two. */
export function guessLayout(cells: string[]): Layout {
  if (cells.length >= 4 && isNumber(cells[1]) && isNumber(cells[2])) {
    return cells.length >= 11 ? { form: 3, xpos: 4, lemma: 6, speaker: 9 } : { form: 3 };
  }
  if (cells.length >= 2 && isNumber(cells[0])) return { form: 1 };
  return { form: cells.length >= 3 && isNumber(cells[1]) ? 2 : 0 };
}

/** A layout from the names of the columns, as Udapi's `attributes` lists them. */
export function namedLayout(names: readonly string[]): Layout {
  if (!names.includes("form")) throw new UsageError('attributes= names no column "form". Say which one has the words.');
  const find = (name: string) => (names.includes(name) ? names.indexOf(name) : undefined);
  const [lemma, upos, xpos, speaker, coref] = ["lemma", "upos", "xpos", "speaker", "coref"].map(find);
  return { form: names.indexOf("form"), lemma, upos, xpos, speaker, coref };
}

export function splitCells(line: string): string[] {
  const text = line.trim();
  return text.includes("\t") ? text.split("\t").map((cell) => cell.trim()) : text.split(/ +/);
}
