import type { Language } from "./languages.js";

/** Reads "im:in+dem am:an+dem". */
function table(entries: string): ReadonlyMap<string, string[]> {
  const pairs = entries.split(/\s+/).map((entry) => entry.split(":"));
  return new Map(pairs.map(([token, words]) => [token, words.split("+")]));
}

/** Each preposition's fused stem before each article's ending. */
function fuse(stems: Record<string, string>, articles: Record<string, string>): string {
  return Object.entries(stems)
    .flatMap(([stem, word]) => Object.entries(articles).map(([end, article]) => `${stem}${end}:${word}+${article}`))
    .join(" ");
}

const FUSED: Partial<Record<Language, ReadonlyMap<string, string[]>>> = {
  en: table(`cannot:can+not gonna:gon+na wanna:wan+na gotta:got+ta outta:out+ta dunno:du+n+no lemme:lem+me gimme:gim+me
    dont:do+nt doesnt:does+nt didnt:did+nt isnt:is+nt thats:that+s`),
  de: table(`im:in+dem am:an+dem zum:zu+dem zur:zu+der vom:von+dem beim:bei+dem ins:in+das ans:an+das aufs:auf+das
    fürs:für+das ums:um+das durchs:durch+das übers:über+das`),
  es: table("al:a+el del:de+el"),
  // "des" is as often an article, which only a parser can tell.
  fr: table("au:à+le aux:à+les du:de+le auquel:à+lequel duquel:de+lequel"),
  it: table(
    fuse(
      { a: "a", da: "da", de: "di", ne: "in", su: "su" },
      { l: "il", llo: "lo", lla: "la", "ll'": "l'", i: "i", gli: "gli", lle: "le" },
    ),
  ),
  pt: table(
    `ao:a+o aos:a+os à:a+a às:a+as no:em+o na:em+a nas:em+as num:em+um numa:em+uma ${fuse(
      { d: "de", pel: "por" },
      { o: "o", a: "a", os: "os", as: "as" },
    )} ${fuse({ d: "de", n: "em" }, { ele: "ele", ela: "ela", eles: "eles", elas: "elas" })}`,
  ),
};

const ENGLISH_CLITIC = /(?<=.)(?:n['’]t|['’](?:s|m|d|re|ve|ll)?)$/i;

/** The syntactic words that Universal Dependencies sees in a token. */
export function splitContraction(token: string, language: Language | undefined): string[] {
  const fused = language && FUSED[language]?.get(token.toLowerCase().replace("’", "'"));
  if (fused) return recase(fused, token);
  const clitic = language === "en" && /^[\p{L}\p{N}]/u.test(token) && ENGLISH_CLITIC.exec(token);
  return clitic ? [...splitContraction(token.slice(0, clitic.index), language), clitic[0]] : [token];
}

function recase(words: string[], token: string): string[] {
  if (token.length > 1 && token === token.toUpperCase()) return words.map((word) => word.toUpperCase());
  if (token[0] === token[0].toLowerCase()) return words;
  return [words[0][0].toUpperCase() + words[0].slice(1), ...words.slice(1)];
}
