import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "capítol #",
  parts: "llibre #",
  unnumbered: wordSet("pròleg epíleg"),
  wrote: wordSet("escriure"),
  from: wordSet("de"),
};
