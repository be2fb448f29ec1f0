import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "já / mě mne (mnou) / (můj moje má mé mého mému mém mým mou moji mých) / mně (mi)",
    "1p": "(my) / (nás námi) / (náš naše našeho našemu našem naším naší našich) / (nám)",
    2: `ty (vy) / tebe (tě tebou vás vámi) / (tvůj tvoje tvá tvé tvého tvou váš vaše vašeho vaší) / tobě (ti
    vám)`,
    "3m": "on / jeho jej něj něho něm jím ním (ho) / jeho / jemu němu (mu)",
    "3f": "ona / ji ni ní / její jejího jejímu jejím jejích jejími / jí ní",
    "3n": "ono",
    "3p": "oni ony / ně nich jimi nimi / jejich / jim nim",
  },
  objects: "se si",
  other: `sebe sobě sebou svůj svoje svá své svého svém svou svým svých to ten ta který která které kteří`,
  unsure: "má ti",
};
