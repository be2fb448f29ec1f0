import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  honorifics: wordSet("君 氏 先生"),
};
