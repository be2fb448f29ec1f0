import type { Definition } from "../definition.js";
import { grammar } from "./grammar.js";
import { layout } from "./layout.js";
import { pronouns } from "./pronouns.js";
import { tokens } from "./tokens.js";
import { words } from "./words.js";

/** Korean. */
export const ko: Definition = { tokens, pronouns, words, grammar, layout };
