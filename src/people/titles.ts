/** The words before a name, and the nouns for people, that tell a gender. No list is needed for most names. */

import { wordSet } from "../lang/languages.js";
import type { Gender } from "../text/dialogue/persons.js";

export interface Title {
  gender?: Gender;
  /** Two titles of different ranks, such as Mrs and Miss, are two people's. */
  rank?: string;
}

const TITLES: [Title, string][] = [
  [{ gender: "male", rank: "mister" }, "mr mister herr herrn monsieur señor sr signor senhor meneer mijnheer heer dhr"],
  [
    { gender: "female", rank: "married" },
    "mrs missus madam madame mme frau señora sra signora senhora mevrouw mevr fru",
  ],
  [
    { gender: "female", rank: "single" },
    "miss mademoiselle mlle fräulein frl señorita srta signorina juffrouw mejuffrouw frøken frk",
  ],
  [{ gender: "male", rank: "noble" }, "sir lord duke earl count baron viscount marquis graf comte conde"],
  [{ gender: "female", rank: "noble" }, "lady dame duchess countess baroness gräfin baronin comtesse condesa"],
  [{ gender: "male", rank: "uncle" }, "uncle onkel oncle tío zio tio oom"],
  [{ gender: "female", rank: "aunt" }, "aunt auntie aunty tante tía zia tia"],
  [
    { gender: "male" },
    `master king prince squire father papa dad daddy brother grandfather grandpa friar
    könig prinz vater bruder roi père frère abbé don dom rey padre koning vader kong far úr`,
  ],
  [
    { gender: "female" },
    `ms mistress queen princess mother mamma mama mom mum mummy sister widow
    grandmother grandma granny königin prinzessin mutter schwester reine mère sœur doña dona
    donna reina madre koningin moeder dronning mor`,
  ],
  [
    {},
    `dr doctor doktor docteur dokter prof professor professeur captain capt colonel col major general lieutenant sergeant
    admiral judge justice president senator governor minister reverend rev pastor bishop inspector officer cousin
    parson farmer nurse detective constable mayor chancellor`,
  ],
];

const BY_WORD = new Map(TITLES.flatMap(([title, words]) => [...wordSet(words)].map((word) => [word, title] as const)));

/** @param word In lower case, without a full stop. */
export function titleOf(word: string): Title | undefined {
  return BY_WORD.get(word);
}

/** In other languages, the network learns gender from articles and endings. */
const ENGLISH_NOUNS: Record<Gender, ReadonlySet<string>> = {
  male: wordSet("man boy gentleman husband son nephew lad fellow father brother uncle king boyfriend grandfather"),
  female: wordSet("woman girl lady wife daughter niece maid mother sister aunt queen girlfriend grandmother widow"),
};

export function genderOfNoun(word: string): Gender | undefined {
  return ENGLISH_NOUNS.male.has(word) ? "male" : ENGLISH_NOUNS.female.has(word) ? "female" : undefined;
}
