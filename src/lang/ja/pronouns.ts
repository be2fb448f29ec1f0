import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "私 わたし 僕 ぼく 俺 おれ",
    2: "あなた 君 お前",
    "3m": "彼",
    "3f": "彼女",
    "3p": "彼ら 彼等 彼女ら 彼女たち 彼女達",
  },
  other: "これ それ あれ 自分",
  unsure: "私 わたし 僕 ぼく 俺 おれ あなた 君 お前 彼 彼女 彼ら 彼等 彼女ら 彼女たち 彼女達",
};
