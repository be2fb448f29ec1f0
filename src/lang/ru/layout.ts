import type { LayoutRules } from "../definition.js";
import { wordSet } from "../words.js";

export const layout: LayoutRules = {
  chapters: "глава #, глава @[ая]я, глава третья",
  parts: "(?:часть|книга|том) (?:#|@[аяь]я)",
  unnumbered: wordSet("пролог эпилог"),
  wrote: wordSet("пишет писал написал"),
  posted: wordSet("написала ответил ответила"),
  posts: wordSet("сообщение отзыв"),
  postedBy: wordSet("от"),
  days: wordSet("сегодня вчера назад"),
  from: wordSet("от"),
  to: wordSet("кому"),
};
