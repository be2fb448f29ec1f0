import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "aš / mane manęs (manimi manyje) / mano / man",
    "1p": "(mes) / (mus mumis) / (mūsų) / (mums)",
    2: "tu (jūs) / tave tavęs (tavimi jus jumis) / tavo (jūsų) / tau (jums)",
    "3m": "jis / jį jo juo jame / jo / jam",
    "3f": "ji / ją jos ja joje / jos / jai",
    "3mp": "jie / juos jų jais / jų / jiems",
    "3fp": "jos / jas jų jomis / jų / joms",
  },
  other: "save savęs sau savo tai tas ta šis ši kuris kuri kurie kurios",
  unsure: "jos",
};
