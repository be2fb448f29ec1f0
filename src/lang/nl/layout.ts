import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "hoofdstuk #, hoofdstuk @, @[td]e hoofdstuk",
  letters: "brief #",
  parts: "(?:deel|boek) #, @[td]e (?:deel|boek)",
  unnumbered: wordSet("proloog epiloog"),
  wrote: wordSet("schreef"),
  posted: wordSet("zegt reageerde"),
  posts: wordSet("geplaatst geschreven beoordeeld reactie bericht"),
  postedBy: wordSet("door van"),
  anonymous: wordSet("anoniem"),
  days: wordSet("vandaag gisteren geleden"),
  from: wordSet("van"),
  to: wordSet("aan"),
  numbers: `een|één twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien
    zeventien achttien negentien twintig dertig veertig vijftig zestig`,
  inserts: wordSet("ook meer foto video"),
  credits: wordSet("foto anp"),
  bylines: wordSet("door"),
};
