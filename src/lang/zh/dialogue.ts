import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `说 說 说道 說道 道 问 問 问道 問道 答 答道 回答 喊 喊道 叫道 笑道 叹道 嘆道 嚷 嚷道 表示 补充 補充 解释 解釋 告诉 告訴 强调 強調 指出 称 稱 心想 又说 又說
    又问 又問`,
  hasExactVerbs: true,
  introductions: "我 ?叫, 我 ?是",
  towards: wordSet("对 對 向 跟"),
  addressingVerbs: wordSet("问 問 告诉 告訴"),
  punctuation: { "，": ",", "。": ".", "：": ":", "；": ";", "？": "?", "！": "!" },
  tagFollowsFullStop: true,
  keepsSubjectFirst: true,
};
