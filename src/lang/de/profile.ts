import type { Profile } from "../definition.js";

export const profiles: Profile[] = [
  {
    code: "de",
    script: "Latn",
    letters: "äöüß",
    words: `der die das und in den von zu mit sich des auf für ist im dem nicht ein eine als auch es an
    werden aus er hat dass daß sie nach wird bei einer um am sind noch wie einem über einen so zum
    war haben nur oder aber vor zur bis mehr durch man sein seine seinen seiner wurde sei ich du wir
    ihr ihre ihren ihn ihm ihnen mir mich dir dich uns mein meine was wenn kann doch da schon ja
    hatte habe bin will denn dann hier kein keine sehr immer sagte ging weil diese dieser vom wo wer
    nein also sowie gemäß gem bzw ggf usw`,
    isExpected: true,
  },
];
