import { endsSentenceAt } from "../../lang/abbreviations.js";
import type { Language } from "../../lang/definition.js";
import { LINE_END } from "../words.js";
import type { Token } from "./tokens.js";

/** What a single line break is: part of the layout, unless the line looks finished, or the end of a sentence. */
export type LineBreaks = "auto" | "space" | "sentence";

export interface TokenSentence {
  tokens: Token[];
  startsParagraph: boolean;
  speaker?: string;
  addressee?: string;
}

/** Text without punctuation is cut after so many tokens. The longest sentences of the treebanks are shorter. */
const LONGEST = 250;
/** Nobody wraps lines at a greater width. Below the smaller one, lines are wrapped only if they show it. */
const WRAP = { widest: 120, narrowest: 50 };

const TERMINAL = /^(?:\p{STerm}+|…)$/u;
const CLOSING = /^[\p{Pe}\p{Pf}\p{Pi}"'*_]+$/u;
const NOTE_MARK = /^[⁰¹²³⁴-⁹†‡]+$/;
const CAPITAL = /^\p{Lu}/u;
const LOWER_CASE = /^\p{Ll}/u;
const CONTINUING = /^(?!,,)[,;:、，\p{Pe}\p{STerm}]/u;
/** A file's name, code and "eBay" keep their small letter at the start of a sentence. */
const KEEPS_CASE = /^[\w-]{2,}[./][\w./-]{2,}$|^`|^[a-z]{1,3}[A-Z]/;
const LIST_MARK = /^(?:[-*•–—#]|\d{1,2}[.)]|[a-z]\))\s/;

export function findSentences(text: string, tokens: Token[], language: Language, lines: LineBreaks): TokenSentence[] {
  const rules = { language, caseless: isCaseless(tokens) };
  return splitAtBreaks(text, tokens, 2).flatMap((paragraph) => {
    const rows = splitAtBreaks(text, paragraph, 1);
    const blocks = lines === "auto" ? joinWrapped(text, rows, language) : lines === "space" ? [paragraph] : rows;
    const sentences = blocks.flatMap((block) => splitAtPunctuation(block, rules));
    return sentences.map((sentence, index) => ({ tokens: sentence, startsParagraph: index === 0 }));
  });
}

function splitBefore(tokens: Token[], starts: (index: number, first: number) => boolean): Token[][] {
  const groups: Token[][] = [];
  for (let first = 0, index = 1; index <= tokens.length; index++) {
    if (index < tokens.length && !starts(index, first)) continue;
    groups.push(tokens.slice(first, index));
    first = index;
  }
  return groups;
}

function splitAtBreaks(text: string, tokens: Token[], breaks: number): Token[][] {
  return splitBefore(tokens, (index) => {
    const gap = text.slice(tokens[index - 1].end, tokens[index].start);
    return gap.length > 0 && gap !== " " && (/[\f\u2029]/.test(gap) || gap.split(LINE_END).length > breaks);
  });
}

/** Joins the lines that were broken only because they were full. Headings and the items of a list stay apart. */
function joinWrapped(text: string, rows: Token[][], language: Language): Token[][] {
  const lengths = rows.map((row) => lineLength(text, row));
  const { functionWords } = language.words;
  const lastOf = (index: number) => (rows[index].at(-1) as Token).text;
  const isUnfinished = (index: number) =>
    lastOf(index) === "," || functionWords.has(lastOf(index)) || LOWER_CASE.test(rows[index + 1][0].text);
  const holdsStop = (row: Token[]) => row.some((token, i) => i > 0 && i < row.length - 1 && TERMINAL.test(token.text));
  // A list or an address has neither sentences that end inside a line nor ones that go on in the next.
  const flows = rows.length > 1 && rows.some((row, i) => holdsStop(row) || (i > 0 && isUnfinished(i - 1)));
  const width = lengths.reduce((a, b) => Math.max(a, b), flows && endsSentence(rows) ? 0 : WRAP.narrowest);
  const blocks = [[rows[0]]];
  for (let index = 1; index < rows.length; index++) {
    const next = rows[index][0];
    const full = width <= WRAP.widest && lengths[index - 1] + 1 + next.text.length > 0.8 * width;
    const isProse = blocks[blocks.length - 1].length > 1 || holdsStop(rows[index - 1]);
    const cutsName =
      isProse &&
      [lastOf(index - 1), next.text].every((word) => CAPITAL.test(word) && !functionWords.has(word.toLowerCase()));
    const goesOn = full || cutsName || isUnfinished(index - 1);
    if (LIST_MARK.test(text.slice(next.start, next.start + 4)) || !goesOn) blocks.push([]);
    blocks[blocks.length - 1].push(rows[index]);
  }
  return blocks.map((block) => block.flat());
}

function endsSentence(rows: Token[][]): boolean {
  return rows[rows.length - 1].slice(-3).some(({ text }) => TERMINAL.test(text));
}

/** That of the row's last line: a word that is broken at its hyphen joins two. */
function lineLength(text: string, row: Token[]): number {
  const first = row.findLastIndex(({ start, end }) => /[\r\n]/.test(text.slice(start, end)));
  const line = row.slice(Math.max(first, 0));
  return line.reduce((sum, token, i) => sum + token.text.length + spaced(line, i), 0);
}

/** 1 if a space precedes the token, or if it lies beyond the last; else 0. */
function spaced(tokens: Token[], index: number): number {
  return Number(index >= tokens.length || (index > 0 && tokens[index - 1].end < tokens[index].start));
}

/** Whether the writer does without capitals, so that a small letter after a full stop means nothing. */
function isCaseless(tokens: Token[]): boolean {
  const openings = tokens.filter((_, index) => index === 0 || tokens[index - 1].text === ".");
  return openings.filter(({ text }) => LOWER_CASE.test(text)).length > openings.length / 2;
}

/** The indices of the quotation marks and brackets that close something. Which do depends on the language. */
function findClosingMarks(tokens: Token[], language: Language): Set<number> {
  const closing = new Set<number>();
  let isQuoting = false;
  for (const [index, { text }] of tokens.entries()) {
    if (NOTE_MARK.test(text) && !spaced(tokens, index)) closing.add(index);
    if (!CLOSING.test(text)) continue;
    const leans =
      !spaced(tokens, index + 1) && !CONTINUING.test(tokens[index + 1].text) && !CLOSING.test(tokens[index + 1].text);
    let closes: boolean;
    // These two open a quotation in Chinese, which has no spaces, and close one in German.
    if (!spaced(tokens, index)) closes = !(leans && /^[“‘]$/.test(text));
    // French sets its closing mark off with a space, and text that was tokenized before sets off all.
    else if (text === "»") closes = language.dialogue.hasSpacedMarks;
    else closes = !leans && (text === '"' ? isQuoting : /^(?:\p{Pe}|[”’]|'')$/u.test(text));
    if (text === '"') isQuoting = !closes && !isQuoting;
    if (closes) closing.add(index);
  }
  return closing;
}

function splitAtPunctuation(tokens: Token[], rules: { language: Language; caseless: boolean }): Token[][] {
  const at = (index: number) => tokens[index]?.text ?? "";
  const closing = findClosingMarks(tokens, rules.language);
  const closes = (index: number) => closing.has(index);
  /** The length of a reference such as "[12]" that ends before `index`. */
  const reference = (index: number) =>
    at(index - 1) === "]" && /^\d+$/.test(at(index - 2)) && at(index - 3) === "[" ? 3 : 0;

  return splitBefore(tokens, (index, first) => {
    if (index - first >= LONGEST) return true;
    if (closes(index)) return false;
    let mark = index - 1;
    while (mark > first && closes(mark)) mark -= reference(mark + 1) || 1;
    if (mark < first) return false;
    const last = at(mark);
    if (tokens[mark].isCode || (!TERMINAL.test(last) && !last.endsWith("."))) return false;
    if (tokens[index].isCode && TERMINAL.test(last)) return true;
    if (mark < index - 1 && rules.language.dialogue.quotatives.has(at(index))) return false;
    if (CONTINUING.test(at(index)) || reference(index + 3)) return false;
    if (!spaced(tokens, index) && /^[.?!…]/.test(last) && !/^\p{Lu}\p{Ll}/u.test(at(index))) return false;

    const next = /^[\p{Ps}\p{Pi}"'—–-]/u.test(at(index)) ? at(index + 1) : at(index);
    if (!TERMINAL.test(last)) return mark > first && endsSentenceAt(last, at(mark - 1), next, rules.language);
    // The number of a heading or of an item in a list.
    if (mark === first + 1 && /^\d[\d.]{0,5}$/.test(at(first))) return false;
    if (
      mark < index - 1 &&
      last !== "." &&
      [1, 2].some((ahead) => rules.language.tokens.tagVerbs.has(at(index + ahead)))
    )
      return false;
    const isItem = next.length === 1 && at(index + 1) === ")";
    return rules.caseless || isItem || KEEPS_CASE.test(next) || !LOWER_CASE.test(next);
  });
}
