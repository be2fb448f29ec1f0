import { uninflected } from "../uninflected.js";

export const grammar = uninflected(/^(?:ら|等|たち|達|自身|自己)$/, /^(?:この|その|同)/);
