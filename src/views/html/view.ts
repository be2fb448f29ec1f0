import type { Document } from "../../core/document.js";
import { count, escapeHtml } from "../../core/escape-html.js";
import { charactersOf, namesOf } from "./characters.js";
import { type Download, downloadsOf } from "./downloads.js";
import { FORMAT_NAMES, languageName } from "./format-names.js";
import { Report } from "./report.js";
import { resolvedTextOf, rewritten } from "./resolved.js";
import { formatOf, readPasted, type Source } from "./source.js";

/** What the page shows of a source. Only the three tabs are HTML. */
export interface View {
  chains: string;
  characters: string;
  resolved: string;
  /** How the source was read. */
  summary: string;
  /** Reasons for doubt. */
  notices: string[];
  /** The proper names of each character, for the reader to join and part. */
  names: string[][];
  downloads: Download[];
}

/** What a server tells the page while it works. */
export type News = { progress: number } | { view: View } | { error: string };

/** Finds the entities of what `read` gives, as the library's queue does. */
type Run = (
  read: (warn: (message: string) => void) => Promise<Document[]>,
  settings: Pick<Source, "language" | "cast">,
) => Promise<{ document: Document; warnings: string[] }[]>;

export async function viewOf(source: Source, run: Run): Promise<View> {
  const { language, cast } = source;
  const settings = { ...(language && { language }), ...(cast?.length && { cast }) };
  const findings = await run((warn) => readPasted(source, warn), settings);
  const report = new Report(false);
  const articles = findings.map(({ document }) => report.add(document));
  const texts = rewritten(articles);
  const sections = (contents: string[]) =>
    contents
      .map((content, index) => {
        const title = escapeHtml(articles[index].reading.document.id ?? `Document ${index + 1}`);
        const heading = articles.length > 1 ? `<h2><bdi>${title}</bdi></h2>` : "";
        return `<section data-article="d${index + 1}">${heading}${content}</section>`;
      })
      .join("");
  const languages = new Set(
    articles.flatMap(({ language }) => (/^[a-z]{2,3}$/.test(language) && language !== "und" ? language : [])),
  );
  const facts = [FORMAT_NAMES[formatOf(source)], ...[...languages].map(languageName)];
  if (cast?.length) facts.push(`your cast of ${count(cast.length)}`);
  return {
    chains: [...report.pieces()].join(""),
    characters: sections(articles.map(charactersOf)),
    resolved: sections(articles.map((article, index) => resolvedTextOf(article, texts[index]))),
    summary: `Read as: ${facts.join(" · ")}`,
    notices: [...new Set(findings.flatMap(({ warnings }) => warnings))],
    names: articles.flatMap(namesOf),
    downloads: downloadsOf(articles, texts, source.file),
  };
}
