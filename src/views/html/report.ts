import { Reading } from "../../answer/chains.js";
import type { Document } from "../../core/document.js";
import { count, escapeHtml } from "../../core/escape-html.js";
import { type Comparison, Errors } from "../../scoring/metrics/document-errors.js";
import { Article } from "./article.js";
import { legend } from "./legend.js";
import { Marks } from "./marks.js";
import { finder, type Row, Tally, table } from "./tally.js";

/** A system's answer for a document, set against the gold. */
export interface Judged {
  document: Document;
  comparison: Comparison;
}

/** CoNLL scores, in per cent. */
export interface Scores {
  system?: number;
  baseline?: number;
  /** Whether mentions were matched exactly, because the files mark no heads. */
  lacksHeads?: boolean;
}

interface Entry {
  /** From its place in the input. */
  anchor: string;
  title: string;
  language: string;
  words: number;
  entities: number;
  scores: Scores;
  tally: Tally;
  html: string;
}

const HEADLINES = {
  missed: "missed mentions",
  spurious: "spurious mentions",
  unlinked: "unlinked mentions",
  mislinked: "mislinked mentions",
  split: "split entities",
  merged: "merged entities",
};
const KEYS = Object.keys(HEADLINES) as (keyof typeof HEADLINES)[];

/** The chains or the errors of documents. It keeps only the HTML of each, since the worst must come first. */
export class Report {
  readonly #entries: Entry[] = [];
  readonly #tally = new Tally();
  readonly #baseline = { split: 0, merged: 0 };

  constructor(private readonly singletons: boolean) {}

  add(document: Document, comparison?: Comparison, other?: Judged): Article {
    const reading = new Reading(document, "plain");
    const errors = comparison && new Errors(reading, comparison, this.singletons);
    const marks = new Marks(reading, this.singletons, errors, other && this.#judgeBaseline(other)).all;
    const article = new Article(reading, this.singletons, errors);
    const number = this.#entries.length + 1;
    const judged = errors ? marks : [];
    this.#tally.add(judged);
    this.#entries.push({
      anchor: `d${number}`,
      title: document.id ?? `Document ${number}`,
      language: article.language,
      words: document.wordCount,
      entities: article.listed.length,
      scores: { system: comparison?.conll, baseline: other?.comparison.conll },
      tally: new Tally().add(judged),
      html: article.toHtml(marks),
    });
    return article;
  }

  /** As HTML. */
  get title(): string {
    const entries = this.#entries;
    return entries.length === 1 ? escapeHtml(entries[0].title) : count(entries.length, "document");
  }

  /** That of the documents, if they have one in common, and else that of the page's own words. */
  get language(): string {
    const languages = new Set(this.#entries.map(({ language }) => language));
    return (languages.size === 1 && [...languages][0]) || "en";
  }

  /** @param total Over all the documents that had gold. */
  *pieces(total: Scores = {}): Iterable<string> {
    // A document without an error comes last even if it has no chain to score.
    const rank = ({ scores, tally }: Entry) => (KEYS.some((key) => tally.count(key) > 0) ? (scores.system ?? 0) : 100);
    const ranked = this.#entries.map((entry) => ({ entry, rank: rank(entry) })).sort((a, b) => a.rank - b.rank);
    const entries = ranked.map(({ entry }) => entry);
    const [judged, compared] = (["system", "baseline"] as const).map((side) =>
      entries.some(({ scores }) => scores[side] !== undefined),
    );
    if (judged || entries.length !== 1) {
      yield `<header><h1>${judged ? "Errors" : "Coreference"} in <bdi>${this.title}</bdi></h1>`;
      if (judged) {
        const tables = (compared ? this.#tally.baselineTables() : "") + this.#tally.errorTables();
        if (total.lacksHeads) yield "<p>The files mark no heads, so this is exact match.</p>";
        yield `${this.#cards(total, compared)}${legend(compared)}<div class="tables">${tables}</div>`;
      }
      yield `${entries.length > 1 ? contents(entries, judged, compared) : ""}</header>\n`;
    }
    for (const { anchor, title, words, entities, scores, html } of entries) {
      const facts = [count(words, "word"), count(entities, "entity", "entities")];
      if (scores.system !== undefined) facts.push(`CoNLL ${scores.system.toFixed(1)}`);
      if (scores.baseline !== undefined) facts.push(`baseline ${scores.baseline.toFixed(1)}`);
      if (judged) facts.push('<a href="#legend">legend</a>');
      const head = `<h2><bdi>${escapeHtml(title)}</bdi> <small>${facts.join(" · ")}</small></h2>`;
      yield `<article id="${anchor}">${head}${html}</article>\n`;
    }
  }

  #judgeBaseline({ document, comparison }: Judged) {
    const reading = new Reading(document, "plain");
    const errors = new Errors(reading, comparison, this.singletons);
    this.#baseline.split += errors.split.length;
    this.#baseline.merged += errors.merged.length;
    return { reading, errors };
  }

  #cards({ system = 0, baseline = 0 }: Scores, compared: boolean): string {
    const card = (id: string, label: string, figure: string, before: string) =>
      `<div><dt>${label}</dt><dd id="${id}">${figure}</dd>${compared ? `<dd class="before">baseline ${before}</dd>` : ""}</div>`;
    const totals = KEYS.map((key) => {
      const total = this.#tally.count(key);
      const figure = count(total) + (total ? finder("", HEADLINES[key], [key]) : "");
      const before = key === "split" || key === "merged" ? this.#baseline[key] : this.#tally.count(`was:${key}`);
      return card(key, HEADLINES[key], figure, count(before));
    });
    return `<dl class="cards">${card("conll", "CoNLL score", system.toFixed(2), baseline.toFixed(2))}${totals.join("")}</dl>`;
  }
}

function contents(entries: Entry[], judged: boolean, compared: boolean): string {
  const counted = judged ? [...KEYS, ...(compared ? ["fixed", "new"] : [])] : [];
  const scored = [...(compared ? ["baseline"] : []), ...(judged ? ["CoNLL"] : [])];
  const heads = [judged ? "Document, worst first" : "Document", "words", "entities", ...counted, ...scored];
  const rows = entries.map(({ anchor, title, words, entities, scores, tally }): Row => {
    const start: Row = [`<a href="#${anchor}">${escapeHtml(title)}</a>`, { html: count(words) }];
    if (scores.system === undefined) return [...start, { html: count(entities) }];
    return [
      ...start,
      tally.cell(`${title}: entities`, ["entity"], anchor),
      ...counted.map((tag) => tally.cell(`${title}: ${tag}`, [tag], anchor)),
      ...(compared ? [{ html: scores.baseline?.toFixed(1) ?? "" }] : []),
      { html: scores.system.toFixed(1), bar: scores.system },
    ];
  });
  return `<nav>${table("documents", heads, rows)}</nav>`;
}
