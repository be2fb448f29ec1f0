/** Carries the fields of a JSON line that are not ours from the input to the output, digit for digit. */
import type { Document } from "../../core/document.js";

/** The place after the string that opens at `quote`. */
function endOfString(json: string, quote: number): number {
  let at = quote + 1;
  while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** The members of a valid JSON object, each value as it is written there. Nothing if there are none but `except`. */
export function fieldsOf(json: string, except: readonly string[]): Document["fields"] {
  const fields: [string, string][] = [];
  const structure = /["{}[\],:]/g;
  let [depth, name, start] = [0, "", 0];
  for (let sign = structure.exec(json); sign; sign = structure.exec(json)) {
    const { 0: character, index } = sign;
    if (character === '"') {
      structure.lastIndex = endOfString(json, index);
      if (depth === 1 && !start) name = JSON.parse(json.slice(index, structure.lastIndex));
    } else if (character === ":") start ||= index + 1;
    else if (character === "{" || character === "[") depth++;
    else {
      if (depth === 1 && start && !except.includes(name))
        fields.push([
          name,
          json
            .slice(start, index)
            .trim()
            .replace(/[\r\n]/g, ""),
        ]);
      if (depth === 1) start = 0;
      if (character !== ",") depth--;
    }
  }
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** An object as JSON, followed by those of the document's fields that it has no value for. */
export function stringifyWithFields(object: object, { fields = {} }: Document): string {
  const own = JSON.stringify(object).slice(1, -1);
  const taken = new Set(Object.entries(object).flatMap(([name, value]) => (value === undefined ? [] : name)));
  const others = Object.entries(fields).flatMap(([name, json]) =>
    taken.has(name) ? [] : `${JSON.stringify(name)}:${json}`,
  );
  return `{${[own || [], others].flat().join(",")}}`;
}
