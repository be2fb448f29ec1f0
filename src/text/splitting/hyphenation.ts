/** Mends the words that the end of a line has broken. */
import { isConjunction, isLayoutWord } from "../../lang/layout.js";

const BREAK = /([-‐\u00ad])(?<=\p{LC}\p{M}{0,3}.)[ \t]{0,3}(?:\r\n?|\n)[ \t]{0,20}(?=\p{LC})/gu;
/** With the breaks in it. */
const WORD = /[\p{L}\p{M}]+(?:[-‐\u00ad](?:[ \t]{0,3}(?:\r\n?|\n)[ \t]{0,20})?[\p{L}\p{M}]+){0,9}/gu;

export function holdsBreakInWord(text: string): boolean {
  return text.search(BREAK) >= 0;
}

/** The text with soft hyphens in place of each such break, so that all offsets stay. A compound keeps its hyphen. */
export function withoutBreaksInWords(text: string): string {
  let known: Set<string> | undefined;
  return text.replace(BREAK, (written: string, hyphen: string, at: number) => {
    const joined = "\u00ad".repeat(written.length);
    if (hyphen === "\u00ad") return joined;
    const end = at + written.length;
    const head = /[\p{L}\p{M}‐-]*$/u.exec(text.slice(Math.max(0, at - 40), at))?.[0] ?? "";
    const tail = /^[\p{L}\p{M}]*(?:[-‐]\p{L}+)?/u.exec(text.slice(end, end + 40))?.[0] ?? "";
    known ??= new Set(text.toLowerCase().match(WORD));
    if (known.has(`${head}${tail}`.toLowerCase())) return joined;
    // "Pre- and postwar" leaves the end of its first word to the second.
    if (isConjunction(tail) && tail.length > 2 && text[end + tail.length] === " ") return written;
    return isCompound(head, tail, known) ? `${joined.slice(1)}-` : joined;
  });
}

/** @param known The words of the text, which is the only dictionary at hand. */
function isCompound(head: string, tail: string, known: Set<string>): boolean {
  if (/^\p{Lu}/u.test(tail) ? /\p{Ll}/u.test(head + tail) : /\p{Lu}$/u.test(head)) return true;
  if (/[-‐]/.test(head + tail) || known.has(`${head}-${tail}`.toLowerCase())) return true;
  const isWord = (part: string) => part.length > 3 && known.has(part.toLowerCase());
  return (isWord(head) && isWord(tail)) || (tail.length > 3 && isLayoutWord("hyphenated", head));
}
