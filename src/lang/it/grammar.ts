import { fusing } from "../romance.js";

export const grammar = fusing({
  il: ["m", "il"],
  lo: ["m", "lo"],
  la: ["f", "la"],
  i: ["mp", "i"],
  gli: ["mp", "gli"],
  le: ["fp", "le"],
});
