import { markUp } from "../../answer/nesting.js";
import { type Rewritten, rewriteDocument } from "../../answer/rewriting/rewrite.js";
import { escapeHtml } from "../../core/escape-html.js";
import { EntityNumbering } from "../../core/numbering.js";
import { Surface } from "../../text/surface.js";
import type { Article } from "./article.js";
import { directionOf } from "./direction.js";
import { inPlainWords } from "./plain-words.js";

export function rewritten(articles: Article[]): Rewritten[] {
  const numbering = new EntityNumbering();
  return articles.map(({ reading }) => rewriteDocument(reading.document, {}, numbering));
}

/** The text with names in place of its pronouns. Markdown and HTML stay in their source, with all their white space. */
export function resolvedTextOf({ reading, language }: Article, { text, edits, warning }: Rewritten): string {
  const source = new Surface(reading.document).text;
  const spans = edits.map(({ from, to }) => ({
    range: [to.start, to.end] as const,
    value: `<ins title="${escapeHtml(source.slice(from.start, from.end).replace(/\s+/g, " "))}">`,
  }));
  const html = markUp(text, [0, text.length], spans, { text: escapeHtml, open: (tag) => tag, close: () => "</ins>" });
  const around = directionOf(text);
  // Each block keeps its blank lines. Between two `p` elements, a browser would copy one more.
  const blocks = html.split(/(?<=\n[ \t\r]*\n)(?=[ \t]*\S)/).map((block) => {
    const direction = directionOf(block.replace(/<[^>]*>|&\w+;/g, ""), around);
    return `<div dir="${direction}">${block}</div>`;
  });
  const notice = warning ? `<p class="notice">${escapeHtml(inPlainWords(warning))}</p>` : "";
  return `${notice}<div class="prose" lang="${language}">${blocks.join("")}</div>`;
}
