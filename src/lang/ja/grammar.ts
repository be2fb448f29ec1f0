import { spell } from "../phrase.js";
import { uninflected } from "../uninflected.js";

const INDEFINITE = /^(?:と?ある|(?:[一1１][人名匹台]|ひとり)の)/;

export const grammar = uninflected(/^(?:ら|等|たち|達|自身|自己)$/, /^(?:この|その|同)/, ({ pieces }) =>
  spell(pieces).replace(INDEFINITE, "その"),
);
