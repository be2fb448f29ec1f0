import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "it",
    script: "Latn",
    letters: "àèéìòù",
    words: `di e il la che a in un per è del non una i le si con da della al dei lo più nel ma come ha sono
    anche alla delle gli se o era suo sua lui lei io mi ci ne questo questa nella tutti essere ho
    hanno quando perché cosa molto dal ogni stato loro aveva tu ti fa ed degli sul l' d' dell' all'
    un' nell' c'`,
  },
];
