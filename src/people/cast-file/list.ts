/** Reads a cast that has no titles for its columns. */
import { UdcorefError } from "../../core/errors.js";
import { aliasesIn, BULLET, COMMA, checkNotAllQuoted, type Line, NUMBER, namesIn, type Row } from "./line.js";

/** Between the names on a line. "=>" starts a replacement, and "AC/DC" is one name. */
const QUOTED_OR_SEPARATOR = new RegExp(
  String.raw`"[^"]*"|${COMMA.source}|[;\t|：]|: |=(?!>)| \/ |(?<=\p{Ll})\/(?=\p{Lu})|(?<=[ ,])a\.?k\.?a\.?(?=[ ,:])`,
  "gu",
);
/** What follows a bracket or a dash may be another name, a part of the name, or a note. */
const ASIDE = /[(（]| -+ |—| – /;

const hasCells = (line: string) => line.includes("\t") && !/, *\t/.test(line);

/** Where tabs part the names, commas belong to them, unless one tab parts a name from a list of its aliases. */
function keepsCommas(line: string): boolean {
  const [name, aliases, more] = line.split("\t").filter((cell) => cell.trim());
  if (!aliases) return true;
  return more !== undefined || COMMA.test(name) || aliasesIn(aliases, name).length === 1;
}

/** Each line has the names of one entity. */
export function listRows(lines: Line[]): Row[] {
  // One such line among others is rather "1. FC Köln".
  const isNumbered = lines.filter(({ line }) => NUMBER.test(line.trim())).length >= Math.min(lines.length, 2);
  const items = lines.map(({ line }) => {
    const item = line.trim().replace(BULLET, "");
    return (isNumbered ? item.replace(NUMBER, "") : item).trim();
  });
  const isSheet = items.some(hasCells);
  return lines.flatMap(({ line: written, at }, i) => {
    const line = items[i];
    // A spreadsheet ends a short row with tabs. Elsewhere they are strays.
    const isRow = hasCells(line) || (isSheet && written.endsWith("\t"));
    if (!isRow) checkNotAllQuoted({ line, at }, ",");
    const kept = isRow && keepsCommas(line) ? /^[",]/ : /^"/;
    const parted = line.replace(QUOTED_OR_SEPARATOR, (match) => (kept.test(match) ? match : "\n"));
    const cells = parted.split("\n").flatMap((part) => {
      const cell = part.trim();
      if (/^".*"$/.test(cell)) return cell.slice(1, -1).replaceAll('""', '"').split(/[;|]/);
      if (isRow || !ASIDE.test(cell) || cell.startsWith("=>")) return cell;
      const remedy = 'Put commas between names and leave out notes, or put a single name in "quotation marks".';
      throw new UdcorefError(`"${cell}" may be one name, two names, or a name with a note. ${remedy}`, at);
    });
    const names = namesIn(cells);
    return names.length > 0 ? [{ names, at }] : [];
  });
}
