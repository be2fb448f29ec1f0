import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "kapitel #, #\\.? kapitel, @tes [kc]apitel",
  parts: "(?:teil|buch|band) #, (?:#\\.?|@te[rs]) (?:th?eil|buch|band|akt|aufzug)",
  unnumbered: wordSet("prolog epilog"),
  wrote: wordSet("schrieb"),
  from: wordSet("von"),
  to: wordSet("an"),
};
