import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`in ali pa da ko če v na z s iz do o od po pri za to ta je so bil bila on ona oni jaz ne
    kot tudi potem`),
  closedClasses: {
    CCONJ: "in ali ter",
    ADP: "v na z s iz do k o od po pri za pred nad pod brez",
    AUX: "je so sta bil bila bo",
  },
  conjunctions: wordSet("in ter"),
  linking: wordSet("postal postala imenuje"),
  reflexives: wordSet("se"),
  roleMarkers: wordSet("kot"),
  quantifiers: wordSet("vsak vsaka vsako noben nobena"),
  relatives: wordSet("ki kateri katera katerega katerem kjer"),
};
