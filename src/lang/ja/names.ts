import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  honorifics: wordSet("さん くん 君 ちゃん 様 氏 先生"),
};
