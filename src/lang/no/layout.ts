import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "kapittel #, #\\.? kapittel, @e kapittel",
  parts: "(?:del|bok) #",
  wrote: wordSet("skrev"),
  posted: wordSet("kommenterte svarte"),
  posts: wordSet("skrevet"),
  postedBy: wordSet("av"),
  from: wordSet("fra"),
  to: wordSet("til"),
};
