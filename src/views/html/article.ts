import type { Chain, Reading } from "../../answer/chains.js";
import { type Markup, markUp, type Span } from "../../answer/nesting.js";
import type { Entity, Mention } from "../../core/entity.js";
import { count, escapeHtml } from "../../core/escape-html.js";
import { groupBy } from "../../core/group-by.js";
import { languageOf } from "../../lang/languages.js";
import type { Errors, Scattered } from "../../scoring/metrics/document-errors.js";
import { type Range, startsParagraph } from "../../text/surface.js";
import { directionOf } from "./direction.js";
import type { Mark } from "./marks.js";

/** The browser lays out only the blocks in view, so none may be long. In sentences, and in items of a list. */
const BLOCK = 40;
/** A split or merged entity names so many of its pieces. */
const PIECES = 5;
/** The classes `c0`, `c1`, … of scripts/text.css. */
const COLOURS = 12;

const TAGS: Markup<string> = {
  text: escapeHtml,
  // The rest of a mention that another one crosses looks like the next part of a discontinuous one.
  open: (tag, real) => (real ? tag : tag.replace('class="m', 'class="m more')),
  close: () => "</span>",
};

/** One document of the page: its text, and beside it its entities. */
export class Article {
  /** The place of each entity, predicted or gold, among the chains of its side. */
  readonly #numbers = new Map<Entity, number>();
  readonly #colours = new Map<Entity, number>();
  /** The chains of the side panel, the longest first, which also spreads the colours over them. */
  readonly listed: Chain[];
  /** As HTML's `lang`, by which a browser picks fonts and voices. Empty if it is not known. */
  readonly language: string;

  constructor(
    readonly reading: Reading,
    singletons: boolean,
    private readonly errors?: Errors,
  ) {
    this.language = escapeHtml(languageOf(reading.document) ?? "");
    for (const chains of [reading.chains, errors?.gold.chains ?? []]) {
      for (const [index, { entity }] of chains.entries()) this.#numbers.set(entity, index);
    }
    this.listed = reading.chains
      .filter(({ mentions }) => singletons || mentions.length > 1)
      .sort((a, b) => b.mentions.length - a.mentions.length);
    for (const [index, { entity }] of this.listed.entries()) this.#colours.set(entity, index % COLOURS);
  }

  toHtml(marks: Mark[]): string {
    const lists = [
      typeFilter(this.listed),
      list("Split entities", this.errors?.split.map((split) => this.#scattered(split, "g", "split into")) ?? []),
      list("Merged entities", this.errors?.merged.map((merged) => this.#scattered(merged, "e", "merges")) ?? []),
      list(
        "Entities",
        this.listed.map((chain) => this.#item(chain, "e")),
      ),
    ].join("");
    const summary = `<summary>${this.errors ? "Entities, split and merged" : "Entities"}</summary>`;
    const aside = lists && `<aside><details open>${summary}<div class="lists">${lists}</div></details></aside>`;
    return `<div class="columns">${aside}<div class="text" lang="${this.language}">${this.#text(marks)}</div></div>`;
  }

  /** By these attributes the script finds the mentions of a predicted (`e`) or a gold (`g`) entity. */
  key(side: "e" | "g", { entity }: { entity: Entity }): string {
    return ` data-${side}="${this.#numbers.get(entity)}"`;
  }

  /** A name that neither takes its direction from what stands around it nor changes that. */
  isolate(name: string): string {
    return `<bdi lang="${this.language}"${directionOf(name) === "rtl" ? ' dir="rtl"' : ""}>${escapeHtml(name) || "∅"}</bdi>`;
  }

  colour(entity?: Entity): string {
    return entity && this.#colours.has(entity) ? `c${this.#colours.get(entity)}` : "";
  }

  #text(marks: Mark[]): string {
    const { document, surface } = this.reading;
    const numbers = new Map(this.errors ? marks.map((mark, index) => [mark, index]) : []);
    const spans: Span<string>[][] = document.sentences.map(() => []);
    // Of two marks on the same words, the predicted one is the inner, which the pointer meets.
    for (const mark of marks.toSorted((a, b) => Number(Boolean(a.predicted)) - Number(Boolean(b.predicted)))) {
      for (const [part, range] of surface.partsOf(mark.mention).entries()) {
        const shape = [range[0] === range[1] && "zero", part > 0 && "more"];
        spans[mark.mention.sentence.index].push({ range, value: this.#tag(mark, shape, numbers) });
      }
      spans[mark.mention.sentence.index].push(...this.#edges(mark, numbers));
    }

    const blocks: { start: number; end: number; sentences: number; html: string }[] = [];
    let previous: Range = [0, 0];
    for (const sentence of document.sentences) {
      if (sentence.nodes.length === 0) continue;
      const range = surface.ofNodes(sentence.nodes);
      let block = blocks.at(-1);
      if (!block || block.sentences >= BLOCK || startsParagraph(sentence)) {
        block = { start: range[0], end: range[1], sentences: 0, html: "" };
        blocks.push(block);
      } else if (previous[1] < range[0]) {
        // A line that ends without punctuation, as in a list or a poem, keeps its break.
        block.html += /^[\p{L}\p{N}][^\n]*\n/u.test(surface.slice([previous[1] - 1, range[0]])) ? "<br>" : " ";
      }
      block.html += markUp(surface.text, range, spans[sentence.index], TAGS);
      block.sentences++;
      block.end = range[1];
      previous = range;
    }
    const around = directionOf(surface.text);
    return blocks
      .map(({ start, end, html }) => `<p dir="${directionOf(surface.slice([start, end]), around)}">${html}</p>\n`)
      .join("");
  }

  /** Empty elements at the ends of a gold or a baseline's mention, where it has other words than the mark shows. */
  #edges(mark: Mark, numbers: Map<Mark, number>): Span<string>[] {
    const endsOf = (mention: Mention) => this.reading.surface.partsOf(mention).flat();
    return (["gold", "baseline"] as const).flatMap((side) => {
      const ends = mark[side] ? endsOf(mark[side]) : [];
      if (ends.length === 0 || ends.join() === endsOf(mark.mention).join()) return [];
      return ends.map((at) => ({ range: [at, at] as const, value: `<span data-edge="${side}:${numbers.get(mark)}">` }));
    });
  }

  #tag(mark: Mark, shape: (string | false)[], numbers: Map<Mark, number>): string {
    const { mention, predicted, gold, fault, tags, antecedents, otherHead } = mark;
    const change = tags.find((tag) => tag === "fixed" || tag === "new");
    const classes = ["m", this.colour(predicted?.entity), !predicted && !gold && "ghost", change, fault, ...shape];
    const probability = predicted?.probability;
    const notes = [
      fault,
      otherHead === undefined
        ? tags.includes("head") && `its head is “${mention.head.form}”`
        : `its head is “${mention.head.form}” where the ${gold ? "prediction" : "gold"} has “${otherHead}”`,
      probability !== undefined && `${Math.round(100 * probability)}% sure`,
    ];
    const links = Object.entries(antecedents).map(([side, other]) => `${side}:${other ? numbers.get(other) : ""}`);
    return `<span class="${classes.filter(Boolean).join(" ")}"${[
      predicted && this.key("e", predicted),
      gold && this.key("g", gold),
      attribute("data-type", mention.entity.type),
      attribute("data-n", numbers.get(mark)?.toString()),
      this.errors && attribute("data-s", mention.sentence.index.toString()),
      attribute("data-tags", tags.join(" ")),
      attribute("data-links", links.join(" ")),
      attribute("title", notes.filter(Boolean).join(", ")),
    ].join("")}>`;
  }

  #item(chain: Chain, side: "e" | "g", detail = ""): string {
    const { entity, mentions } = chain;
    const type = entity.type && !detail ? ` <i>${escapeHtml(entity.type)}</i>` : "";
    const text = `<span>${this.isolate(chain.label)}${type}${detail}</span><b>${count(mentions.length)}</b>`;
    const button = `<button class="entity ${this.colour(entity)}"${this.key(side, chain)}>${text}</button>`;
    return `<li data-type="${escapeHtml(entity.type ?? "")}">${button}</li>`;
  }

  #scattered({ chain, pieces }: Scattered, side: "e" | "g", verb: string): string {
    const names = pieces.slice(0, PIECES).map(({ label }) => this.isolate(label));
    const more = pieces.length > PIECES ? ` and ${count(pieces.length - PIECES)} more` : "";
    return this.#item(chain, side, `<small>${verb} ${names.join(" · ")}${more}</small>`);
  }
}

function attribute(name: string, value?: string): string {
  return value ? ` ${name}="${escapeHtml(value)}"` : "";
}

function typeFilter(chains: Chain[]): string {
  const types = [...groupBy(chains, ({ entity }) => entity.type ?? "")].filter(([type]) => type);
  if (types.length === 0) return "";
  const chip = (type: string, entities: number) =>
    `<button data-filter="${escapeHtml(type)}" aria-pressed="${!type}">${escapeHtml(type || "all")} <b>${count(entities)}</b></button>`;
  const chips = types.sort(([, a], [, b]) => b.length - a.length).map(([type, { length }]) => chip(type, length));
  return `<div class="types" role="group" aria-label="Show one type">${chip("", chains.length)}${chips.join("")}</div>`;
}

function list(title: string, items: string[]): string {
  if (items.length === 0) return "";
  let html = `<h3>${title} <b>${count(items.length)}</b></h3>`;
  for (let at = 0; at < items.length; at += BLOCK) html += `<ul>${items.slice(at, at + BLOCK).join("")}</ul>`;
  return html;
}
