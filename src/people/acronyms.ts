/** An acronym shares no word with its name, so a network that knows neither has little to link them by. */
import type { Words } from "../text/dialogue/words.js";
import type { Group } from "./groups.js";
import type { Profile } from "./profiles.js";

/** In words. */
const LONGEST = 10;
/** The little words within a name, such as "of the". */
const JOINS = /^(?:ADP|CCONJ|DET|PART)$/;

/** The latest entity with each acronym, and with each set of initials. Either may come first. */
export class Acronyms {
  readonly #short = new Map<string, Group>();
  readonly #long = new Map<string, Group>();

  constructor(private readonly words: Words) {}

  note(profile: Profile, group: Group): void {
    for (const letters of acronymOf(this.words, profile)) this.#short.set(letters, group);
    for (const letters of initialsOf(this.words, profile)) this.#long.set(letters, group);
  }

  /** The entity that a mention abbreviates, or that it spells out for the first time. */
  find(profile: Profile): Group | undefined {
    const fresh = initialsOf(this.words, profile).filter((letters) => !this.#long.has(letters));
    const found = [
      ...acronymOf(this.words, profile).map((letters) => this.#long.get(letters)),
      ...fresh.map((letters) => this.#short.get(letters)),
    ];
    return found.find(Boolean)?.root;
  }
}

/** The letters of a thing's name such as "ERC", "E.R.C." or "BoE". Two would fit by chance, as "US" does Union Station. */
function acronymOf(words: Words, { run, animacy }: Profile): string[] {
  if (!run || run.start < run.end || animacy > 0.5) return [];
  const letters = words.form(run.start).replaceAll(".", "");
  return /^\p{Lu}\p{L}+\p{Lu}$/u.test(letters) ? [letters.toUpperCase()] : [];
}

/** The acronyms that a thing's name may have: "DRA" and "DORA" for the Department of Rural Affairs. */
function initialsOf(words: Words, { run, start, end, animacy, span }: Profile): string[] {
  if (animacy > 0.5 || start === end) return [];
  const first = run?.start ?? start + Number(words.wordClass(start) === "DET");
  let [capitals, all, pending, at] = ["", "", "", first];
  for (; at <= Math.min(end, first + LONGEST); at++) {
    const [letter] = words.form(at);
    if (/^\p{Lu}\p{Ll}/u.test(words.form(at)))
      [capitals, all, pending] = [capitals + letter, all + pending + letter, ""];
    else if (capitals && (JOINS.test(words.wordClass(at)) || letter === "-" || letter === "&"))
      pending += /\p{L}/u.test(letter) ? letter.toUpperCase() : "";
    else break;
  }
  // "The Rural Affairs minister" is not the department.
  return capitals.length > 1 && at > span.head && !words.isLowerCase(span.head) ? [capitals, all] : [];
}
