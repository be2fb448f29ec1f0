import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "rozdział #",
  parts: "(?:część|księga|tom) #",
  unnumbered: wordSet("prolog epilog"),
  wrote: wordSet("napisał napisała pisze"),
  from: wordSet("od"),
  to: wordSet("do"),
};
