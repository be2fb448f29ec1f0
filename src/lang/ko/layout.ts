import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "제? ?# ?[장화]",
  parts: "제 ?# ?[부권]",
  wrote: wordSet("작성"),
};
