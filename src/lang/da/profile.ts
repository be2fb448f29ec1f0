import type { Profile } from "../definition.js";
import { nordicWords } from "../nordic.js";

export const profiles: Profile[] = [
  {
    code: "da",
    script: "Latn",
    letters: "æøåéòô",
    spelling: /æ[^r]|øj|ej|øb|tion|hed(?:e[nr]|erne)?$|..ede$|^(?:ud|af[^r]|op[^pe]|ind[^iruv])|igt$/,
    words: nordicWords(
      "hadde mellom seg meg deg oss av ut opp etter inn bli blir å henne blant slik enn litt sa ta ha nå hennes",
      `af sig mig dig os ud op efter ind blev bliver blive havde have siger sagde noget nogle nogen
    mere mod man været meget kommer hvad flere fik nu end hende mellem lidt uden igen gik deres helt
    hele hvem hendes mand kvinde børn jer jeres vores blevet blandt gør`,
    ),
  },
];
