import type { Definition } from "../definition.js";
import { names } from "./names.js";
import { words } from "./words.js";

/** Swedish. */
export const sv: Definition = { words, names };
