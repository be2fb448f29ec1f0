/**
 * For each corpus of CorefUD 1.4 that a model may not have been trained on, the styles nearest to its guidelines, the
 * best first. Corpora with zeros take a style that has them.
 */
export const NEAREST_STYLES: ReadonlyMap<string, string[]> = new Map(
  Object.entries({
    ca_ancora: ["es_ancora"],
    cs_pcedt: ["es_ancora"],
    cs_pdt: ["es_ancora"],
    cs_pdtsc: ["es_ancora"],
    cu_proiel: ["es_ancora"],
    de_parcorfull: ["de_pcc", "en_ontogum"],
    de_potsdamcc: ["de_pcc", "en_ontogum"],
    en_fantasycoref: ["en_gum"],
    en_parcorfull: ["en_ontogum"],
    fr_ancor: ["fr_democrat", "fr_democratnovels"],
    fr_democrat: ["fr_democratnovels"],
    fr_litbankfr: ["fr_litbank"],
    grc_proiel: ["es_ancora"],
    hbo_ptnk: ["en_gum"],
    hi_hdtb: ["en_gum"],
    hu_szegedkoref: ["hu_korkor"],
    // Not in CorefUD. A style of its own did worse on it than this one.
    it_cdt: ["es_ancora"],
    // The Korean style knows only the characters of novels.
    ko_ecmt: ["en_gum"],
    la_coreflat: ["en_ontogum"],
    lt_lcc: ["en_ontogum"],
    pl_pcc: ["es_ancora"],
    ru_rucor: ["en_gum"],
    tr_itcc: ["hu_korkor"],
  }),
);
