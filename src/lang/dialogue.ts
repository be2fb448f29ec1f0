/** Looks words up in a language's rules of dialogue. */
import type { Language } from "./definition.js";
import { DEFINITIONS } from "./languages.js";
import { perLanguage } from "./per-language.js";
import { wordSet } from "./words.js";

/** In letters, the longest ending that a verb's `*` stands for. */
const ENDING = 6;

const speechVerbs = perLanguage(({ dialogue }) => wordSet(dialogue.verbs.toLowerCase()));

/** Also with a clitic before it or after a hyphen: "s'écria-t-elle". One expression for all verbs would be slow to compile. */
export function isSpeechVerb(form: string, language: Language): boolean {
  const verbs = speechVerbs(language);
  const verb = form.toLowerCase().replace(/^[sm]['’]|-.*/g, "");
  for (let end = verb.length; end > 0 && end >= verb.length - ENDING; end--)
    if (verbs.has(`${verb.slice(0, end)}*`)) return true;
  return verbs.has(verb);
}

/** Each opening quotation mark, with those that close it. */
export const quotationMarks = perLanguage(
  ({ dialogue }) => new Map(Object.entries(dialogue.marks).map(([opener, closers]) => [opener, closers.split(" ")])),
);

const endings = perLanguage(({ dialogue: { introductions, oaths, bylines } }) => {
  const atEnd = (patterns: string) =>
    patterns ? new RegExp(`(?:^| )(?:${patterns.replace(/,\s*/g, "|")})$`) : undefined;
  return { introductions: atEnd(introductions), oaths: atEnd(oaths), bylines: atEnd(bylines) };
});

/** Whether some words, with spaces between them, end as "my name is" does, as "by Jove" does, or as "told by" does. */
export function endsIn(list: "introductions" | "oaths" | "bylines", words: string, language: Language): boolean {
  return endings(language)[list]?.test(words.toLowerCase().replaceAll("’", "'")) ?? false;
}

/** Which of a line's words greets somebody: "Dear Ann" or "My dear Ann", but not "Mrs. Darling". */
export function salutationIn(line: string[], { dialogue }: Language): number | undefined {
  return [1, 0].find((at) => at < line.length - 1 && dialogue.salutations.has(line[at].toLowerCase()));
}

/** Whether a line's words close a letter. */
export function isClosing(line: string[], { dialogue }: Language): boolean {
  return line.some((word) => dialogue.closings.has(word.toLowerCase()));
}

/** Whether a word in lower case heads a field, a note or a part of a book, in any language. */
export function isHeading(word: string): boolean {
  return [...DEFINITIONS.values()].some(({ dialogue }) => dialogue?.headings?.has(word));
}

/** Whether a word in lower case is a part in a conversation, such as "interviewer", in any language. */
export function isRole(word: string): boolean {
  return [...DEFINITIONS.values()].some(({ dialogue }) => dialogue?.roles?.has(word));
}

let personal: RegExp | undefined;

/** Whether a text asks something, or says "I" or "you" in any language. */
export function isPersonal(text: string): boolean {
  const words = () => [...DEFINITIONS.values()].flatMap(({ dialogue }) => [...(dialogue?.personalWords ?? [])]);
  personal ??= new RegExp(String.raw`[?？]|(?<!\p{L})(?:${words().join("|")})(?!\p{L})`, "iu");
  return personal.test(text);
}
