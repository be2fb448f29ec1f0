import type { WordRules } from "../definition.js";

import { splitParticle } from "./particles.js";

export const words: Partial<WordRules> = {
  copula: "last",
  joinsNouns: /.[와과]$/,
  stemOf: (form) => splitParticle(form)[0],
};
