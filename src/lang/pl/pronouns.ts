import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "ja / mnie (mną) / (mój moja moje mojego mojej mojemu moim moją moich moi) / (mi)",
    "1p": "(my) / (nas nami) / (nasz nasza nasze naszego naszej naszym naszą naszych nasi) / (nam)",
    2: "ty / ciebie (cię tobą) / (twój twoja twoje twojego twojej twoim twoją twoich) / tobie (ci)",
    "2p": "(wy) / (was wami) / (wasz wasza wasze) / (wam)",
    "3m": "on / jego niego nim (go) / jego / jemu niemu (mu)",
    "3f": "ona / ją nią niej / jej / jej niej",
    "3n": "ono",
    "3p": "oni one / ich nich je nimi / ich / im nim",
  },
  objects: "się",
  other: `siebie sobie sobą swój swoja swoje swojego swojej swoim swoją swoich to ten ta który która które
    którzy`,
  unsure: "nim ci",
};
