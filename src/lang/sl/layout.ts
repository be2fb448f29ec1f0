import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "poglavje #, #\\.? poglavje",
  parts: "#\\.? knjiga",
  unnumbered: wordSet("prolog epilog"),
  wrote: wordSet("napisal napisala"),
  from: wordSet("od"),
  to: wordSet("za"),
};
