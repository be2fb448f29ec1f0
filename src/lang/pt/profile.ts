import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "pt",
    script: "Latn",
    letters: "áàâãçéêíóôõú",
    words: `de a o que e do da em um para é com não uma os no se na por mais as dos como mas foi ao ele das
    tem à seu sua ou ser quando muito há nos já está eu também só pelo pela até isso ela entre era
    depois sem mesmo aos seus me são você disse estava eles este esta sobre porque todos meu`,
  },
];
