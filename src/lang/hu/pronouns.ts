import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: `én / engem (nekem velem tőlem rólam hozzám nálam bennem rám értem számomra magam magamat) / (enyém)`,
    "1p": "(mi) / (minket nekünk velünk tőlünk hozzánk)",
    2: `te (ön) / téged (neked veled tőled rólad hozzád nálad benned rád érted magad magadat önt önnek önnel) /
    (tiéd)`,
    "2p": "(ti önök) / (titeket nektek veletek)",
    3: "ő / őt / / neki",
    "3p": "ők / őket / / nekik",
  },
  other: "ez ezt az azt aki akik amely amelyek ami maga magát",
};
