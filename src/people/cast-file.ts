/** Reads a cast: a line for each entity with its names, or WriteTable's table of entities. */
import Papa from "papaparse";
import { type Location, UdcorefError } from "../core/errors.js";
import { spellingOf } from "./cast.js";

export interface CastEntry {
  names: string[];
  /** What is to stand for the entity's pronouns, if not its name. */
  replacement?: string;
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

const EXAMPLE = 'Give each entity one line, such as "Jo March, Jo".';

/** Each entity's names. */
export function parseCast(text: string, file = "cast"): string[][] {
  return parseCastEntries(text, file).map(({ names }) => names);
}

export function parseCastEntries(text: string, file = "cast"): CastEntry[] {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const at = { file, line: index + 1 };
    if (/^\s*(?:#|sep=.$)/.test(line) || !spellingOf(line.replace(/[[{]/, "x"))) return [];
    if (/^\s*[[{]|^\s+- /.test(line)) throw new UdcorefError(`a cast is not JSON or YAML. ${EXAMPLE}`, at);
    if (line.split('"').length % 2 === 0)
      throw new UdcorefError("a quotation mark is not closed. Close it, and keep each entity on one line.", at);
    return [{ line, at }];
  });
  const head = lines.findIndex(({ line }) =>
    line.split(/[,;\t|]/).some((cell) => /^(?:name|aliases)$/.test(columnOf(cell) ?? "")),
  );
  const delimiter = /[,;\t|]/.exec(lines[head]?.line.replace(/"[^"]*"/g, "") ?? "")?.[0];
  const cellsOf = (line: string) => {
    const options = { delimiter: delimiter ?? (line.includes("\t") ? "\t" : /(?:^|");|;"/.test(line) ? ";" : ",") };
    return (Papa.parse<string[]>(line.replace(/(^|[,;\t|]) +"/g, '$1"'), options).data[0] ?? []).map((cell) =>
      cell.trim(),
    );
  };
  const titles = head < 0 ? [] : cellsOf(lines[head].line);
  const columns = titles.map(columnOf);
  const isReport = columns.includes("report");
  const kind = titles.findIndex((title) => /^kind$/i.test(title));

  const rows = lines.slice(head + 1).flatMap(({ line, at }): Row[] => {
    const cells = cellsOf(line);
    if (/^(?:pronoun|description)$/i.test(cells[kind] ?? "")) return [];
    // A column of numbers holds no names, whatever it is called.
    const unknown = titles.find((title, i) => title && !columns[i] && /\p{L}/u.test(cells[i] ?? ""));
    if (unknown && !isReport) {
      const remedy = `Call it "aliases" if it holds names, or "#${unknown}" to have it ignored.`;
      throw new UdcorefError(`the column "${unknown}" is not understood. ${remedy}`, lines[head].at);
    }
    const within = (column: Column) => cells.filter((_, i) => (titles[i] ? columns[i] : "aliases") === column);
    const main = within("name").flatMap((cell) => cell.split(/[;|]|: /));
    const others = within("aliases").flatMap((cell) =>
      head < 0 ? cell.split(/[;|]|: /) : aliasesIn(cell, main[0] ?? ""),
    );
    const names = [...main, ...others].map((name) => name.trim()).filter(spellingOf);
    const [replacement] = within("replacement");
    return names.length > 0 ? [{ names, ...(replacement && { replacement }), at }] : [];
  });
  if (rows.length === 0) throw new UdcorefError(`the cast names nobody. ${EXAMPLE}`, { file });
  if (!isReport) checkNamesDiffer(rows);
  return (isReport ? joined(rows) : rows).map(({ at: _, ...entry }) => entry);
}

function columnOf(title: string): Column | undefined {
  const key = title.toLowerCase().replace(/\(e?s\)|[^\p{L}\d#]/gu, "");
  return (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(key));
}

/** Commas part names too, but not those of "Tom Lee, Jr.", nor of "Lee, Tom" or "Paris, France" beside that name. */
function aliasesIn(cell: string, name: string): string[] {
  if (/[;|]/.test(cell)) return cell.split(/[;|]/);
  const parts = cell.split(/,(?!\s*(?:[JS]r|Inc|Ltd|Esq)\b)/);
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
