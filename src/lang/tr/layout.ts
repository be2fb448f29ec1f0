import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "bölüm #, #\\.? bölüm, @nc[ıiuü] bölüm",
  parts: "(?:#\\.?|@nc[ıiuü]) (?:kısım|kitap)",
  unnumbered: wordSet("önsöz sonsöz"),
  wrote: wordSet("yazdı"),
  from: wordSet("kimden"),
  to: wordSet("kime"),
};
