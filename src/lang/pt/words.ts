import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`o a os as um uma e mas ou se que de do da dos das em no na com por para ao é era foi seu
    sua não ele ela`),
  conjunctions: wordSet("e"),
  jointly: wordSet("juntos juntas ambos ambas"),
  reflexives: wordSet("se"),
  roleMarkers: wordSet("como"),
  quantifiers: wordSet("cada nenhum nenhuma qualquer"),
  relatives: wordSet("que quem onde cujo cuja"),
  closedClasses: {
    CCONJ: "e ou",
    DET: "o os as um uma",
    ADP: "de em com por para sem sobre",
    AUX: "é era",
  },
  linking: wordSet("chama chamava torna tornou"),
};
