/** An acronym shares no word with its name, so a network that knows neither has little to link them by. */
import type { Stretch, Words } from "../text/dialogue/words.js";
import type { Profile } from "./profiles.js";
import { JOINS } from "./thing-names.js";

/** In words. */
const LONGEST = 10;

/** The latest entity with each acronym, and with each set of initials. Either may come first. */
export class Acronyms<Entity> {
  readonly #short = new Map<string, Entity>();
  readonly #long = new Map<string, Entity>();

  constructor(private readonly words: Words) {}

  note(profile: Profile, entity: Entity): void {
    for (const letters of acronymOf(this.words, profile)) this.#short.set(letters, entity);
    for (const letters of initialsOf(this.words, profile)) this.#long.set(letters, entity);
  }

  /** The entity that a mention abbreviates, or that it spells out for the first time. */
  find(profile: Profile): Entity | undefined {
    const fresh = initialsOf(this.words, profile).filter((letters) => !this.#long.has(letters));
    const found = [
      ...acronymOf(this.words, profile).map((letters) => this.#long.get(letters)),
      ...fresh.map((letters) => this.#short.get(letters)),
    ];
    return found.find(Boolean);
  }
}

/** The name that an acronym in brackets stands for, as in "the Harbour Safety Board (HSB)". */
export function nameBefore(words: Words, profile: Profile): Stretch | undefined {
  const [letters] = acronymOf(words, profile);
  const end = profile.start - 2;
  if (!letters || words.form(end + 1) !== "(" || words.form(profile.end + 1) !== ")") return undefined;
  for (let start = end - 1; start >= Math.max(end - LONGEST, 0); start--) {
    const { initials, next } = readInitials(words, { start, end });
    if (next > end && initials.includes(letters) && !words.isLowerCase(end)) return { start, end };
  }
  return undefined;
}

/** The letters of a thing's name such as "ERC", "E.R.C." or "BoE". Two would fit by chance, as "US" does Union Station. */
function acronymOf(words: Words, { run, end, animacy }: Profile): string[] {
  // "ERC-2" is one of a series.
  if (!run || run.start < run.end || animacy > 0.5 || (run.end < end && /^[-–/\d]/.test(words.form(run.end + 1))))
    return [];
  const letters = words.form(run.start).replaceAll(".", "");
  return /^\p{Lu}\p{L}+\p{Lu}$/u.test(letters) ? [letters.toUpperCase()] : [];
}

/** The acronyms that a thing's name may have: "DRA" and "DORA" for the Department of Rural Affairs. */
function initialsOf(words: Words, { run, start, end, animacy, span }: Profile): string[] {
  if (animacy > 0.5 || start === end) return [];
  const first = run?.start ?? start + Number(words.wordClass(start) === "DET");
  const { initials, next } = readInitials(words, { start: first, end: Math.min(end, first + LONGEST) });
  // "The Rural Affairs minister" is not the department.
  return next > span.head && !words.isLowerCase(span.head) ? initials : [];
}

/** Those of the name that opens a stretch, without its little words and with them, and where that name stops. */
function readInitials(words: Words, { start, end }: Stretch): { initials: string[]; next: number } {
  let [capitals, all, pending, next] = ["", "", "", start];
  for (; next <= end; next++) {
    const [letter] = words.form(next);
    if (words.isCapitalised(next)) [capitals, all, pending] = [capitals + letter, all + pending + letter, ""];
    else if (capitals && (JOINS.test(words.wordClass(next)) || letter === "-" || letter === "&"))
      pending += /\p{L}/u.test(letter) ? letter.toUpperCase() : "";
    else break;
  }
  return { initials: capitals.length > 1 ? [capitals, all] : [], next };
}
