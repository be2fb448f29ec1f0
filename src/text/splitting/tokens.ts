import { keepsFullStop } from "../../lang/abbreviations.js";
import type { Language } from "../../lang/definition.js";
import { splitUnspaced } from "../../lang/unspaced.js";
import { VISIBLE } from "../words.js";

/** A stretch of the text, which `text` repeats. */
export interface Token {
  start: number;
  end: number;
  text: string;
  /** Whether it is one word, spelled as it is, whatever it looks like. */
  whole?: true;
  /** Whether it is inline code, whose small letters and full stops tell nothing of its sentence. */
  isCode?: true;
}

// Every repetition below is bounded, so that no text makes the scan slower than linear.
const pattern = (...choices: string[]) => new RegExp(choices.join("|"), "uy");
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LETTER = String.raw`(?![${UNSPACED}])[\p{L}\p{N}]`;
const LETTERS = String.raw`${LETTER}(?:${LETTER}|[\p{M}\u00ad\u200c\u200d\u2060⁺⁻₊₋]){0,199}`;
const URL_PART = String.raw`[^\s\p{C}<>"“”«»()\[\]\u3000-\u303f\uff00-\uffef]`;
const URL_REST = String.raw`(?:${URL_PART}|\(${URL_PART}{1,99}\)){1,2000}(?<![.,;:!?'’…])`;
const RUN = 200;

const NEXT = new RegExp(VISIBLE, "gu");
/** What follows the escape character in text that was copied from a terminal. */
const COLOUR_CODE = /\[[\d;]{0,30}m/y;
/** Most tokens are as plain as these. They spare a short text the other expressions, which are slow to compile. */
const PLAIN = /[a-zA-Z]{1,200}(?=[ \n]|, )|[.,;:!?](?=[ \n]|$)/y;
const LAST_WORD = /[a-zA-Z]{1,200}(?=[.,;:!?]?(?:[ \n]|$))/y;
const UNSPACED_RUN = pattern(String.raw`(?=[\p{L}〇])(?:[${UNSPACED}]\p{M}{0,9}){1,${RUN}}`);
const ADDRESSES = [
  String.raw`(?:(?:https?|ftp)://|www\.|doi:)${URL_REST}`,
  String.raw`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}`,
];
const ADDRESS = new RegExp(`^(?:${ADDRESSES.join("|")})`, "u");
const EXTENSIONS =
  `json jsonl js mjs ts tsx jsx py rb rs java cpp sh md txt csv tsv xml html css yaml yml toml ini cfg conf
  lock log sql pdf docx xlsx pptx zip exe png jpg gif svg`.replace(/\s+/g, "|");
const WHOLE = pattern(
  ...ADDRESSES,
  String.raw`(?:\w[\w-]{0,62}\.){1,4}(?:com|org|net|edu|gov|io)\b(?:/${URL_REST})?`,
  String.raw`(?<!\w)[@#][a-zA-Z]\w{0,99}(?!${LETTER})`,
  // The names of files, and those that hold signs: C++, C#, Disney+, .NET.
  String.raw`(?:[\p{L}\d_][\p{L}\d_-]{0,62}[./]){1,6}(?<=\.)(?:${EXTENSIONS})(?![\p{L}\d_])`,
  String.raw`\p{L}{1,30}\+\+\d{0,2}(?![\p{L}+])|\p{Lu}(?:#|\p{L}{0,30}\+)(?![\p{L}\d+#(])|(?<![\w.])(?:ASP|VB)?\.NET\b`,
  // A name's particle keeps its apostrophe: de' Medici, van 't Hoff.
  String.raw`(?<!\S)(?:[dD]e['’]|['’]t)(?=\s\p{Lu})`,
  String.raw`(?<!\S)(?:[:;]-?[()DP]|<3)(?!\S)`,
);
const WORD = pattern(
  // Digits join across separators, and letters across apostrophes, an ampersand or the stops of an abbreviation.
  String.raw`${LETTERS}(?:(?:(?<=\d)[.,:/](?=\d)|['’·_]|(?<=\p{Lu})\.-(?=\p{Lu}\.)|(?<=\p{Lu})&(?=\p{Lu})|(?<=\P{L}\p{L}{1,4}|^\p{L}{1,4})\.(?=\p{L}{1,4}\.|\p{Ll}|\p{Lu}\b))${LETTERS}){0,20}`,
);
const SYMBOL = pattern(
  String.raw`\.{2,200}|[?!]{2,200}|-{2,200}|\*{2,200}|_{2,200}|={2,200}|''|(?<![^\s(]),,(?=\p{L})|\x60\x60`,
  String.raw`\p{RI}{2}`,
  String.raw`.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}){0,30}`,
);

/** A footnote's number after a word or a year. That after a unit or a short number is an exponent: km², 10⁶. */
const NOTE_MARK = /(?<=\p{L}{3}|\p{Lu}\p{Ll}|\d{4})[⁰¹²³⁴-⁹]/u;

export function isAddress({ text }: Token): boolean {
  return text.length > 5 && ADDRESS.test(text);
}

/** Cuts a text at white space and nowhere else. */
export function findSpacedTokens(text: string): Token[] {
  const runs = text.matchAll(/[^\p{White_Space}\ufeff]+/gu);
  return Array.from(runs, ({ 0: text, index }) => ({ start: index, end: index + text.length, text, whole: true }));
}

/** Cuts a text into tokens. Only spaces and invisible characters lie between them. */
export function findTokens(source: string, language: Language): Token[] {
  // A no-break or thin space counts as any other does.
  const text = source.replace(/[\u00a0\u2000-\u200a\u202f]/g, " ");
  const rules = language.tokens;
  const tokens: Token[] = [];
  let inSingleQuotes = false;
  let at = 0;

  /** Where a match that starts at `from` ends; 0 without one. */
  function reach(expression: RegExp | undefined, from = at): number {
    if (!expression) return 0;
    expression.lastIndex = from;
    return expression.test(text) ? expression.lastIndex : 0;
  }

  function take(end: number): void {
    tokens.push({ start: at, end, text: text.slice(at, end) });
    at = end;
  }

  function takeUnspaced(end: number): void {
    const words = splitUnspaced(text.slice(at, end), language);
    // The bound may have cut the last word, which then starts the next run.
    if (end - at >= RUN && words.length > 1) words.pop();
    for (const word of words) take(at + word.length);
  }

  function joinsAtHyphen(end: number): boolean {
    if (!/^[-‐‑]$/.test(text.charAt(end)) || end - at > RUN) return false;
    return !reach(rules.enclitic, end) && rules.joinsAtHyphen(text.slice(at, end));
  }

  function endOfWord(first: number): number {
    const elided = rules.elision?.exec(text.slice(at, first));
    if (elided) return at + elided[0].length;
    const mark = text.slice(at, first).search(NOTE_MARK);
    if (mark > 0) return at + mark;
    let end = first;
    while (joinsAtHyphen(end)) {
      const next = reach(WORD, end + 1);
      if (!next) break;
      end = next;
    }
    // A word that was cut off, or that leaves its end to the next one: "barne- og ungdomsskole".
    if (rules.hasHangingHyphens && /^\p{L}-[ ,]/u.test(text.slice(end - 1, end + 2))) return end + 1;
    const word = text.slice(at, end);
    const after = text.slice(end + 1, end + 16);
    if (text[end] === "." && after[0] !== ".") {
      return keepsFullStop(word, text.slice(Math.max(0, at - 16), at), after, language) ? end + 1 : end;
    }
    const apostrophe = /^['’](?!['’])/.test(text.slice(end, end + 2)) && !inSingleQuotes;
    return apostrophe && rules.beforeApostrophe?.test(word) ? end + 1 : end;
  }

  function endOfOther(): number {
    const end = reach(rules.enclitic) || reach(rules.apostropheFirst);
    if (end) return end;
    if ("'‘’".includes(text[at])) inSingleQuotes = text[at] !== "’" && /[\p{L}\p{N}]/u.test(text.charAt(at + 1));
    return reach(SYMBOL);
  }

  for (;;) {
    NEXT.lastIndex = at;
    const next = NEXT.exec(text);
    if (!next) return tokens;
    at = next.index;
    if (text[at - 1] === "\x1b" && reach(COLOUR_CODE)) {
      at = reach(COLOUR_CODE);
      continue;
    }
    const plain = reach(PLAIN);
    const last = plain ? 0 : reach(LAST_WORD);
    const whole = plain || (last ? 0 : reach(WHOLE));
    const word = whole ? 0 : last || reach(WORD);
    const unspaced = whole || word ? 0 : reach(UNSPACED_RUN);
    if (unspaced && rules.writesHanAsWords) take(reach(WORD, unspaced) || unspaced);
    else if (unspaced) takeUnspaced(unspaced);
    else take(whole || (word ? endOfWord(word) : endOfOther()));
  }
}
