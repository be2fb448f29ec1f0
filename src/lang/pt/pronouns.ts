import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "eu / mim (me comigo) / (meu minha meus minhas)",
    "1p": "(nós) / (nos) / (nosso nossa nossos nossas)",
    2: "tu você / ti você (te contigo) / (teu tua teus tuas)",
    "2p": "(vocês vós) / (vos) / (vosso vossa)",
    "3m": "ele / ele",
    "3f": "ela / ela",
    "3mp": "eles / eles",
    "3fp": "elas / elas",
  },
  objects: "lhe lhes se",
  other: "seu sua seus suas o a os as que quem isto isso",
};
