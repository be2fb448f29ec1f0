import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "nl",
    script: "Latn",
    letters: "ëïé",
    words: `de het een en van in dat is op te die met was hij niet ik zijn voor had haar ze aan er naar je
    maar als om zich dan nog zij hem uit wat bij door of over zei al ook mijn zou geen daar waren nu
    tot kon toen mij wel weer meer werd deze heeft hebben wij we u dit heb zo wordt worden kan hun
    ben moet omdat waar veel goed men me den der alle z' kwam ging zag stond moest iets niets heel
    hoe hier komt gaat`,
    isExpected: true,
  },
];
