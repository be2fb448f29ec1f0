/** The names that are known before a document is read: the user's cast, and the labels of turns. */

import { UsageError } from "../core/errors.js";
import { rulesOf } from "../lang/languages.js";
import type { Words } from "../text/dialogue/words.js";
import { type Name, parseName } from "./person-names.js";
import type { Profile } from "./profiles.js";

/** In words, the longest mention that is looked up. */
const LONGEST = 12;

/** The same however a name is spaced, capitalised and punctuated, and with or without "the" and "'s". */
export function spellingOf(name: string): string {
  const bare = name.normalize().replace(/^the\s|\s?['’]s$/gi, "");
  return bare.toLowerCase().replace(/[^\p{L}\p{M}\p{N}+#]/gu, "");
}

function toName(text: string): Name {
  const name = parseName(text.normalize().split(/[\s_]+|(?<=\p{Ll}{2})(?=\p{Lu})/u), rulesOf());
  return name.key ? name : { ...name, key: text };
}

export class Cast {
  /** The names of each entity. */
  readonly members: Name[][] = [];
  readonly #bySpelling = new Map<string, Name>();
  readonly #known = new Set<string>();
  readonly #labels = new Map<string, Name>();

  constructor(private readonly lists: string[][] = []) {
    const owners = new Map<string, string[]>();
    for (const list of lists) {
      const names = list
        .filter((text) => spellingOf(text))
        .map((text) => {
          const spelling = spellingOf(text);
          const owner = owners.get(spelling) ?? list;
          if (owner !== list)
            throw new UsageError(
              `The cast gives the name "${text}" to both ${owner[0]} and ${list[0]}. Keep it for one.`,
            );
          owners.set(spelling, list);
          // Parsing drops words such as "old", which may be all that tells two of the cast apart.
          const parsed = toName(text);
          const isTaken = (owners.get(`key ${parsed.key}`) ?? list) !== list || !/\p{Lu}/u.test(text);
          const name = isTaken ? { ...parsed, key: `=${spelling}`, parts: [] } : parsed;
          owners.set(`key ${name.key}`, list);
          this.#bySpelling.set(spelling, name);
          this.#known.add(name.key);
          return name;
        });
      if (names.length > 0) this.members.push(names);
    }
  }

  /** A copy that also knows a document's speakers. */
  withLabels(labels: string[]): Cast {
    const copy = new Cast(this.lists);
    const keys = new Set<string>();
    for (const label of new Set(labels)) {
      const parsed = copy.#bySpelling.get(spellingOf(label)) ?? toName(label);
      const name =
        keys.has(parsed.key) && !copy.#bySpelling.has(spellingOf(label)) ? { ...parsed, key: `=${label}` } : parsed;
      keys.add(name.key);
      copy.#labels.set(label, name);
      copy.#known.add(name.key);
      // "A" and "Me" are words too.
      if (spellingOf(label).length > 2) copy.#bySpelling.set(spellingOf(label), name);
    }
    return copy;
  }

  /** Whether the cast or a label settles who bears a name. */
  knows(name: Name): boolean {
    return this.#known.has(name.key);
  }

  get labels(): ReadonlyMap<string, Name> {
    return this.#labels;
  }

  /** The known name that a mention spells, as a whole or in its run of proper nouns. */
  find(
    words: Words,
    { start, end, run, isZero, person }: Partial<Profile> & { start: number; end: number },
  ): Name | undefined {
    if (isZero || person || this.#bySpelling.size === 0) return undefined;
    const spelled = (from: number, to: number) =>
      to - from < LONGEST ? this.#bySpelling.get(spellingOf(words.forms.slice(from, to + 1).join(" "))) : undefined;
    return spelled(start, end) ?? (run && spelled(run.start, run.end));
  }
}
