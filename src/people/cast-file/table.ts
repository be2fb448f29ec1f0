/** Reads a cast whose columns have titles. */
import Papa from "papaparse";
import { UdcorefError } from "../../core/errors.js";
import { spellingOf } from "../cast.js";
import {
  aliasesIn,
  checkNotAllQuoted,
  hasContent,
  hasOpenQuote,
  type Line,
  namesIn,
  notClosed,
  type Row,
} from "./line.js";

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

/** The line with the titles of the columns, if there is one. */
export function headerOf(lines: Line[]): Line | undefined {
  const opening = lines.slice(0, lines.findIndex(hasContent));
  const headers = lines.filter(isHeader);
  // A sheet's own title, such as "Names", may stand above those of its columns.
  return (
    headers.slice(0, 2).find(({ line }) => line.split(DELIMITER).filter(columnOf).length > 1) ??
    headers[0] ??
    opening.find(isHeaderAfterHash)
  );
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

export function tableRows(head: Line, lines: Line[]): Row[] {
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
