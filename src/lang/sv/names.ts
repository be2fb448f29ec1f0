import type { NameRules } from "../definition.js";
import { differByGenitive } from "../germanic.js";

export const names: Partial<NameRules> = {
  areCases: differByGenitive,
};
