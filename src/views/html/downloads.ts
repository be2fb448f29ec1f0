/** What a reader can copy or save: the same as the command line writes. */
import { toAnswer } from "../../answer/answer.js";
import { formatAnswer } from "../../answer/lines.js";
import type { Rewritten } from "../../answer/rewriting/rewrite.js";
import { formatRows } from "../../answer/tables/rows.js";
import { Table } from "../../answer/tables/table.js";
import { formatConllu } from "../../formats/conllu/writer.js";
import { splitName } from "../../text/sources/formats.js";
import type { Article } from "./article.js";
import { castOf } from "./characters.js";

export interface Download {
  /** The tab that offers it. */
  tab: "chains" | "characters" | "resolved";
  label: string;
  file: string;
  text: string;
}

const EXTENSIONS: Record<string, string | undefined> = { markdown: "md", html: "html", srt: "srt", vtt: "vtt" };

/** @param texts Those of the articles, whose entities have got their ids by being rewritten. */
export function downloadsOf(articles: Article[], texts: Rewritten[], file = "text"): Download[] {
  const { stem } = splitName(file);
  const documents = articles.map(({ reading }) => reading.document);
  const answers = documents.map((document) => toAnswer(document));
  const table = new Table({ rows: "entities", min_mentions: 2, sort: "mentions" });
  const characters = articles.flatMap((article) => {
    const shown = new Set(castOf(article).map(({ entity }) => entity.answerId));
    return table.add(article.reading.document).filter(({ entity }) => shown.has(entity as string));
  });
  return [
    {
      tab: "chains",
      label: "JSON",
      file: `${stem}.entities.${answers.length === 1 ? "json" : "jsonl"}`,
      text: answers.map((answer, index) => formatAnswer(answer, documents[index])).join(""),
    },
    { tab: "chains", label: "CoNLL-U", file: `${stem}.entities.conllu`, text: formatConllu(documents) },
    {
      tab: "characters",
      label: "Characters as CSV",
      file: `${stem}.characters.csv`,
      text: formatRows([table.columns, ...table.cells(characters)], ","),
    },
    {
      tab: "resolved",
      label: "Resolved text",
      file: `${stem}.resolved.${EXTENSIONS[documents[0]?.markup?.format ?? ""] ?? "txt"}`,
      text: texts.map(({ text }) => text).join("\n"),
    },
  ];
}
