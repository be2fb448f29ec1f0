import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "ben / beni (bende benden benimle) / benim / bana",
    "1p": "(biz) / (bizi bizde bizden bizimle) / (bizim) / (bize)",
    2: "sen (siz) / seni (sende senden seninle sizi sizde sizden sizinle) / senin (sizin) / sana (size)",
    3: "o / onu onda ondan onunla / onun / ona",
    "3p": "onlar / onları onlarda onlardan onlarla / onların / onlara",
  },
  other: "kendi kendisi kendini kendine bu bunu buna bunun bunlar şu",
};
