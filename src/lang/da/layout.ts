import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "kapitel #, #\\.? kapitel",
  parts: "(?:bog|bind) #",
  unnumbered: wordSet("prolog epilog"),
  wrote: wordSet("skrev"),
  posted: wordSet("kommenterede svarede"),
  posts: wordSet("skrevet"),
  postedBy: wordSet("af"),
  from: wordSet("fra"),
  to: wordSet("til"),
};
