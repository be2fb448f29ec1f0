import type { Document } from "../../core/document.js";
import { escapeHtml } from "../../core/escape-html.js";
import { parseConllu } from "../../formats/conllu/parser.js";
import { checkIsText, markupDocument } from "../../text/sources/read.js";
import { looksLikeConllu } from "../../text/sources/sniffing.js";
import { charactersOf } from "./characters.js";
import { Report } from "./report.js";
import { resolvedTextOf } from "./resolved.js";

/** What a reader has put into the page, and the name of its file if it came from one. */
export interface Pasted {
  text: string;
  file?: string;
}

/** What the page shows of it: the HTML of each tab, and any reasons for doubt, as text. */
export interface View {
  chains: string;
  characters: string;
  resolved: string;
  notices: string[];
}

/** What a server tells the page while it works. */
export type News = { progress: number } | { view: View } | { error: string };

export function viewOf(findings: { document: Document; warnings: string[] }[]): View {
  const report = new Report(false);
  const articles = findings.map(({ document }) => report.add(document));
  const sections = (draw: typeof charactersOf) =>
    articles
      .map((article, index) => {
        const title = escapeHtml(article.reading.document.id ?? `Document ${index + 1}`);
        const heading = articles.length > 1 ? `<h2><bdi>${title}</bdi></h2>` : "";
        return `<section data-article="d${index + 1}">${heading}${draw(article)}</section>`;
      })
      .join("");
  return {
    chains: [...report.pieces()].join(""),
    characters: sections(charactersOf),
    resolved: sections(resolvedTextOf),
    notices: [...new Set(findings.flatMap(({ warnings }) => warnings))],
  };
}

export async function readPasted({ text, file = "Your text" }: Pasted): Promise<Document[]> {
  checkIsText(text, { file });
  if (looksLikeConllu(text)) return parseConllu(text, { file });
  const format = /\.(md|markdown)$/i.test(file) ? "markdown" : /\.x?html?$/i.test(file) ? "html" : "text";
  return [await markupDocument(text, format, file, { file })];
}
