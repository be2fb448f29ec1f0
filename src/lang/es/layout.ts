import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "cap[ií]tulo #, cap[ií]tulo @",
  letters: "carta #",
  parts: "(?:parte|libro|tomo|acto) #, (?:primera|segunda|tercera|cuarta) parte",
  unnumbered: wordSet("prólogo epílogo"),
  wrote: wordSet("escribió"),
  posted: wordSet("dice dijo comentó respondió"),
  posts: wordSet("publicado escrito enviado comentario respuesta reseña"),
  postedBy: wordSet("por de"),
  anonymous: wordSet("anónimo invitado"),
  days: wordSet("hoy ayer"),
  from: wordSet("de"),
  to: wordSet("para"),
  numbers: `uno dos|dós tres|trés cuatro cinco seis|séis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte|veinti treinta cuarenta cincuenta sesenta`,
  inserts: wordSet("también foto vídeo"),
  credits: wordSet("foto efe"),
  bylines: wordSet("por"),
};
