import type { Definition } from "../definition.js";
import { dialogue } from "./dialogue.js";
import { grammar } from "./grammar.js";
import { pronouns } from "./pronouns.js";
import { tokens } from "./tokens.js";
import { words } from "./words.js";

/** Russian. */
export const ru: Definition = { tokens, pronouns, words, dialogue, grammar };
