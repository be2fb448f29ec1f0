import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "pl",
    script: "Latn",
    letters: "ąćęłńóśźż",
    words: `i w się na nie z do to że a o jest jak po co ale od za tak przez dla jego jej go już tylko był
    była było są czy ma oraz lub który która które ze ja on ona mnie tym ten jako gdy mu ją ich
    sobie bardzo kiedy jeszcze przed przy tego tej będzie może powiedział także jednak`,
  },
];
