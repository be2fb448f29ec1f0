import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "cap[ií]tulo #, cap[ií]tulo @",
  letters: "carta #",
  parts: "(?:parte|livro) #",
  unnumbered: wordSet("prólogo epílogo"),
  wrote: wordSet("escreveu"),
  posted: wordSet("disse comentou respondeu"),
  posts: wordSet("publicado postado enviado avaliado comentário resposta"),
  postedBy: wordSet("por de"),
  anonymous: wordSet("anônimo"),
  days: wordSet("hoje ontem"),
  from: wordSet("de"),
  to: wordSet("para"),
};
