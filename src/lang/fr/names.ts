import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "monsieur",
    married: "madame mme",
    single: "mademoiselle mlle",
    nobleman: "comte",
    noblewoman: "comtesse",
    uncle: "oncle",
    aunt: "tante",
    male: "roi père frère abbé",
    female: "reine mère sœur",
    either: "docteur professeur",
  },
  sovereigns: wordSet("roi reine"),
  isKnownAbroad: true,
  courtesyTitles: wordSet("monsieur madame mademoiselle m mme mlle"),
  selves: wordSet("majesté altesse excellence sainteté éminence"),
  articles: wordSet("le la les l'"),
  followsNoun: true,
  areCases: () => false,
  renaming: /^(?:surnommée?|dite?|alias|née?|(?:plus )?connue? sous le (?:nom|pseudonyme) d[e'’])$/,
};
