import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "#\\.? skyrius, @as(?:is)? skyrius",
  parts: "#\\.? dalis",
  unnumbered: wordSet("prologas epilogas"),
  wrote: wordSet("rašė"),
  from: wordSet("nuo"),
  to: wordSet("kam"),
};
