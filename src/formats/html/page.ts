import type { Document } from "../../core/document.js";
import { Reading } from "../../text/chains.js";
import { Article } from "./article.js";
import { type Comparison, Errors } from "./errors.js";
import { count, escapeHtml } from "./escape.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";
import { bar, HEADLINES, type Headlines, headlinesOf, Tally } from "./tally.js";

interface Entry {
  /** Its place in the input, which is also its anchor. */
  number: number;
  title: string;
  words: number;
  entities: number;
  errors?: Headlines & { conll: number };
  html: string;
}

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const KEYS = Object.keys(HEADLINES) as (keyof Headlines)[];
const HELP = `<p class="help">Point at a mention to light its chain, and click to hold it. <kbd>Tab</kbd> walks the entities,
<kbd>n</kbd> and <kbd>p</kbd> the mentions of one, and <kbd>Esc</kbd> lets go.</p>`;
const LEGEND = `<p class="legend">${["missed", "spurious", "unlinked", "mislinked"]
  .map((fault) => `<span class="m ${fault}">${fault}</span>`)
  .join(" ")}</p>`;

/** A self-contained page. It keeps only the HTML of each document, since the worst must come first. */
export class Page {
  readonly #entries: Entry[] = [];
  readonly #tally = new Tally();

  constructor(private readonly singletons: boolean) {}

  add(document: Document, comparison?: Comparison): void {
    const reading = new Reading(document);
    const errors = comparison && new Errors(reading, comparison, this.singletons);
    if (errors) this.#tally.add(errors);
    const article = new Article(reading, this.singletons, errors);
    const number = this.#entries.length + 1;
    this.#entries.push({
      number,
      title: escapeHtml(document.id ?? `Document ${number}`),
      words: document.wordCount,
      entities: article.entityCount,
      errors: errors && { ...headlinesOf(errors), conll: errors.comparison.conll },
      html: article.toHtml(),
    });
  }

  /** @param conll The score of all the documents that had gold. */
  *pieces(conll?: number): Iterable<string> {
    // A document without an error comes last even if it has no chain to score.
    const rank = ({ errors }: Entry) => (errors && KEYS.some((key) => errors[key] > 0) ? errors.conll : 100);
    const entries = this.#entries.toSorted((a, b) => rank(a) - rank(b));
    const judged = entries.some(({ errors }) => errors);
    const title = entries.length === 1 ? entries[0].title : count(entries.length, "document");
    yield `<!doctype html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}"><link rel="icon" href="data:,">
<title>${title} · udcoref</title><style>${STYLE}</style></head><body>\n`;
    if (judged || entries.length !== 1) {
      yield `<header><h1>${judged ? "Errors" : "Coreference"} in <bdi>${title}</bdi></h1>`;
      if (judged) yield cards(entries, conll) + this.#tally.toHtml();
      yield `${entries.length > 1 ? contents(entries, judged) : ""}</header>\n`;
    }
    for (const { number, title, words, entities, errors, html } of entries) {
      const facts = [count(words, "word"), count(entities, "entity", "entities")];
      if (errors) facts.push(`CoNLL ${errors.conll.toFixed(1)}`);
      const heading = `<h2><bdi>${title}</bdi> <small>${facts.join(" · ")}</small></h2>`;
      yield `<article id="d${number}">${heading}${errors ? LEGEND : ""}${html}</article>\n`;
    }
    yield `<footer>${HELP}</footer><script>${SCRIPT}</script></body></html>\n`;
  }
}

function cards(entries: Entry[], conll = 0): string {
  const card = (id: string, figure: string, label: string) =>
    `<div><dt>${label}</dt><dd id="${id}">${figure}</dd></div>`;
  const total = (key: keyof Headlines) => entries.reduce((sum, { errors }) => sum + (errors?.[key] ?? 0), 0);
  const totals = KEYS.map((key) => card(key, count(total(key)), HEADLINES[key]));
  return `<dl class="cards">${card("conll", conll.toFixed(2), "CoNLL score")}${totals.join("")}</dl>`;
}

function contents(entries: Entry[], judged: boolean): string {
  const heads = [
    judged ? "Document, worst first" : "Document",
    "words",
    "entities",
    ...(judged ? [...KEYS, "CoNLL"] : []),
  ];
  const rows = entries.map(({ number, title, words, entities, errors }) => {
    const cells = [words, entities, ...(errors ? KEYS.map((key) => errors[key]) : [])].map(
      (n) => `<td>${count(n)}</td>`,
    );
    return `<tr><th><a href="#d${number}">${title}</a></th>${cells.join("")}${errors ? bar(errors.conll) : ""}</tr>\n`;
  });
  const head = heads.map((label) => `<th>${label}</th>`).join("");
  return `<nav><table id="documents"><thead><tr>${head}</tr></thead><tbody>${rows.join("")}</tbody></table></nav>`;
}
