import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "cs",
    script: "Latn",
    letters: "áčďéěíňóřšťúůýž",
    words: `a se v na je že s z o do to i ve k za by ale si pro jsem jako po tak byl byla bylo od jsou jeho
    který která které nebo jak už co jen když ze má před ho mu já on ten u aby také podle není však
    jí ji její jejich řekl při tím této bude ještě kde mezi protože velmi`,
  },
];
