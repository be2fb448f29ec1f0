import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "es",
    script: "Latn",
    letters: "áéíóúñü",
    words: `de el la que en a y los del se las un por con una para su no al es ha lo como más sus le o dos
    sobre pero entre fue años ya este también han esta si está muy sin cuando desde porque ser hasta
    todo son dijo tiene según hay donde me hace después puede todos había ni nos él ella ellos yo mi
    tu te les era ese esa eso así bien qué sí usted estaba tengo soy ahora nada contra cada durante`,
    isExpected: true,
  },
];
