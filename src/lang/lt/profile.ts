import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "lt",
    script: "Latn",
    letters: "ąčęėįšųūž",
    words: `ir kad į yra su buvo iš o bet tai jis ji ar kaip savo jo ne taip apie nuo tik aš turi arba jos
    jie jam jį ją kai kas kuris kuri bei dėl per prie po už dar jau labai tačiau buvęs bus nes mes
    tu čia`,
  },
];
