import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "capitolo #, capitolo @",
  letters: "lettera #",
  parts: "(?:parte|libro|atto) (?:#|prim[ao]|second[ao]|terz[ao])",
  unnumbered: wordSet("prologo epilogo"),
  wrote: wordSet("scritto"),
  posted: wordSet("dice commentato risposto pubblicato recensito"),
  posts: wordSet("inviato commento risposta recensione"),
  postedBy: wordSet("da di"),
  anonymous: wordSet("anonimo"),
  days: wordSet("oggi ieri fa"),
  from: wordSet("da"),
  to: wordSet("a"),
  numbers: `uno due tre|tré quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici
    sedici diciassette diciotto diciannove venti|vent trenta|trent quaranta|quarant cinquanta|cinquant`,
  inserts: wordSet("anche foto video"),
  credits: wordSet("foto ansa"),
};
