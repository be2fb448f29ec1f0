import { existsSync } from "node:fs";
import { shared } from "./data.js";

/** The dev sets that have no style of their own in the shipped models, and the style in which each is measured. */
const STYLES = { fr_democrat: "fr_democratnovels", ru_rucoco: "en_ontogum" };
const CORPORA = `en_gum en_ontogum en_litbank es_ancora fr_democrat de_gerdracor de_pcc nl_openboek no_bokmaalnarc
  no_nynorsknarc hu_korkor ja_wac ko_koconovel ru_rucoco`.split(/\s+/);

/** Those with trees are scored by head match after MoveHead, and the others by exact match. */
function devSet(corpus, stem, style) {
  const hasTrees = existsSync(shared(`corpora/${stem}-dev.conllu.gz`));
  const path = `corpora/${stem}-dev.${hasTrees ? "conllu" : "conll"}.gz`;
  // The plays are long, and would outweigh all else in time.
  const parameters = { files: shared(path), ...(corpus === "de_gerdracor" && { max_docs: 3 }) };
  return { corpus, style, path, hasTrees, reader: hasTrees ? "ReadCoNLLU" : "ReadCoNLL2012", parameters };
}

/** The fourteen sets whose average stands for a model. */
export const devSets = CORPORA.map((corpus) => devSet(corpus, corpus, STYLES[corpus] ?? corpus));

/** Further languages. A model that lacks such a style follows the language's. */
export const furtherSets = ["ru_rucor", "sl_senticoref", "da_cdt", "it_cdt", "pt_correfpt"].map((corpus) =>
  devSet(corpus, `more/${corpus}`, corpus),
);

/** Files of the official CorefUD release, measured with the default settings. */
export const officialSets = ["en_gum", "es_ancora", "ru_rucor", "en_parcorfull", "ko_ecmt"].map((corpus) =>
  devSet(`${corpus}-corefud`, `official/${corpus}-corefud`),
);
