import type { Definition } from "../definition.js";
import { names } from "./names.js";
import { words } from "./words.js";

/** Danish. */
export const da: Definition = { words, names };
