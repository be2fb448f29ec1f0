import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "ca",
    script: "Latn",
    letters: "àçèéíïòóúü",
    words: `de la que i el a en les per un del una els amb es no va és al dels ha com més seu seva però hi
    ho són han aquest aquesta també molt quan si o tot ser ja se li ell ella jo perquè sobre entre
    fins això havia van està era tots què té pel als l' d' s' n' m' vaig tenia seus seves on pels
    molts després només ara dir`,
  },
];
