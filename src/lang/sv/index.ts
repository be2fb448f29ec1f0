import type { Definition } from "../definition.js";
import { layout } from "./layout.js";
import { names } from "./names.js";
import { profiles } from "./profile.js";
import { words } from "./words.js";

/** Swedish. */
export const sv: Definition = { profiles, words, names, layout };
