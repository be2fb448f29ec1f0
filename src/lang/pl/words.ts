import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`i a ale lub że gdy kiedy w we na z ze do o od po dla przy za to ten ta jest był była są
    on ona oni ja my jego jej nie jak co potem`),
  closedClasses: {
    CCONJ: "i oraz lub albo",
    ADP: "w we na z ze do o od po dla przy u za przed nad pod bez przez",
    AUX: "jest był była są byli",
  },
  conjunctions: wordSet("i oraz"),
  linking: wordSet("to został została nazywa nazywał nazywała"),
  reflexives: wordSet("się"),
  roleMarkers: wordSet("jako"),
  quantifiers: wordSet("każdy każda każde żaden żadna żadne"),
  relatives: wordSet("który która które którzy którego której którą gdzie"),
};
