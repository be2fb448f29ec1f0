import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "tr",
    script: "Latn",
    letters: "çğıöşüâ",
    words: `ve bir bu da de için ile çok ne o daha gibi en olarak ama her ben sonra kadar var olan veya ki
    değil onu mi dedi diye onun ona şey sen biz yok ise göre hem tüm önce artık çünkü oldu olduğu
    olduğunu böyle ancak ya mı`,
  },
];
