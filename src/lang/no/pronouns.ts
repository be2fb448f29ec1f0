import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "jeg eg / meg / min mi mitt mine",
    "1p": "vi me / oss / vår vårt våre",
    2: "du / deg / din di ditt dine",
    "2p": "(dere) / (dykk) / (dykkar)",
    "3m": "han / han ham / hans",
    "3f": "hun ho / henne ho / hennes hennar",
    "3n": "den / den / dens dets",
    "3p": "de dei / dem dei / deres deira",
  },
  other: "seg sin si sitt sine det dette denne disse desse som",
  unsure: "deres",
  polite: "De Dem Deres",
};
