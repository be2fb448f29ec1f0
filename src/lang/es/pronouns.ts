import type { PronounTable } from "../pronouns.js";

export const pronouns: PronounTable = {
  rows: {
    1: "yo / mí (me conmigo) / (mi mis mío mía míos mías)",
    "1p": "(nosotros nosotras) / (nos) / (nuestro nuestra nuestros nuestras)",
    2: "tú usted (vos) / ti usted (te contigo) / (tu tus tuyo tuya tuyos tuyas)",
    "2p": "(vosotros vosotras ustedes) / (os) / (vuestro vuestra vuestros vuestras)",
    "3m": "él / él",
    "3f": "ella / ella",
    "3mp": "ellos / ellos",
    "3fp": "ellas / ellas",
  },
  objects: "le les lo la se",
  other: "su sus los las que quien esto eso",
};
