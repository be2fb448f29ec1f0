/** Reads a cast: a line for each entity with its names, or WriteTable's table of entities. */
import Papa from "papaparse";
import { type Location, UdcorefError } from "../core/errors.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { spellingOf } from "./cast.js";

export interface CastEntry {
  names: string[];
  /** What is to stand for the entity's pronouns, if not its name. */
  replacement?: string;
}

interface Line {
  line: string;
  at: Location;
}

interface Row extends CastEntry {
  at: Location;
}

/** What each column holds, by its title in lower case and without spaces. */
const COLUMNS = {
  name: /^(?:(?:full|main|canonical|character)?name|character|person)$/,
  aliases:
    /^(?:alias(?:es)?|(?:nick|pet|other|short|alt|alternate|alternative|first|given)?names?|aka|alsoknownas|variants?|synonyms?)\d*$/,
  replacement: /^replace(?:ment|with)$/,
  /** They show that the table is WriteTable's, in which an entity has a row for each document. */
  report: /^(?:document|entity)$/,
  other:
    /^(?:#.*|id|type|kind|pronouns?|gender|sex|age|role|chapters?|chaptertitle|descriptions?|notes?|comments?|remarks?|mentions|quotations)$/,
};

type Column = keyof typeof COLUMNS;

/** Between the columns of a table. */
const DELIMITER = /[,;\t|，；]/;
/** Between names, unlike that of "Tom Lee, Jr.". */
const COMMA = /,(?!\s*(?:[JS]r|Inc|Ltd|Esq)\b)|[，、；]/;
/** Between the names on a line. "=>" starts a replacement, and "AC/DC" is one name. */
const QUOTED_OR_SEPARATOR = new RegExp(
  String.raw`"[^"]*"|${COMMA.source}|[;\t|：]|: |=(?!>)| \/ |(?<=\p{Ll})\/(?=\p{Lu})|(?<=[ ,])a\.?k\.?a\.?(?=[ ,:])`,
  "gu",
);
const BULLET = /^(?:[-*+–—]\s|[•‣◦▪●·・])\s*/;
const NUMBER = /^\(?[1-9]\d{0,2}(?:[.)]\s*(?!\d)|[,;\t、])/;
/** What follows a bracket or a dash may be another name, a part of the name, or a note. */
const ASIDE = /[(（]| -+ |—| – /;

const EXAMPLE = 'Give each entity one line, such as "Jo March, Jo".';

/** Each entity's names. */
export function parseCast(text: string, file = "cast"): string[][] {
  return parseCastEntries(text, file).map(({ names }) => names);
}

export function parseCastEntries(text: string, file = "cast"): CastEntry[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.replace(/[^\S\t]/g, " "), at: { file, line: index + 1 } }));
  const opening = lines.slice(0, lines.findIndex(hasContent));
  const headers = lines.filter(isHeader);
  // A sheet's own title, such as "Names", may stand above those of its columns.
  const head =
    headers.slice(0, 2).find(({ line }) => line.split(DELIMITER).filter(columnOf).length > 1) ??
    headers[0] ??
    opening.find(isHeaderAfterHash);
  for (const line of head ? lines.slice(0, head.at.line) : lines) if (hasContent(line)) checkIsCast(line);
  const rows = head ? tableRows(head, lines.slice(head.at.line)) : listRows(lines.filter(hasContent));
  if (rows.length === 0) throw new UdcorefError(`the cast names nobody. ${EXAMPLE}`, { file });
  checkNamesDiffer(rows);
  return rows.map(({ at: _, ...entry }) => entry);
}

function hasContent({ line }: Line): boolean {
  return !/^\s*(?:#|sep=.$)/.test(line) && spellingOf(line.replace(/[[{]/, "x")) !== "";
}

function checkIsCast({ line, at }: Line): void {
  if (/^\s*[[{]|^\s+- |^- name:/i.test(line)) throw new UdcorefError(`a cast is not JSON or YAML. ${EXAMPLE}`, at);
  if (hasOpenQuote(line)) throw notClosed(at);
}

const hasOpenQuote = (text: string) => text.split('"').length % 2 === 0;

const notClosed = (at: Location) =>
  new UdcorefError("a quotation mark is not closed. Close it, and keep each entity on one line.", at);

/** A spreadsheet quotes a line of names that stands in one cell, and so it does one name with a comma. */
function checkNotAllQuoted({ line, at }: Line, delimiter: string): void {
  if (!/^"[^"]*"$/.test(line.trim()) || !COMMA.test(line) || isInverted(line.trim().slice(1, -1))) return;
  const remedy = `Remove them if it has several names, or put "${delimiter}" after them if it is one name.`;
  throw new UdcorefError(`the whole line is in quotation marks. ${remedy}`, at);
}

/** "Lee, Tom" and "Ruiz Vega, Ana", unlike "Tom Lee, Tommy". */
function isInverted(cell: string): boolean {
  const [surname, given, more] = cell.split(COMMA);
  if (more !== undefined || !given?.startsWith(" ")) return false;
  const isGiven = (name: string) => genderOfGivenName(name.trim().split(" ")[0].toLowerCase());
  return !/\p{Lu}\S* /u.test(surname) || (!isGiven(surname) && Boolean(isGiven(given)));
}

/** Where tabs part the names, commas belong to them, unless one tab parts a name from a list of its aliases. */
function keepsCommas(line: string): boolean {
  const [name, aliases, more] = line.split("\t").filter((cell) => cell.trim());
  if (!aliases || /, *\t/.test(line)) return false;
  return more !== undefined || COMMA.test(name) || aliasesIn(aliases, name).length === 1;
}

const namesIn = (cells: string[]) => cells.map((name) => name.replace(/\s+/g, " ").trim()).filter(spellingOf);

/** Each line has the names of one entity. */
function listRows(lines: Line[]): Row[] {
  // One such line among others is rather "1. FC Köln".
  const isNumbered = lines.filter(({ line }) => NUMBER.test(line.trim())).length >= Math.min(lines.length, 2);
  return lines.flatMap(({ line: written, at }) => {
    const item = written.trim().replace(BULLET, "");
    const line = isNumbered ? item.replace(NUMBER, "") : item;
    checkNotAllQuoted({ line, at }, ",");
    const kept = keepsCommas(line) ? /^[",]/ : /^"/;
    const parted = line.replace(QUOTED_OR_SEPARATOR, (match) => (kept.test(match) ? match : "\n"));
    const cells = parted.split("\n").flatMap((part) => {
      const cell = part.trim();
      if (/^".*"$/.test(cell)) return cell.slice(1, -1).replaceAll('""', '"').split(/[;|]/);
      if (!ASIDE.test(cell) || cell.startsWith("=>")) return cell;
      const remedy = 'Put commas between names and leave out notes, or put a single name in "quotation marks".';
      throw new UdcorefError(`"${cell}" may be one name, two names, or a name with a note. ${remedy}`, at);
    });
    const names = namesIn(cells);
    return names.length > 0 ? [{ names, at }] : [];
  });
}

function isHeader(line: Line): boolean {
  return hasContent(line) && line.line.split(DELIMITER).some((cell) => /^(?:name|aliases)$/.test(columnOf(cell) ?? ""));
}

/** As in `#,name,aliases` and `#name,notes`. A comment has spaces after its `#` and its commas. */
function isHeaderAfterHash({ line }: Line): boolean {
  if (!/^\s*#/.test(line) || /^\s*#+ +[^\s,;|].*[,;|] /.test(line)) return false;
  const cells = line.replace("#", "").split(DELIMITER);
  return cells.length > 1 && cells.some((cell) => columnOf(cell) === "name");
}

/** The lines, with those of a quoted cell joined. */
function* recordsOf(lines: Line[]): Iterable<Line> {
  for (let i = 0; i < lines.length; i++) {
    if (!hasContent(lines[i])) continue;
    const record = { ...lines[i] };
    for (let isOpen = hasOpenQuote(record.line); isOpen; isOpen = !hasOpenQuote(lines[i].line)) {
      if (++i === lines.length) throw notClosed(record.at);
      record.line += `\n${lines[i].line}`;
    }
    yield record;
  }
}

function tableRows(head: Line, lines: Line[]): Row[] {
  const delimiter = DELIMITER.exec(head.line.replace(/"[^"]*"/g, "_").trim())?.[0] ?? ",";
  const cellsOf = ({ line, at }: Line) => {
    const { data, errors } = Papa.parse<string[]>(line.replace(/(^|[,;\t|]) +"/g, '$1"'), { delimiter, newline: "\n" });
    // Two stray marks would swallow the rows between them.
    if (line.includes("\n") && (data.length > 1 || errors.length > 0)) throw notClosed(at);
    return data[0].map((cell) => cell.trim());
  };
  const titles = cellsOf(head);
  const columns = titles.map(columnOf);
  if (!columns.includes("name")) columns[0] = columnOf(titles[0].replace(/^#/, "")) ?? columns[0];
  const isReport = columns.includes("report");
  const kind = titles.findIndex((title) => /^kind$/i.test(title));
  const titled = columns.filter((_, i) => titles[i]);
  const width = titles.findLastIndex(Boolean) + 1;
  // Only then is it plain which cell the further ones continue.
  const mayRunOn = titled.every((column, i) => column === "aliases" || (column === "name" && i === 0));

  const rows = [...recordsOf(lines)].flatMap((record): Row[] => {
    const { at } = record;
    if (titled.length > 1) checkNotAllQuoted(record, delimiter);
    const cells = cellsOf(record);
    if (/^(?:pronoun|description)$/i.test(cells[kind] ?? "")) return [];
    // A column of numbers holds no names, whatever it is called.
    const hasWords = (i: number) => /\p{L}/u.test(cells[i] ?? "");
    const unknown = titles.find((title, i) => title && !columns[i] && hasWords(i));
    if (unknown && !isReport) {
      const remedy = `Call it "aliases" if it holds names, or "#${unknown}" to have it ignored.`;
      throw new UdcorefError(`the column "${unknown}" is not understood. ${remedy}`, head.at);
    }
    const filled = cells.findLastIndex(Boolean) + 1;
    if (filled > width && !mayRunOn) {
      const remedy = "Put a cell of several parts in quotation marks, or give each column a title.";
      throw new UdcorefError(`this row has ${filled} cells, but there are titles for ${width}. ${remedy}`, at);
    }
    const within = (column: Column) =>
      cells.filter((_, i) => (titles[i] ? columns[i] : hasWords(i) && "aliases") === column);
    const main = within("name").flatMap((cell) => cell.split(/[;|]|: /));
    const names = namesIn([...main, ...within("aliases").flatMap((cell) => aliasesIn(cell, main[0] ?? ""))]);
    const [replacement] = namesIn(within("replacement"));
    return names.length > 0 ? [{ names, ...(replacement && { replacement }), at }] : [];
  });
  return isReport ? joined(rows) : rows;
}

function columnOf(title: string): Column | undefined {
  const key = title.toLowerCase().replace(/\(e?s\)|[^\p{L}\d#]/gu, "");
  return (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(key));
}

/** Commas part names too, but not those of "Tom Lee, Jr.", nor of "Lee, Tom" or "Paris, France" beside that name. */
function aliasesIn(cell: string, name: string): string[] {
  if (/[;|\n]/.test(cell)) return cell.split(/[;|\n]/);
  const parts = cell.split(COMMA).flatMap((part) => part.split(" / "));
  const isOne = parts.length === 2 && [parts[0], `${parts[1]}${parts[0]}`].map(spellingOf).includes(spellingOf(name));
  return isOne ? [cell] : parts;
}

function checkNamesDiffer(rows: Row[]): void {
  const owners = new Map<string, Row>();
  for (const row of rows) {
    for (const name of row.names) {
      const owner = owners.get(spellingOf(name)) ?? row;
      if (owner !== row)
        throw new UdcorefError(
          `"${name}" is a name on line ${owner.at.line} too. Keep it for one entity, or for none.`,
          row.at,
        );
      owners.set(spellingOf(name), row);
    }
  }
}

/**
 * Rows with the same name are one entity, and so is a row whose name is an alias of just one other.
 * An alias that several entities have, as "Miss March" may in different chapters, belongs to none.
 */
function joined(rows: Row[]): Row[] {
  const byName = new Map<string, Row>();
  const absorb = (entity: Row, { names, replacement }: Row) => {
    entity.names.push(...names);
    if (replacement) entity.replacement ??= replacement;
  };
  for (const row of rows) {
    const known = byName.get(spellingOf(row.names[0]));
    if (known) absorb(known, row);
    else byName.set(spellingOf(row.names[0]), row);
  }
  const bearers = new Map<string, Set<Row>>();
  for (const entity of byName.values())
    for (const key of entity.names.map(spellingOf)) bearers.set(key, (bearers.get(key) ?? new Set()).add(entity));
  for (const [key, entity] of byName) {
    const others = [...(bearers.get(key) as Set<Row>)].filter((other) => other !== entity);
    if (others.length !== 1) continue;
    absorb(others[0], entity);
    byName.delete(key);
    for (const name of entity.names) bearers.get(spellingOf(name))?.add(others[0]).delete(entity);
  }
  return [...byName].map(([own, entity]) => {
    const spellings = new Map(entity.names.toReversed().map((name) => [spellingOf(name), name]));
    const isOwn = (key: string) => key === own || bearers.get(key)?.size === 1;
    const keys = [...new Set(entity.names.map(spellingOf))].filter(isOwn);
    return { ...entity, names: keys.map((key) => spellings.get(key) as string) };
  });
}
