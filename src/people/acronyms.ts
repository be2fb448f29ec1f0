/** An acronym shares no word with its name, so a network that knows neither has little to link them by. */
import type { Words } from "../text/dialogue/words.js";
import type { Profile } from "./profiles.js";

/** In words. */
const LONGEST = 10;
/** The little words within a name, such as "of the". */
const JOINS = /^(?:ADP|CCONJ|DET|PART)$/;

/** The letters of a thing's name that is written as "ERC" or "E.R.C.". Two would fit by chance, as "US" does Union Station. */
export function acronymOf(words: Words, { run, animacy }: Profile): string | undefined {
  if (!run || run.start < run.end || animacy > 0.5) return undefined;
  const letters = words.form(run.start).replaceAll(".", "");
  return /^\p{Lu}{3,}$/u.test(letters) ? letters : undefined;
}

/** The acronyms that a thing's name may have: "DRA" and "DORA" for the Department of Rural Affairs. */
export function initialsOf(words: Words, { run, end, animacy }: Profile): string[] {
  if (!run || animacy > 0.5) return [];
  let [capitals, all, pending] = ["", "", ""];
  for (let at = run.start; at <= Math.min(end, run.start + LONGEST); at++) {
    const [letter] = words.form(at);
    if (/^\p{Lu}\p{Ll}/u.test(words.form(at)))
      [capitals, all, pending] = [capitals + letter, all + pending + letter, ""];
    else if (JOINS.test(words.wordClass(at)) || letter === "-")
      pending += /\p{L}/u.test(letter) ? letter.toUpperCase() : "";
    else break;
  }
  return capitals.length > 1 ? [capitals, all] : [];
}
