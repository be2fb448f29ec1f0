/** One line for each language, under its ISO 639 code. */
export { da } from "./da/index.js";
export { de } from "./de/index.js";
export { en } from "./en/index.js";
export { es } from "./es/index.js";
export { fr } from "./fr/index.js";
export { hu } from "./hu/index.js";
export { it } from "./it/index.js";
export { ja } from "./ja/index.js";
export { ko } from "./ko/index.js";
export { nl } from "./nl/index.js";
export { no } from "./no/index.js";
export { pt } from "./pt/index.js";
export { ru } from "./ru/index.js";
export { sv } from "./sv/index.js";
export { zh } from "./zh/index.js";
