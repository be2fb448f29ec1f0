import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "io / me (mi m') / (mio mia miei mie)",
    "1p": "(noi) / / (nostro nostra nostri nostre)",
    2: "tu (voi) / te (ti t') / (tuo tua tuoi tue vostro vostra vostri vostre)",
    "3m": "lui egli / lui",
    "3f": "lei (ella) / lei",
    "3mp": "essi / essi",
    "3fp": "esse / esse",
    "3p": "(loro)",
  },
  objects: "gli le lo la si",
  other: "ci vi suo sua suoi sue li ne che cui questo",
  polite: "Lei",
};
