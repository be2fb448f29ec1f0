import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "hoofdstuk #, hoofdstuk @, @[td]e hoofdstuk",
  parts: "(?:deel|boek) #, @[td]e (?:deel|boek)",
  unnumbered: wordSet("proloog epiloog"),
  wrote: wordSet("schreef"),
  from: wordSet("van"),
  to: wordSet("aan"),
};
