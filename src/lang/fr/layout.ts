import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "chapitre #, chapitre @",
  letters: "lettre #",
  parts: "(?:partie|livre|tome|acte) (?:#|premier), (?:première|@ième) partie",
  unnumbered: wordSet("prologue épilogue"),
  wrote: wordSet("écrit"),
  posted: wordSet("dit commenté répondu posté publié"),
  posts: wordSet("rédigé message commentaire réponse avis"),
  postedBy: wordSet("par de"),
  anonymous: wordSet("anonyme invité"),
  days: wordSet("aujourd'hui hier"),
  from: wordSet("de"),
  to: wordSet("à"),
  numbers: `un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept
    dix-huit dix-neuf vingt trente quarante cinquante soixante`,
  inserts: wordSet("lire voir photo vidéo"),
  credits: wordSet("photo"),
  bylines: wordSet("par"),
};
