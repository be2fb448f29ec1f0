import { type Language, wordSet } from "./languages.js";

/** They stand before what they qualify, so they never end a sentence. */
const LEADING = wordSet(`mr mrs ms mx messrs mme mlle dr prof rev hon st mt capt lt sgt col gov pres sr sra dott hr
  vs v cf viz ca approx e.g i.e z.b d.h bzw vgl f.eks bl.a dvs jf t.d m.a bijv o.a dhr mevr pl kb ún
  ул им проф акад т.е т.к напр`);

/** They are words too, and so count only before a number. */
const NUMBERED = wordSet(`no nos nr n vol vols p pp s b c d fig figs art ch chap sec para eq op tab ex kap kl abs blz
  jan feb mar apr jun jul aug sep sept oct okt nov dec des dez`);

/** They are words too, and so count only with a capital, before a name. */
const TITLES = wordSet("Gen Sen Rep Maj Adm Fr Ft");

const EVERYWHERE = wordSet("etc jr inc ltd corp co bros гг вв др тыс руб коп стр рис");

const BY_LANGUAGE: Record<Language, ReadonlySet<string>> = {
  en: wordSet(`al ave blvd rd dept univ assn esq eds yr yrs hrs lb lbs oz sq ft misc tues thurs fri jan feb apr aug sept
    oct nov dec calif fla`),
  de: wordSet("usw evtl ggf inkl bspw sog str mio mrd jh geb gest chr hrsg tel abt allg ehem engl lat zzgl"),
  es: wordSet("ud uds pág núm avda dra dña srta"),
  fr: wordSet("av apr env éd chap mm"),
  hu: wordSet("stb kft zrt bt rt ill ld ifj özv krt kr sz vö"),
  it: wordSet("ecc sig avv ing pag"),
  nl: wordSet("enz drs ir mej jl resp evt incl excl zgn"),
  no: wordSet("osv pr mrd mill mht pst evt inkl ekskl pga ifm iht tlf adm dir anm chr"),
  pt: wordSet("av dra pág exmo"),
};

/** Languages that write an ordinal number with a full stop, as many without rules do, and the capitalised words that follow one in German. */
const DOTTED_ORDINALS = wordSet("de hu no");
const COUNTED = /^\s+(?:Januar|Februar|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber|Jahr|Mal|Platz)/;

export function leadsOn(abbreviation: string): boolean {
  const word = abbreviation.slice(0, -1);
  return LEADING.has(word.toLowerCase()) || TITLES.has(word);
}

/** Whether the full stop after `word` belongs to it. `before` and `after` are a few characters on either side. */
export function keepsFullStop(word: string, before: string, after: string, language?: Language): boolean {
  const lower = word.toLowerCase();
  if (/^(?:\d+|[IVX]{2,})$/.test(word)) {
    // The number of a heading, or of an item in a list.
    if (word.length < 3 && /(?:^|\n)\s*$/.test(before) && /^ +\S/.test(after)) return true;
    if (language && !DOTTED_ORDINALS.has(language)) return false;
    const german = language === "de" && word.length < 4 && /\b(?:[aiz]u?m|vom|zur|de[mnrs]|die|das) $/i.test(before);
    return german || /^[^\S\n]*[\p{Ll},–-]/u.test(after) || COUNTED.test(after);
  }
  if (LEADING.has(lower) || EVERYWHERE.has(lower) || (language && BY_LANGUAGE[language].has(lower))) return true;
  if (NUMBERED.has(lower) && /^\s?\d/.test(after)) return true;
  // A year or a town in Russian.
  if (word === "г") return true;
  if (TITLES.has(word)) return /^\s\p{Lu}/u.test(after);
  if (word === "I") return /\p{Lu}\p{L}*\.? $/u.test(before) && /^\s\p{Lu}/u.test(after);
  if (/^\p{Lu}$/u.test(word)) return !/[\d°]$/.test(before) && /^\s?[\p{L},]/u.test(after);
  // German spaces its abbreviations out: "z. B.", "u. a."
  if (/^\p{Ll}$/u.test(word)) return /^\s?\p{L}{1,2}\./u.test(after) || /(?:^|\s)\p{L}\.\s?$/u.test(before);
  return /^\p{L}{1,4}(?:\.\p{L}{1,4})+$/u.test(word) && /(?:^|\.)\p{L}{1,2}(?:\.|$)/u.test(word);
}
