import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "capitolo #, capitolo @",
  parts: "(?:parte|libro|atto) (?:#|prim[ao]|second[ao]|terz[ao])",
  unnumbered: wordSet("prologo epilogo"),
  wrote: wordSet("scritto"),
  from: wordSet("da"),
  to: wordSet("a"),
};
