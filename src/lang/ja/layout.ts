import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "第 ?# ?[章話]",
  parts: "第 ?# ?[部巻]",
  from: wordSet("差出人"),
  to: wordSet("宛先"),
};
