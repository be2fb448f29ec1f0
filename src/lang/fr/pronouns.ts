import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "je j' (j) / moi (me m' m moi-même) / (mon ma mes)",
    "1p": "(nous) / / (notre nos)",
    2: "tu (vous) / toi (te t' toi-même vous-même) / (ton ta tes votre vos)",
    "3m": "il -il -t-il / lui (lui-même)",
    "3f": "elle -elle -t-elle / elle (elle-même)",
    "3mp": "ils -ils / eux",
    "3fp": "elles -elles / elles",
  },
  objects: "lui leur se s'",
  other: "on le la l' les leurs son sa ses y en ce c' cela ça qui que qu' dont",
};
