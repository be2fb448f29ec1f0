import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "第 ?# ?[章回]",
  parts: "第 ?# ?[卷部]",
  wrote: wordSet("写道"),
  from: wordSet("发件人"),
  to: wordSet("收件人"),
};
