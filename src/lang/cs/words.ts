import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`a ale nebo že když v ve na s z ze do k o od po pro při za to ten ta je byl byla jsou on
    ona oni já my jeho její jak co pak proto`),
  closedClasses: {
    CCONJ: "a nebo",
    ADP: "v ve na s z ze do k ke o od po pro při u za před nad pod bez",
    AUX: "je byl byla jsou byli",
  },
  conjunctions: wordSet("a"),
  linking: wordSet("stal stala jmenuje jmenoval jmenovala"),
  reflexives: wordSet("se"),
  roleMarkers: wordSet("jako"),
  quantifiers: wordSet("každý každá každé žádný žádná žádné"),
  relatives: wordSet("který která které kteří kterého kterou jenž jež kde"),
};
