import { printableLine } from "./printable.js";

/** In the default fonts `|`, `<` and `>` print as other signs. Braces keep a `\\` from taking `[` or `*` as its argument. */
const SPELLINGS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "|": "\\textbar{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "[": "{[}",
  "*": "{*}",
};

/** A text as LaTeX prints it, in any cell of a table. It has no way to print a control character, which becomes `?`. */
export function latex(text: string): string {
  const plain = printableLine(text).replace(/[\u2400-\u241f\ufffd]/g, "?");
  return plain.replace(/[\\~^|<>&%$#_{}]|(?<=^\s*)[[*]/g, (sign) => SPELLINGS[sign] ?? `\\${sign}`);
}
