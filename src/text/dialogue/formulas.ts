/** Finds greetings and signatures by their lines. A network that learned from prose often misreads the names in them. */
import { isClosing, salutationIn } from "../../lang/dialogue.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import { isAnd, PERSON_PARTICLES, titleOf } from "../../lang/names.js";
import { DASH } from "./quotes.js";
import type { Stretch, Words } from "./words.js";

/** The line that opens or closes a letter. */
export interface Formula extends Stretch {
  kind: "greeting" | "signature";
  /** The words for the one who is greeted, or who signs. */
  name: Stretch;
  /** Whether the layout alone shows them to be a person's name. A name with a line to itself may be a title. */
  isName: boolean;
  isBare?: boolean;
}

/** In words: a name, a closing formula, and what may follow a signature at the end of a note. */
const [LONGEST_NAME, LONGEST_CLOSING, LONGEST_FOOTER] = [5, 16, 30];
const QUOTE = /^[\p{Pi}"'„]/u;
/** What people put after their name on its line. */
const FLOURISH = /^(?:[xo]+|[^\p{L}\p{N}]+)$/iu;

export function findFormulas(words: Words): Formula[] {
  const formulas: Formula[] = [];
  let [opening, last]: (Stretch | undefined)[] = [];
  for (let start = 0, end = 0; start < words.length; start = ++end) {
    while (end + 1 < words.length && !words.startsLine(end + 1)) end++;
    const line = { start, end };
    if (words.startsParagraph(start)) opening = line;
    if (!QUOTE.test(words.form(opening?.start ?? start))) {
      // Within a paragraph, only the lines of a heading or an address come before a greeting.
      const mayGreet = line === opening || (last && last.end - last.start < LONGEST_NAME + 2);
      const isSigned = formulas.at(-1)?.end === start - 1 && formulas.at(-1)?.kind === "signature";
      const formula =
        (mayGreet && greetingIn(words, line, start === 0 || (line === opening && isSigned))) ||
        signatureIn(words, line, last);
      if (formula) formulas.push({ ...line, ...formula });
    }
    last = line;
  }
  return withoutDatelines(formulas, words);
}

/** A name between a finished paragraph and a greeting may say where the next letter is from. A writer's shows itself. */
function withoutDatelines(formulas: Formula[], words: Words): Formula[] {
  const isDoubtful = formulas.map(({ kind, name, end, isBare }, at) => {
    const standsAlone = isBare || (words.startsParagraph(name.start) && /^[.!?]/.test(words.form(name.start - 1)));
    const next = formulas[at + 1];
    return kind === "signature" && standsAlone && next?.kind === "greeting" && next.start - end < LONGEST_CLOSING;
  });
  const lower = (at: number) => words.form(at).toLowerCase();
  const people = new Set(formulas.flatMap(({ name }, at) => (isDoubtful[at] ? [] : lower(name.end))));
  const breaksBefore = (at: number) =>
    words.document.text?.slice(words.nodes[at - 1]?.range?.[1] ?? 0, words.nodes[at].range?.[0]).split("\n").length ??
    0;
  return formulas.filter(({ name: { start, end }, end: last }, at) => {
    if (!isDoubtful[at] || people.has(lower(end))) return true;
    const isPerson =
      genderOfGivenName(lower(start)) || titleOf(lower(start), words.language) || /^.\.$/.test(lower(start));
    return isPerson && breaksBefore(start) <= breaksBefore(last + 1);
  });
}

type Found = Omit<Formula, keyof Stretch> | undefined;

/** "My dear Ann," "Hi, Tom!" or, where a letter `isDue`, "Ann,". */
function greetingIn(words: Words, line: Stretch, isDue: boolean): Found {
  const salutation = salutationIn(words.forms.slice(line.start, line.end + 1), words.language);
  let start = line.start + (salutation ?? -1) + 1;
  if (salutation !== undefined && words.form(start) === ",") start++;
  let end = start;
  while (end < line.end && end < start + LONGEST_NAME && !words.isPunctuation(end + 1)) end++;
  const [name, next] = [{ start, end }, words.form(end + 1)];
  if (start > line.end || DASH.test(words.form(line.start)) || words.isPunctuation(start) || words.pronoun(end))
    return undefined;
  // Anybody may be "Sir".
  const isName = isWrittenName(words, name) && !titleOf(words.form(end).toLowerCase(), words.language);
  const isGreeting =
    salutation === undefined
      ? isDue &&
        isName &&
        end + 1 === line.end &&
        (next === "," ||
          (next === ":" && words.startsParagraph(end + 2) && genderOfGivenName(words.form(start).toLowerCase())))
      : end === line.end || /^[,:!]/.test(next) || DASH.test(next);
  return isGreeting ? { kind: "greeting", name, isName } : undefined;
}

/** "Yours, Ann", "- Ann" at the end of a note, or "Ann" alone. `above` is the line before. */
function signatureIn(words: Words, line: Stretch, above?: Stretch): Found {
  const closes = ({ start, end }: Stretch) =>
    end - start < LONGEST_CLOSING && isClosing(words.forms.slice(start, end + 1), words.language);
  if (line.end - line.start >= LONGEST_CLOSING) return undefined;
  const isDashed = words.length - line.end <= LONGEST_FOOTER && /^(?:[—–~]|-{1,2})$/.test(words.form(line.start));
  const comma = line.start + words.forms.slice(line.start, line.end).lastIndexOf(",");
  const isInline =
    comma > line.start && (isDashed || !DASH.test(words.form(line.start))) && closes({ start: line.start, end: comma });
  const start = isInline ? comma + 1 : line.start + Number(isDashed);
  let end = start;
  while (end < line.end && !FLOURISH.test(words.form(end + 1))) end++;
  // A job or an address may follow, set off by a comma, a bar or brackets.
  const rest = words.forms.slice(end + 1, line.end + 1);
  const isAlone = rest.every((form) => FLOURISH.test(form));
  const name = { start, end };
  const isNickname = isDashed && start === end && line.end === words.length - 1 && !words.isPunctuation(start);
  if (start > line.end || closes(name) || !(isNickname || isWrittenName(words, name))) return undefined;
  // A line of wrapped prose may start with a name.
  const wraps = words.isLowerCase(line.end) && words.isLowerCase(line.end + 1) && !words.startsSentence(line.end + 1);
  if (wraps && !isAlone) return undefined;
  // The items of a list have dashes too, and so have the lines of a dialogue.
  const neighbours = [above?.start ?? -1, line.end + 1].map((at) => words.form(at));
  if (isDashed && (neighbours.some((form) => DASH.test(form)) || words.form(line.start - 1) === ":")) return undefined;
  const isClosed = above && closes(above) && (words.startsSentence(above.start) || words.form(above.end) === ",");
  if (isInline ? isAlone : isClosed && (isAlone || /^[,(|]$/.test(rest[0])))
    return { kind: "signature", name, isName: true };
  if (!isAlone || isInline) return undefined;
  if (isDashed) return rest.some((form) => /[.!?]/.test(form)) ? undefined : { kind: "signature", name, isName: true };
  const isParagraph = words.startsParagraph(line.start) && words.startsParagraph(line.end + 1);
  // "Adieu!" is no name.
  return isParagraph && !/^[!?]/.test(rest[0] ?? "")
    ? { kind: "signature", name, isName: false, isBare: true }
    : undefined;
}

/** Whether some words are one person's name by their spelling. */
function isWrittenName(words: Words, { start, end }: Stretch): boolean {
  const { language } = words;
  for (let at = start; at <= end; at++) {
    const isCapitalised = /^\p{Lu}/u.test(words.form(at)) || words.wordClass(at) === "PROPN";
    if (isAnd(words.form(at), language) || !(isCapitalised || (at < end && PERSON_PARTICLES.has(words.form(at)))))
      return false;
  }
  const last = words.form(end).toLowerCase();
  const isWord = language.words.functionWords.has(last) || /^(?:ADV|INTJ|DET|PRON)/.test(words.wordClass(end));
  return end - start < LONGEST_NAME && !isWord;
}
