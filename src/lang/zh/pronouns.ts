import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "我",
    2: "你 您",
    "3m": "他",
    "3f": "她",
    "3n": "它",
    "3p": "他们 她们 它们 他們 她們 它們",
  },
  other: "自己",
  unsure: "我 你 您 他 她 他们 她们 它们 他們 她們 它們",
};
