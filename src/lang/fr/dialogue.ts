import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `dit dis disait disais fit fis demanda* répondi* répond répliqua* repri* reprend ajouta* ajoute
    écria* cria* murmura* continua* poursuivi* interrompi* répéta* déclara* déclare expliqua*
    explique pensa* songea* soupira* reparti* observa* balbutia* exclama* prononça* affirme précise
    souligne indique estime raconte confie assure`,
  introductions: "je suis, je m' ?appelle",
  oaths: "(?:mon|bon|grand) dieu",
  towards: wordSet("à au"),
  auxiliaries: wordSet("a"),
  personalWords: wordSet("je j tu vous"),
  headings: wordSet("chapitre acte scène objet"),
  hasSpacedMarks: true,
  tagEndsSpeech: false,
  // People do not talk in the simple past.
  narrativeVerb: /^.{3,}[^r]a$/,
  // "dit-il, en riant", "dit-il, d'une voix douce"
  manner: /^(?:tout en$|(?:en|s['’]|se) (?:s['’]|se|\p{Ll}+ant)$|d['’] une?$)/u,
  roles: wordSet("locuteur locutrice intervieweur animateur animatrice invité invitée client cliente"),
  who: wordSet("qui"),
  about: wordSet("sur"),
  salutations: wordSet("cher chère bonjour salut"),
  closings: wordSet("cordialement amicalement salutations amitiés bises merci ton ta votre"),
  writings: wordSet("lettre journal"),
  senderFields: wordSet("de"),
  hearing: wordSet("entendit entend"),
  themselves: wordSet("s' s’"),
  thinking: wordSet("pensa pense songea songe pensait songeait"),
  bylines: "racontée? par",
};
