/** A reader's corrections of the characters' names, as a cast: the names on a line always join, and two lines never do. */

export type Lines = string[][];

/** A cast takes "Mr Lee" and "MR. LEE" for one name, and refuses it on two lines. */
const keyOf = (name: string) =>
  name
    .normalize()
    .replace(/^the\s|\s?['’]s$/gi, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}+#]/gu, "");

const bears = (names: string[], name: string) => names.some((one) => keyOf(one) === keyOf(name));

const distinct = (names: string[]) => names.filter((name, at) => keyOf(name) && !bears(names.slice(0, at), name));

/** The characters as they will be under the cast. A name that two of them bear belongs to the one that is called by it. */
export function corrected(cast: Lines, found: Lines): Lines {
  const listed = new Set(cast.flat().map(keyOf));
  const bearers = new Map<string, Set<string>>();
  for (const names of found) {
    for (const key of names.map(keyOf)) bearers.set(key, (bearers.get(key) ?? new Set()).add(keyOf(names[0])));
  }
  const others = new Map<string, string[]>();
  for (const [name, ...aliases] of found.filter(([name]) => !listed.has(keyOf(name)))) {
    const own = aliases.filter((alias) => !listed.has(keyOf(alias)) && bearers.get(keyOf(alias))?.size === 1);
    others.set(keyOf(name), distinct([...(others.get(keyOf(name)) ?? []), name, ...own]));
  }
  return [...cast, ...others.values()].filter((names) => names.length > 0);
}

/** @param one A character of `corrected`, and so is `other`. */
export function joined(cast: Lines, one: string[], other: string[]): Lines {
  return [...cast.filter((line) => line !== one && line !== other), distinct([...one, ...other])];
}

export function parted(cast: Lines, character: string[], name: string): Lines {
  return [...cast.filter((line) => line !== character), character.filter((one) => one !== name), [name]];
}

/** As CSV that `cast=` reads. A spreadsheet runs no cell as a formula, and no comma divides a name. */
export function formatCast(cast: Lines): string {
  const cell = (text: string) => `"${text.replace(/^[=+\-@＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
  const rows = cast.map(([name, ...aliases]) => {
    const list = aliases.join("; ") + (aliases.length === 1 && aliases[0].includes(",") ? ";" : "");
    return `${cell(name)},${cell(list)}\n`;
  });
  return `name,aliases\n${rows.join("")}`;
}
