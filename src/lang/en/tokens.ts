import { fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";
import { wordSet } from "../words.js";

/** English splits at hyphens, but not after these. */
const PREFIXES = wordSet(`anti bi co counter cross de e ex inter intra macro micro mid mini mis multi neo non over pan
  post pre pro proto pseudo quasi re semi socio sub super trans tri ultra un uh`);

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    other: `al ave blvd rd dept univ assn esq eds yr yrs hrs lb lbs oz sq ft misc tues thurs fri jan feb apr
    aug sept oct nov dec calif fla`,
  },
  anywhere: {
    leading: "mr mrs ms mx messrs dr prof mt capt lt sgt gov pres vs v cf viz ca approx e.g i.e",
    trailing: "etc ms",
    numbered: `no nos n vol vols p pp s b c d fig figs art ch chap sec para eq op tab ex jan feb mar apr jun jul aug
    sep sept oct nov dec`,
    capitalised: "Gen Sen Rep Maj Adm Fr Ft",
    other: "jr inc ltd corp co bros st hon rev col",
  },
  hasDottedOrdinals: false,
  fused: fusedForms(`cannot:can+not gonna:gon+na wanna:wan+na gotta:got+ta outta:out+ta dunno:du+n+no lemme:lem+me
    gimme:gim+me dont:do+nt doesnt:does+nt didnt:did+nt isnt:is+nt thats:that+s`),
  clitic: /(?<=.)(?:n['’]t|['’](?:s|m|d|re|ve|ll)|(?<!^de)['’])$/i,
  apostropheFirst: /['’](?:\d\ds?|s|re|ve|ll|em|til|cause)(?![\p{L}\d'’])/uy,
  beforeApostrophe: /s$/,
  joinsAtHyphen: (word) => PREFIXES.has(word.toLowerCase()) || /\p{sc=Cyrillic}/u.test(word),
  tagVerbs: wordSet(`said say says asked ask asks cried shouted replied exclaimed whispered demanded called`),
};
