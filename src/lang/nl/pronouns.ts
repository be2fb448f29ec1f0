import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "ik 'k / mij me (mezelf mijzelf) / mijn m'n (mijne)",
    "1p": "wij we / ons / ons onze",
    2: "jij je u (gij ge) / jou je u (jezelf uzelf) / jouw je uw (uwe)",
    "2p": "(jullie)",
    "3m": "hij (ie) / hem 'm / zijn zijne z'n",
    "3f": "zij ze / haar d'r / haar hare d'r",
    "3n": "/ / zijn zijne z'n",
    "3p": "zij ze / hen hun ze / hun hunne",
  },
  other: "het 't zich zichzelf die dat dit deze",
  unsure: "d'r hare hunne",
  sheMeansThey: true,
};
