import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "hu",
    script: "Latn",
    letters: "áéíóöőúüű",
    words: `a az és is hogy egy nem meg vagy volt de ki el van csak amely nagy között majd mint két be több
    aki első azonban már azt pedig után olyan még lehet ami szerint ahol lett amikor új miatt úgy
    alatt minden fel által kell ez így ezt ő én te mi ha mert nagyon sem most itt ott akkor igen mit
    neki sok se`,
    isExpected: true,
  },
];
