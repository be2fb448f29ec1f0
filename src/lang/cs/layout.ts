import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "kapitola #, #\\.? kapitola",
  parts: "(?:část|kniha|díl) #, #\\.? (?:část|díl)",
  unnumbered: wordSet("prolog epilog"),
  wrote: wordSet("napsal napsala"),
  from: wordSet("od"),
  to: wordSet("komu"),
};
