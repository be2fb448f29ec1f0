import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "jeg / mig / min mit mine",
    "1p": "vi / os / vores (vor vort vore)",
    2: "du / dig / din dit dine",
    "2p": "/ (jer) / (jeres)",
    "3m": "han / ham / hans",
    "3f": "hun / hende / hendes",
    "3n": "den / den / dens dets",
    "3p": "de / dem / deres",
  },
  other: "sig sin sit sine det dette denne disse som der",
  polite: "De Dem Deres",
};
