import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`ir o bet arba kad kai jei į iš su be apie nuo iki prie per po tai tas ta yra buvo jis ji
    jie aš mes jo jos kaip tačiau`),
  closedClasses: {
    CCONJ: "ir arba",
    ADP: "į iš su be apie nuo iki prie per pas ant po dėl",
    AUX: "yra buvo",
  },
  conjunctions: wordSet("ir bei"),
  linking: wordSet("tapo vadinasi"),
  roleMarkers: wordSet("kaip"),
  quantifiers: wordSet("kiekvienas kiekviena joks jokia"),
  relatives: wordSet("kuris kuri kurie kurios kurį kurią kurio kur"),
  copula: "optional",
};
