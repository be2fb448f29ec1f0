import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `sagde siger spurgte spørger svarede svarer råbte råber hvisk* muml* fortsatte fortsætter
    fortalte fortæller mente mener tænkte forklar* gentog udbrød skreg tilføj* påpeg* understreg*
    oplys* udtal*`,
  introductions: "jeg (?:er|hedder), mit navn er",
  towards: wordSet("til"),
  hasReversedMarks: true,
};
