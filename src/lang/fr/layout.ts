import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "chapitre #, chapitre @",
  parts: "(?:partie|livre|tome|acte) (?:#|premier), (?:première|@ième) partie",
  unnumbered: wordSet("prologue épilogue"),
  wrote: wordSet("écrit"),
  from: wordSet("de"),
  to: wordSet("à"),
};
