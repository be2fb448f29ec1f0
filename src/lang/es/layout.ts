import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "cap[ií]tulo #, cap[ií]tulo @",
  parts: "(?:parte|libro|tomo|acto) #, (?:primera|segunda|tercera|cuarta) parte",
  unnumbered: wordSet("prólogo epílogo"),
  wrote: wordSet("escribió"),
  from: wordSet("de"),
  to: wordSet("para"),
};
