import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "jo / mi (em m' -me) / (meu meva meus meves)",
    "1p": "(nosaltres) / (ens -nos) / (nostre nostra nostres)",
    2: "tu vostè / tu vostè (et t' -te) / (teu teva teus teves)",
    "2p": "(vosaltres vostès) / (us -vos -us) / (vostre vostra vostres)",
    "3m": "ell / ell",
    "3f": "ella / ella",
    "3mp": "ells / ells",
    "3fp": "elles / elles",
  },
  objects: "li -li es s' -se",
  other: "el la l' els les -lo -la -los -les ho hi en n' seu seva seus seves que qui això allò",
};
