import { fusedForms } from "../contractions.js";
import { isInDate } from "../dates.js";
import type { TokenRules } from "../definition.js";

const ARTICLE = /\b(?:[aiz]u?m|vom|zur|de[mnrs]|die|das) $/i;
/** The capitalised words that follow an ordinal number. */
const COUNTED = /^\s+(?:Januar|Februar|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber|Jahr|Mal|Platz)/;

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "gem lt einschl bzgl ggü insb exkl fa hr dipl ing med",
    trailing: "usw Jh",
    numbered: "art ziff rn bd abb",
    other: "evtl ggf inkl bspw str mio mrd jh geb gest chr hrsg tel abt allg ehem engl lat zzgl sog",
  },
  anywhere: {
    leading: "z.b d.h bzw vgl",
    numbered: "nr kap abs okt dez",
  },
  isOrdinal: (number, before, after) =>
    (number.length < 4 && ARTICLE.test(before)) || COUNTED.test(after) || isInDate(number, before, after),
  fused: fusedForms(`im:in+dem am:an+dem zum:zu+dem zur:zu+der vom:von+dem beim:bei+dem ins:in+das ans:an+das
    aufs:auf+das fürs:für+das ums:um+das durchs:durch+das übers:über+das`),
};
