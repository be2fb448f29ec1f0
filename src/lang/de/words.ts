import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`der die das den dem des ein eine einen einem einer und aber oder wenn als dass von vom
    mit auf aus für bei im in an am zu zum zur nach ist war sind hat er sie es ich wir sich
    nicht auch doch dann`),
  closedClasses: {
    CCONJ: "und oder",
    DET: "der die das dem den ein eine einen einem einer",
    ADP: "in an von mit zu bei für auf",
    AUX: "ist war sind",
  },
  conjunctions: wordSet("und"),
  jointly: wordSet("beide beiden zusammen gemeinsam"),
  linking: wordSet("wurde wird bleibt blieb heißt hieß"),
  roleMarkers: wordSet("als"),
  quantifiers: wordSet("kein keine keinen jeder jede jeden jedes"),
  relatives: wordSet("die"),
  capitalisesNouns: true,
  beforeNoun: /^(?:d(?:ie|as|e[mnrs])|(?:[kms]?ein|ihr)(?:e[mnrs]?)?)$/,
};
