import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "fr",
    script: "Latn",
    letters: "àâçéèêëîïôùûœ",
    words: `de la le et les des à un une en du que qui il elle est dans pour pas ne se au sur par plus ce je
    son sa ses avec lui était avait nous vous on y a mais comme ou où si tout cette aux ils elles
    leur me mon ma tu te bien sans dit été être ont sont fait même moi ces très suis ai deux aussi
    tous encore non oui car entre l' d' qu' s' n' c' j' m'`,
    isExpected: true,
  },
];
