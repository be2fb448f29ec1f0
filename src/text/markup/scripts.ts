/** Writes superscripts and subscripts in plain text, so that 10⁶ does not become 106. */

const SIGNS = "0123456789+-−–=()";
const SHIFTED = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾", sub: "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎" };

/** The letters that end an ordinal or an abbreviation: 1st, 2e, 3º, Mme, XIXe. */
const SUFFIX = /^(?:st|nd|rd|th|d|e|er|re|ère|ème|es|me|lle|ste|de|o|a|os|as|r|gr)$/i;

export interface Script {
  /** What stands before and after it, where Unicode has no small characters for it: `2^n`, `x_(i+1)`. */
  before: string;
  after: string;
  /** Whether `shift` applies to its characters. */
  isShifted: boolean;
  /** Whether it is a footnote's mark or the like, and so no part of the word before it. */
  isMark: boolean;
}

/** @param ending The characters right before it. */
export function scriptOf(name: "sup" | "sub", content: string, ending: string, isLink: boolean): Script {
  const asItIs = { before: "", after: "", isShifted: false, isMark: false };
  const isShifted = /^[\d+\-−–=(), ]+$/.test(content);
  if (name === "sup") {
    if (!isLink && SUFFIX.test(content) && /(?:\d|\b\p{Lu}\p{Ll}?|[IVX]|\bn)\.?$/u.test(ending)) return asItIs;
    const hasBase = /(?:[\d)]|(?<!\p{L})(?:\p{L}|\p{Ll}{2}|mol))$/u.test(ending);
    const isMark = isLink || /^[[*†‡§®™©]|^TM$/.test(content) || (!hasBase && content.length < 12);
    if (isMark) return { ...asItIs, before: /^[\p{L}]/u.test(content) ? "^" : "", isShifted, isMark };
  }
  // Small print is often set so, with nothing to lean on.
  if (isShifted || !ending || !content) return { ...asItIs, isShifted };
  const [sign, isSimple] = [name === "sup" ? "^" : "_", /^[\p{L}\d]+$/u.test(content)];
  return { ...asItIs, before: isSimple ? sign : `${sign}(`, after: isSimple ? "" : ")" };
}

/** It keeps the length of the text. */
export function shift(name: "sup" | "sub", text: string): string {
  return text.replace(/./g, (sign) => SHIFTED[name][SIGNS.indexOf(sign)] ?? sign);
}

/** Word processors write no `<sup>`, but a style that raises a span. */
export function scriptOfStyle(style: string): "sup" | "sub" | undefined {
  const [, align] = /vertical-align\s*:\s*(super|sub)/i.exec(style) ?? [];
  if (align) return align.length > 3 ? "sup" : "sub";
  const isSmall =
    /font-size\s*:\s*(?:0?\.[4-8]\d*em|[4-8]\d[\d.]*%)/.test(style) && /position\s*:\s*relative/.test(style);
  const [, sign] = (isSmall && /[\s;{]top\s*:\s*(-?)0?\.[1-9]/.exec(` ${style}`)) || [];
  return sign === undefined ? undefined : sign ? "sup" : "sub";
}

/** The classes that a style sheet raises or lowers. */
export function scriptClassesOf(css: string): Map<string, "sup" | "sub"> {
  const classes = new Map<string, "sup" | "sub">();
  for (const rule of css.split("}")) {
    const [style = "", selectors = ""] = rule.split("{").reverse();
    const script = scriptOfStyle(style);
    for (const selector of script ? selectors.split(",") : []) {
      const [, name] = /^\s*(?:span)?\.([\w-]+)\s*$/.exec(selector.replace(/^.*\*\//s, "")) ?? [];
      if (name && script) classes.set(name, script);
    }
  }
  return classes;
}
