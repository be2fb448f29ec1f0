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

/** What stands before the name of a field of ours, if the user has a field of that name. */
export const OWN_PREFIX = "udcoref_";

/** An object as JSON, followed by the user's fields. Where both have a name, the user's keeps it. */
export function stringifyWithFields(
  object: object,
  fields: Document["fields"] = {},
  warn?: (message: string) => void,
): string {
  const members = new Map<string, string>();
  for (const [name, value] of Object.entries(object)) {
    const json: string | undefined = JSON.stringify(value);
    if (Object.hasOwn(fields, name) && fields[name] !== json) {
      members.set(OWN_PREFIX + name, json ?? "null");
      if (json) warn?.(`The input has a field "${name}" of its own. It is kept, and ours is "${OWN_PREFIX}${name}".`);
    } else if (json) members.set(name, json);
  }
  for (const [name, json] of Object.entries(fields)) if (!members.has(name)) members.set(name, json);
  return `{${Array.from(members, ([name, json]) => `${JSON.stringify(name)}:${json}`).join(",")}}`;
}
