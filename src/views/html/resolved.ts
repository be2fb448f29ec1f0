import { markUp } from "../../answer/nesting.js";
import { rewriteDocument } from "../../answer/rewriting/rewrite.js";
import { escapeHtml } from "../../core/escape-html.js";
import { Surface } from "../../text/surface.js";
import type { Article } from "./article.js";
import { directionOf } from "./direction.js";

/** The text with names in place of its pronouns. Markdown and HTML stay in their source, ready to be copied. */
export function resolvedTextOf({ reading: { document } }: Article): string {
  const { text, edits, warning } = rewriteDocument(document);
  const source = new Surface(document).text;
  const spans = edits.map(({ from, to }) => ({
    range: [to.start, to.end] as const,
    value: `<ins title="${escapeHtml(source.slice(from.start, from.end).replace(/\s+/g, " "))}">`,
  }));
  const html = markUp(text, [0, text.length], spans, { text: escapeHtml, open: (tag) => tag, close: () => "</ins>" });
  const around = directionOf(text);
  const paragraphs = html
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => {
      const direction = directionOf(paragraph.replace(/<[^>]*>|&\w+;/g, ""), around);
      return `<p dir="${direction}">${paragraph}</p>`;
    });
  return `${warning ? `<p class="notice">${escapeHtml(warning)}</p>` : ""}<div class="prose">${paragraphs.join("")}</div>`;
}
