import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "i / me (myself) / my mine",
    "1p": "we / us (ourselves) / our ours",
    2: "you (thou ye u) / you (yourself thee thyself) / your yours (thy thine)",
    "2p": "(y'all) / (yourselves)",
    "3m": "he / him (himself) / his",
    "3f": "she / her (herself) / her hers",
    "3n": "it / it (itself) / its",
    "3p": "they / them (themselves) / their theirs",
  },
  other: "'s this that these those who whom whose which one there here",
  hasNaturalGender: true,
};
