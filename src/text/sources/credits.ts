/** Reads a line that says who wrote a post: "Ann Lee wrote:", "Posted by ann_l on 3 May" or "@ann · 2h". */
import type { Language } from "../../lang/definition.js";
import { isLayoutWord } from "../../lang/layout.js";
import { LABEL_PARTICLES } from "../../lang/names.js";
import { hasWrote, Mailboxes } from "../markup/mailboxes.js";

export interface Credit {
  speaker: string;
  /** What shows it to be one: a verb after the name, a "by" before it, or only a date or an "@". */
  kind: "verb" | "by" | "bare";
  isDated: boolean;
}

/** A time, a day with its month, or an age such as "3h". A year alone dates books and lives. */
const DATE = /\d:\d\d|\d[./-]\w+[./-]\d|\b\d\d?(?:\.|[a-z]{2})? \D{3}|\D{3} \d\d?(?:[a-z]{2})?\b|\b\d+[dhmwy]\b/;
const HANDLE = /^\(?(?:@|u\/)/;
const NAME = /^\d*\p{L}[\p{L}\p{M}\d ._'’-]*(?<!['’])$/u;
/** In words. */
const LONGEST_NAME = 4;

const bare = (word = "") => word.replace(/[,:]$|(?<=\p{Ll}{3}|\d)\.$/u, "");
const is: typeof isLayoutWord = (list, word) => isLayoutWord(list, bare(word));
const isVerb = (word: string) => is("posted", word) || is("wrote", word);
const isPosting = (word: string) => isVerb(word) || is("posts", word);
const isWord = (word = "") => /^[\p{L}\d]/u.test(word);
const hasDate = (words: string[]) => DATE.test(words.join(" ")) || is("days", words[words.length - 1]);

/** @param line Without the post's own words, but with the colon before them. */
export function creditIn(line: string, language: Language): Credit | undefined {
  const words = line.replace(/\*+|\([^()\d@]*\)|^\W*#\d+|^[^@\p{L}\d["'“‘„«]+/gu, "").match(/\S+/g) ?? [];
  const verb = words.findIndex(isPosting);
  // A title or a rating may stand before "Posted", and a date between that and "by".
  const followsVerb = (at: number, between = words.slice(verb + 1, at)) =>
    verb >= 0 &&
    at > verb &&
    (verb === 0 || (!isWord(words[verb - 1]) && /^\p{Lu}/u.test(words[verb]))) &&
    (/^[#\d]*$/.test(between.join("")) || hasDate(between));
  const by = words.findIndex((word, at) => (at === 0 ? is("bylines", word) : is("postedBy", word) && followsVerb(at)));
  const end = endOfName(words, by + 1);
  if (by < 0 && verb > end && line.endsWith(":") && hasWrote(line) && hasDate(words.slice(0, verb))) {
    const speaker = new Mailboxes().ofAttribution(words.join(" "));
    return speaker && !isCommon(speaker, language) ? { speaker, kind: "verb", isDated: true } : undefined;
  }
  const speaker = bare(words.slice(by + 1, end).join(" ")).replace(HANDLE, "");
  const rest = [...words.slice(verb + 1, Math.max(by, 0)), ...words.slice(end)];
  const isSentence =
    (by < 1 && /\w\w[.,;!?]$/.test(line)) || rest.filter((word) => /^\p{Ll}{4}/u.test(word)).length > 4;
  if (!NAME.test(speaker) || isSentence || (by < 1 && isCommon(speaker, language))) return undefined;

  const isDated = hasDate(rest);
  const isSetOff = !isWord(words[end]) || words[end - 1].endsWith(",");
  if (by >= 0) return isDated || (by > 0 && isSetOff) ? { speaker, kind: "by", isDated } : undefined;
  if (words[end - 1].endsWith(":")) return undefined;
  // "Ann wrote back:", "Anne a écrit :" and, with a date, "Ann added a comment".
  const isWorded = isVerb(rest[0]) || (/^\p{Ll}{1,5}$/u.test(rest[0]) && isVerb(rest[1]));
  const isFormula = isDated || (/^(?:[^,.]*:|\p{L}+)$/u.test(rest.join(" ")) && rest.length < 5);
  if (isWorded ? isFormula : isDated && /^\p{Ll}/u.test(rest[0]) && is("posts", rest[2]))
    return { speaker, kind: "verb", isDated };
  const isStamped = isSetOff && isDated && (/\d:\d\d/.test(line) || is("days", words[words.length - 1]));
  const isHandle = [words[0], words[end]].some((word = "") => HANDLE.test(word)) && !/[,:]$/.test(line);
  const isTagged = isHandle && (isDated ? isSetOff || /^\d/.test(rest[0]) : !rest.some(isWord));
  return isStamped || isTagged ? { speaker, kind: "bare", isDated } : undefined;
}

/** "He", "Monday" and "Then Tom" are no names, but "An Li" may be. */
function isCommon(name: string, { words, pronouns }: Language): boolean {
  const [first, ...others] = name.toLowerCase().split(" ");
  if (others.length > 0) return first.length > 2 && words.functionWords.has(first);
  return (
    words.functionWords.has(first) || pronouns.usesOf(first) !== undefined || (first.length > 5 && is("days", first))
  );
}

/** A name is one word of any spelling, or several with capitals. */
function endOfName(words: string[], first: number): number {
  const goesOn = (at: number) =>
    /^\p{Lu}/u.test(words[first]) &&
    !/[,:]$/.test(words[at - 1]) &&
    (LABEL_PARTICLES.has(words[at]) ? /^\p{Lu}|^de[nr]$/u.test(words[at + 1] ?? "") : /^\p{Lu}/u.test(words[at])) &&
    !isPosting(words[at]) &&
    !(is("days", words[at]) && /^(?:\d|at$)/.test(words[at + 1] ?? ""));
  let end = first + 1;
  while (end < Math.min(words.length, first + LONGEST_NAME) && goesOn(end)) end++;
  return end;
}
