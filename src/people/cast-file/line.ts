/** What a line of a cast is like, in a list and in a table. */
import { type Location, UdcorefError } from "../../core/errors.js";
import { opensWithGivenName } from "../../lang/given-names.js";
import { spellingOf } from "../cast.js";

export interface CastEntry {
  names: string[];
  /** What is to stand for the entity's pronouns, if not its name. */
  replacement?: string;
}

export interface Line {
  line: string;
  at: Required<Location>;
}

export interface Row extends CastEntry {
  at: Location;
}

/** Between names, unlike that of "Tom Lee, Jr.". */
export const COMMA = /,(?!\s*(?:[JS]r|Inc|Ltd|Esq)\b)|[，、；]/;
export const BULLET = /^(?:[-*+–—]\s|[•‣◦▪●·・])\s*/;
export const NUMBER = /^\(?[1-9]\d{0,2}(?:[.)]\s*(?!\d)|[,;\t、])/;

export const isItem = ({ line }: Line) => BULLET.test(line.trim()) || NUMBER.test(line.trim());

export function hasContent({ line }: Line): boolean {
  return !/^\s*(?:#|sep=.$|```)/.test(line) && spellingOf(line.replace(/[[{]/, "x")) !== "";
}

export const hasOpenQuote = (text: string) => text.split('"').length % 2 === 0;

export const notClosed = (at: Location) =>
  new UdcorefError("a quotation mark is not closed. Close it, and keep each entity on one line.", at);

/** A spreadsheet quotes a line of names that stands in one cell, and so it does one name with a comma. */
export function checkNotAllQuoted({ line, at }: Line, delimiter: string): void {
  if (!/^"[^"]*"$/.test(line.trim()) || !COMMA.test(line) || isInverted(line.trim().slice(1, -1))) return;
  const remedy = `Remove them if it has several names, or put "${delimiter}" after them if it is one name.`;
  throw new UdcorefError(`the whole line is in quotation marks. ${remedy}`, at);
}

/** "Lee, Tom" and "Ruiz Vega, Ana", unlike "Tom Lee, Tommy". */
function isInverted(cell: string): boolean {
  const [surname, given, more] = cell.split(COMMA);
  if (more !== undefined || !given?.startsWith(" ")) return false;
  return !/\p{Lu}\S* /u.test(surname) || (!opensWithGivenName(surname.trim()) && opensWithGivenName(given.trim()));
}

export const namesIn = (cells: string[]) => cells.map((name) => name.replace(/\s+/g, " ").trim()).filter(spellingOf);

/** Commas part names too, but not those of "Tom Lee, Jr.", nor of "Lee, Tom" or "Paris, France" beside that name. */
export function aliasesIn(cell: string, name: string): string[] {
  if (/[;|\n]/.test(cell)) return cell.split(/[;|\n]/);
  const parts = cell.split(COMMA).flatMap((part) => part.split(" / "));
  const isOne = parts.length === 2 && [parts[0], `${parts[1]}${parts[0]}`].map(spellingOf).includes(spellingOf(name));
  return isOne ? [cell] : parts;
}
