import { uninflected } from "../uninflected.js";

export const grammar = uninflected(/^(?:等|们|們|自身|自己)$/, /^[同这该]/);
