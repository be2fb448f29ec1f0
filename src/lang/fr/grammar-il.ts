/** Tells an "il" that stands for nothing. */
import type { Site } from "../grammar.js";
import { plainForm } from "../words.js";

const CLITICS = "^(?:ne |n' )?(?:(?:me|te|lui|nous|vous|leur|m'|t'|en) )?";
const ADVERBS = String.raw`(?:(?:pas|plus|jamais|très|trop|donc|aussi|alors|bien|toujours|souvent|parfois|toutefois|cependant|désormais|\S+ment) )*`;
const BE = `(?:est|était|fut|sera|serait|soit|semble|paraît|devient|reste|s' avère|(?:a|avait) ${ADVERBS}été|peut être) ${ADVERBS}`;
/** Nobody is any of these "de faire". */
const JUDGED = String.raw`\S+ible|difficile|facile|important|nécessaire|vrai|clair|évident|probable|utile|inutile|interdit|défendu|rare|recommandé|(?:dé)?conseillé|demandé|rappelé|précisé|permis|prévu|convenu|préférable|souhaitable|indispensable|obligatoire|impératif|essentiel|urgent|question`;
const IMPERSONAL = new RegExp(
  `${CLITICS}(?:${[
    String.raw`(?:(?:peut|pourrait|doit|devrait|va) )?(?:y |fau(?:t|dr)|fall|pleu(?:t|v)|neige|s' agi|suffi)|sert à rien|va[ul]\S* mieux|va de soi`,
    String.raw`(?:semble|sembla|para[iî]|appara[iî]|arriv|se p[eo]u|se trouv|s' av[eéè]r|s' ensui|ressor|résult)\S* ${ADVERBS}qu`,
    String.raw`(?:convien|convenai|import)\S* ${ADVERBS}(?:de |d' |qu)`,
    String.raw`(?:appartien|incomb|revien)\S* (?:à (?:\S+ ){1,4})?d[e'] \S+(?:er|ir|re) `,
    String.raw`(?:exist|manqu|rest)\S* ${ADVERBS}(?:une?|des|deux|trois|plusieurs|quelques|\d+) `,
    "(?:fait|faisait|fera) (?:beau|chaud|froid|nuit|jour|bon)",
    String.raw`${BE}(?:tard|tôt|temps|midi|minuit|\S+ heures?|une fois|à noter|(?:${JUDGED}) (?:(?:à|pour) (?:\S+ ){1,3})?(?:de |d' |qu))`,
  ].join("|")})`,
);
/** A man may be glad to do something or that it is so, but a thing is only able or about to. */
const OF_NO_THING = new RegExp(
  String.raw`${CLITICS}${BE}(?!\S*capable|susceptible|chargé|tenu|obligé|contraint|accusé|loin|près|si |tel|plus |moins |aussi )\S+ (?:qu[e'] |d[e'] (?:(?:ne|pas|se|s'|le|la|les|l'|en|y) )*\S+(?:er|ir|re) )`,
);

export function isImpersonal({ first, type = "person" }: Site): boolean {
  if (!/il$/.test(plainForm(first))) return false;
  const rest = `${first.sentence.words
    .slice(first.ord, first.ord + 12)
    .map(plainForm)
    .join(" ")} `;
  return IMPERSONAL.test(rest) || (type !== "person" && OF_NO_THING.test(rest));
}
