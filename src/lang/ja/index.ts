import type { Definition } from "../definition.js";
import { dialogue } from "./dialogue.js";
import { grammar } from "./grammar.js";
import { layout } from "./layout.js";
import { names } from "./names.js";
import { pronouns } from "./pronouns.js";
import { tokens } from "./tokens.js";
import { words } from "./words.js";

/** Japanese. */
export const ja: Definition = { tokens, pronouns, words, names, grammar, dialogue, layout };
