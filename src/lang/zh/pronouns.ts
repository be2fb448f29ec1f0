import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "我",
    "1p": "(我们 我們 咱们 咱們)",
    2: "你 您 妳",
    "2p": "(你们 你們 妳們)",
    "3m": "他",
    "3f": "她",
    "3n": "它",
    "3p": "他们 她们 它们 他們 她們 它們",
  },
  other: "自己",
  hasNaturalGender: true,
};
