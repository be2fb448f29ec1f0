import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `disse diz dizia pergunt* respond* exclam* replic* grit* murmur* sussurr* acrescent* continuou
    explic* afirm* declar* pensou observou repeti* retorqui* tornou interromp*`,
  introductions: "meu nome é, chamo-me, me chamo",
  towards: wordSet("a à ao"),
  personalWords: wordSet("eu"),
  headings: wordSet("capítulo ato cena"),
  roles: wordSet("falante entrevistador entrevistadora moderador convidado cliente"),
  who: wordSet("quem"),
  about: wordSet("sobre"),
  salutations: wordSet("querido querida caro cara prezado prezada olá"),
  closings: wordSet("atenciosamente cumprimentos abraço abraços beijos"),
  writings: wordSet("carta diário"),
  senderFields: wordSet("de"),
  hearing: wordSet("ouviu ouvi"),
  themselves: wordSet("se"),
  thinking: wordSet("pensou pensa pensava"),
  bylines: "(?:contad|narrad)[oa] por",
  manner: /^(?!quando )\p{Ll}+[aei]ndo(?:-\p{Ll}+)? /u,
};
