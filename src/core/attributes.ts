/** The value of `name` in a column such as `A=1|B`; the empty string if it stands there without one. */
export function getAttribute(column: string, name: string): string | undefined {
  for (let at = column.indexOf(name); at >= 0 && at < column.length; at = column.indexOf(name, at + 1)) {
    if (at > 0 && column[at - 1] !== "|") continue;
    const after = at + name.length;
    if (after === column.length || column[after] === "|") return "";
    if (column[after] !== "=") continue;
    const end = column.indexOf("|", after);
    return column.slice(after + 1, end < 0 ? column.length : end);
  }
  return undefined;
}

/** The column with `name` set or removed, and its attributes ordered by name, ignoring case. */
export function withAttribute(column: string, name: string, value: string | undefined): string {
  const items = column === "_" ? [] : column.split("|").filter((item) => nameOf(item) !== name);
  if (value !== undefined) items.push(value === "" ? name : `${name}=${value}`);
  return items.sort((a, b) => compareStrings(nameOf(a).toLowerCase(), nameOf(b).toLowerCase())).join("|") || "_";
}

export function nameOf(item: string): string {
  const equals = item.indexOf("=");
  return equals < 0 ? item : item.slice(0, equals);
}

/** By code unit, whatever the locale. */
export function compareStrings(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
