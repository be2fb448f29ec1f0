import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`il lo la i gli le un una e ma o se che di del della in nel nella con per da al alla a è
    era sono suo sua si non lui lei`),
  conjunctions: wordSet("e ed"),
  closedClasses: {
    CCONJ: "e ed o",
    DET: "il lo la l' i gli le un uno una un'",
    ADP: "a ad di da in con su per tra fra",
    AUX: "è era",
  },
  linking: wordSet("diventa divenne diventato diventata chiama"),
  reflexives: wordSet("si"),
  roleMarkers: wordSet("come"),
  quantifiers: wordSet("ogni nessun nessuno nessuna ciascun ciascuna"),
  relatives: wordSet("che cui dove"),
  jointly: wordSet("insieme entrambi entrambe"),
};
