import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs:
    "言* いっ* いう 答え* 聞い* 聞く 尋ね* たずね* 叫* つぶや* 呟* ささや* 話し* 話す 語っ* 語る 述べ* 続け* 怒鳴*",
  quotatives: wordSet("と って"),
  punctuation: { "、": ",", "。": ".", "？": "?", "！": "!" },
  tagFollowsFullStop: true,
  keepsSubjectFirst: true,
};
