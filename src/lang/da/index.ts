import type { Definition } from "../definition.js";
import { dialogue } from "./dialogue.js";
import { grammar } from "./grammar.js";
import { layout } from "./layout.js";
import { names } from "./names.js";
import { profiles } from "./profile.js";
import { pronouns } from "./pronouns.js";
import { tokens } from "./tokens.js";
import { words } from "./words.js";

/** Danish. */
export const da: Definition = { profiles, tokens, pronouns, words, names, dialogue, grammar, layout };
