import type { Entity, Mention } from "../../core/entity.js";
import type { Sentence } from "../../core/sentence.js";
import type { Chain, Reading } from "../../text/chains.js";
import { type Markup, markUp, type Span } from "../../text/nesting.js";
import { type Range, startsParagraph } from "../../text/surface.js";
import type { Errors, Scattered } from "./errors.js";
import { count, escapeHtml } from "./escape.js";
import { HUES } from "./style.js";

/** The browser lays out only the blocks in view, so none may be long. In sentences, and in items of a list. */
const BLOCK = 40;
/** A split or merged entity names so many of its pieces. */
const PIECES = 5;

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
  readonly #listed: Chain[];

  constructor(
    private readonly reading: Reading,
    private readonly singletons: boolean,
    private readonly errors?: Errors,
  ) {
    for (const chains of [reading.chains, errors?.gold.chains ?? []]) {
      for (const [index, { entity }] of chains.entries()) this.#numbers.set(entity, index);
    }
    this.#listed = reading.chains
      .filter(({ mentions }) => singletons || mentions.length > 1)
      .sort((a, b) => b.mentions.length - a.mentions.length);
    for (const [index, { entity }] of this.#listed.entries()) this.#colours.set(entity, index % HUES.length);
  }

  get entityCount(): number {
    return this.#listed.length;
  }

  toHtml(): string {
    const lists = [
      list("Split entities", this.errors?.split.map((split) => this.#scattered(split, "g", "split into")) ?? []),
      list("Merged entities", this.errors?.merged.map((merged) => this.#scattered(merged, "e", "merges")) ?? []),
      list(
        "Entities",
        this.#listed.map((chain) => this.#button(chain, "e")),
      ),
    ];
    return `<div class="columns"><div class="text">${this.#text()}</div><aside>${lists.join("")}</aside></div>`;
  }

  #text(): string {
    const { surface, document } = this.reading;
    const spans: Span<string>[][] = document.sentences.map(() => []);
    const add = (mention: Mention, tag: (isEmpty: boolean, part: number) => string) => {
      for (const [part, range] of surface.partsOf(mention).entries()) {
        spans[mention.sentence.index].push({ range, value: tag(range[0] === range[1], part) });
      }
    };
    for (const [mention, { outcome, wrongHead }] of this.errors?.verdicts ?? []) {
      if (outcome !== "missed") continue;
      const note = `missed${wrongHead ? `: its head is “${mention.head.form}”` : ""}`;
      add(mention, (isEmpty, part) =>
        tag(["missed", isEmpty && "zero", part > 0 && "more"], this.#key("g", mention), note),
      );
    }
    for (const { mentions } of this.reading.chains) {
      for (const mention of mentions) {
        const gold = this.errors?.goldOf.get(mention);
        const outcome = this.errors?.spurious.has(mention)
          ? "spurious"
          : gold && this.errors?.verdicts.get(gold)?.outcome;
        if (!this.singletons && mentions.length === 1 && !outcome) continue;
        const fault = outcome !== "found" && outcome !== "linked" && outcome;
        const sureness = mention.probability === undefined ? "" : `${Math.round(100 * mention.probability)}% sure`;
        const keys = this.#key("e", mention) + (gold ? this.#key("g", gold) : "");
        const note = [fault, sureness].filter(Boolean).join(", ");
        add(mention, (isEmpty, part) =>
          tag([this.#colour(mention.entity), fault, isEmpty && "zero", part > 0 && "more"], keys, note),
        );
      }
    }

    const blocks: string[][] = [];
    let previous: Range = [0, 0];
    for (const sentence of document.sentences) {
      if (sentence.nodes.length === 0) continue;
      const range = surface.ofNodes(sentence.nodes);
      if (opensBlock(sentence, blocks.at(-1))) blocks.push([]);
      else if (surface.slice([previous[1], range[0]])) {
        // A line that ends without punctuation, as in a list or a poem, keeps its break.
        blocks[blocks.length - 1].push(
          /^[\p{L}\p{N}][^\n]*\n/u.test(surface.slice([previous[1] - 1, range[0]])) ? "<br>" : " ",
        );
      }
      blocks[blocks.length - 1].push(markUp(surface.text, range, spans[sentence.index], TAGS));
      previous = range;
    }
    return blocks.map((block) => `<p dir="auto">${block.join("")}</p>\n`).join("");
  }

  /** By this attribute the script finds the mentions of a predicted (`e`) or a gold (`g`) entity. */
  #key(side: "e" | "g", { entity }: { entity: Entity }): string {
    return ` data-${side}="${this.#numbers.get(entity)}"`;
  }

  #colour(entity: Entity): string {
    return this.#colours.has(entity) ? `c${this.#colours.get(entity)}` : "";
  }

  #button(chain: Chain, side: "e" | "g", detail = ""): string {
    const type = chain.entity.type && !detail ? ` <i>${escapeHtml(chain.entity.type)}</i>` : "";
    const text = `<span>${nameOf(chain)}${type}${detail}</span><b>${count(chain.mentions.length)}</b>`;
    return `<li><button class="${this.#colour(chain.entity)}"${this.#key(side, chain)}>${text}</button></li>`;
  }

  #scattered({ chain, pieces }: Scattered, side: "e" | "g", verb: string): string {
    const more = pieces.length > PIECES ? ` and ${count(pieces.length - PIECES)} more` : "";
    return this.#button(
      chain,
      side,
      `<small>${verb} ${pieces.slice(0, PIECES).map(nameOf).join(" · ")}${more}</small>`,
    );
  }
}

function opensBlock(sentence: Sentence, block: string[] | undefined): boolean {
  // A block holds its sentences and the gaps between them.
  return !block || block.length >= 2 * BLOCK || startsParagraph(sentence);
}

function tag(classes: (string | false | undefined)[], keys: string, note: string): string {
  const title = note && ` title="${escapeHtml(note)}"`;
  return `<span class="${["m", ...classes].filter(Boolean).join(" ")}"${keys}${title}>`;
}

function nameOf({ label }: Chain): string {
  return `<bdi>${escapeHtml(label) || "∅"}</bdi>`;
}

function list(title: string, items: string[]): string {
  if (items.length === 0) return "";
  let html = `<h3>${title} <b>${count(items.length)}</b></h3>`;
  for (let at = 0; at < items.length; at += BLOCK) html += `<ul>${items.slice(at, at + BLOCK).join("")}</ul>`;
  return html;
}
