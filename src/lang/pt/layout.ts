import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "cap[ií]tulo #, cap[ií]tulo @",
  letters: "carta #",
  parts: "(?:parte|livro) #",
  unnumbered: wordSet("prólogo epílogo"),
  wrote: wordSet("escreveu"),
  from: wordSet("de"),
  to: wordSet("para"),
};
