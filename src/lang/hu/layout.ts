import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "#\\.? fejezet, (?:első|@dik) fejezet",
  parts: "(?:#\\.?|első|@dik) (?:rész|könyv)",
  wrote: wordSet("írta"),
  from: wordSet("feladó"),
  to: wordSet("címzett"),
};
