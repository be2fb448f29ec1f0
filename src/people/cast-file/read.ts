/** Reads a cast: a line for each entity with its names, or a table such as WriteTable's. */
import { UdcorefError } from "../../core/errors.js";
import { spellingOf } from "../cast.js";
import { type CastEntry, hasContent, hasOpenQuote, type Line, notClosed, type Row } from "./line.js";
import { listRows } from "./list.js";
import { headerOf, tableRows } from "./table.js";
import { withoutTitles } from "./titles.js";

const EXAMPLE = 'Give each entity one line, such as "Jo March, Jo".';

/** Each entity's names. */
export function parseCast(text: string, file = "cast"): string[][] {
  return parseCastEntries(text, file).map(({ names }) => names);
}

export function parseCastEntries(text: string, file = "cast"): CastEntry[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.replace(/[^\S\t]/g, " "), at: { file, line: index + 1 } }));
  const head = headerOf(lines);
  for (const line of head ? lines.slice(0, head.at.line) : lines) if (hasContent(line)) checkIsCast(line);
  const rows = head ? tableRows(head, lines.slice(head.at.line)) : listRows(withoutTitles(lines));
  if (rows.length === 0) throw new UdcorefError(`the cast names nobody. ${EXAMPLE}`, { file });
  checkNamesDiffer(rows);
  return rows.map(({ at: _, ...entry }) => entry);
}

function checkIsCast({ line, at }: Line): void {
  if (/^\s*[[{]|^\s+- |^- name:/i.test(line)) throw new UdcorefError(`a cast is not JSON or YAML. ${EXAMPLE}`, at);
  if (hasOpenQuote(line)) throw notClosed(at);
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
