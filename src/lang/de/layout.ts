import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "kapitel #, #\\.? kapitel, @tes [kc]apitel",
  letters: "brief #, @ter brief",
  parts: "(?:teil|buch|band) #, (?:#\\.?|@te[rs]) (?:th?eil|buch|band|akt|aufzug)",
  unnumbered: wordSet("prolog epilog"),
  wrote: wordSet("schrieb"),
  posted: wordSet("schreibt sagt kommentierte antwortete"),
  posts: wordSet("verfasst geschrieben gepostet bewertet beitrag kommentar antwort bewertung rezension"),
  postedBy: wordSet("von"),
  anonymous: wordSet("anonym gast"),
  days: wordSet("heute gestern"),
  from: wordSet("von"),
  to: wordSet("an"),
  numbers: `eins|ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
    sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig sechzig`,
  inserts: wordSet("auch mehr foto bild video"),
  credits: wordSet("foto bild dpa"),
};
