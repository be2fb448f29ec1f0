import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "kapitel #, @ kapitlet",
  parts: "(?:del|bok) #",
  wrote: wordSet("skrev"),
  from: wordSet("från"),
  to: wordSet("till"),
};
