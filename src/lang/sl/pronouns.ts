import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "jaz / mene (me mano menoj) / (moj moja moje mojega mojem mojo mojih) / meni (mi)",
    "1p": "(midva midve) / (nas nami naju) / (naš naša naše našega našem našo naših) / (nam nama)",
    2: `ti (vi) / tebe (te tabo teboj vas vami) / (tvoj tvoja tvoje tvojega tvojo vaš vaša vaše vašega vašo) /
    tebi (vam)`,
    "3m": `on / njega njem njim (ga) / njegov njegova njegovo njegove njegovi njegovega njegovem njegovih njegovim
    / njemu (mu)`,
    "3f": "ona / njo nje njej (jo) / njen njena njeno njene njeni njenega njenem njenih njenim / njej (ji)",
    "3n": "ono",
    "3p": `oni one (onadva) / njih njimi (jih ju) / njihov njihova njihovo njihove njihovi njihovega njihovih /
    njim (jim jima)`,
  },
  objects: "se si",
  other: "sebe sebi svoj svoja svoje svojega svojem svojo svojih to ta ki kateri katera",
  unsure: "njim mi te ti meni",
};
