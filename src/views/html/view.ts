import type { Document } from "../../core/document.js";
import { escapeHtml } from "../../core/escape-html.js";
import { watchAll } from "../../core/watcher.js";
import { parseConllu } from "../../formats/conllu/parser.js";
import { checkIsText, markupDocument } from "../../text/sources/read.js";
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

/** @param predict Tokenizes the documents and finds their coreference. */
export async function viewOfPasted(
  pasted: Pasted,
  predict: (documents: Document[]) => Promise<Document[]>,
  onProgress: (share: number) => void,
): Promise<View> {
  const documents = await read(pasted);
  const notices = new Set<string>();
  watchAll(documents, { progress: onProgress, notice: (message) => notices.add(message) });
  const report = new Report(false);
  const articles = (await predict(documents)).map((document) => report.add(document));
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
    notices: [...notices],
  };
}

async function read({ text, file = "Your text" }: Pasted): Promise<Document[]> {
  checkIsText(text, { file });
  if (/^1(\t[^\t\n]*){9}$/m.test(text)) return parseConllu(text, { file });
  const format = /\.(md|markdown)$/i.test(file) ? "markdown" : /\.x?html?$/i.test(file) ? "html" : "text";
  return [await markupDocument(text, format, file, { file })];
}
