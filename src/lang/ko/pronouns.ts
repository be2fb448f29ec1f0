import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "나 내 저 제",
    2: "너 네 당신",
    3: "그",
    "3f": "그녀",
    "3n": "그것",
    "3p": "그들 그녀들",
  },
  other: "우리 자기 자신",
  unsure: "나 내 저 제 너 네 당신 그녀 그들 그녀들",
};
