import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "ru",
    script: "Cyrl",
    letters: "ёыэъщйяюь",
    words: `и в не на что с он а как по это она к но из у за я его о от то все так же для был была было были
    они мы вы ты бы её ее их ему или только уже если когда до при также после который которые этом
    года будет есть со во чтобы очень меня`,
    isExpected: true,
  },
];
