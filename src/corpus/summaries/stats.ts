import { fixed } from "../../core/decimal.js";
import type { Document } from "../../core/document.js";
import { compareAsListed, type Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { isTreelet } from "./shapes.js";
import { CorpusSize } from "./size.js";

export interface StatsOptions {
  m_len_max: number;
  e_len_max: number;
  report_basics: boolean;
  report_docs: boolean;
  report_empty_nodes: boolean;
  report_words_per_doc: boolean;
  report_entities: boolean;
  report_entity_range: boolean;
  report_mentions: boolean;
  report_details: boolean;
  selected_upos: string;
  exclude_singletons: boolean;
  exclude_nonsingletons: boolean;
}

/** A figure: its name, its value as padded for a row of LaTeX, and the heading above it. */
export interface Figure {
  name: string;
  value: string;
  group: string;
}

/** How often each value occurred. */
class Tally<Value> extends Map<Value, number> {
  total = 0;

  add(value: Value): void {
    this.set(value, (this.get(value) ?? 0) + 1);
    this.total++;
  }

  percent(test: (value: Value) => boolean): string {
    const hits = [...this].reduce((sum, [value, count]) => sum + (test(value) ? count : 0), 0);
    return fixed((100 * hits) / (this.total || 1), 1).padStart(5);
  }
}

/** The statistics of some documents, with Udapi's names and rounding. */
export class Stats {
  readonly size = new CorpusSize();
  #longestDocument = 0;
  readonly #entitySizes = new Tally<number>();
  readonly #ranges = new Tally<number>();
  readonly #mentionLengths = new Tally<number>();
  readonly #tags = new Tally<string>();
  readonly #shapes = {
    with_empty: new Tally<boolean>(),
    with_gaps: new Tally<boolean>(),
    nontreelet: new Tally<boolean>(),
  };

  constructor(private readonly options: StatsOptions) {}

  add(document: Document): void {
    this.size.add(document);
    this.#longestDocument = Math.max(this.#longestDocument, document.wordCount);
    const starts = [0];
    for (const { nodes, index } of document.sentences) starts.push(starts[index] + nodes.length);
    const position = (node: Node) => starts[node.sentence.index] + node.index;
    for (const entity of document.entities) {
      const mentions = entity.mentions.toSorted(compareAsListed);
      if (mentions.length === 0) continue;
      if (mentions.length === 1 ? this.options.exclude_singletons : this.options.exclude_nonsingletons) continue;
      this.#entitySizes.add(mentions.length);
      this.#ranges.add(position(mentions[mentions.length - 1].head) - position(mentions[0].head));
      for (const mention of mentions) this.#addMention(mention);
    }
  }

  #addMention(mention: Mention): void {
    const words = mention.nodes.filter((node) => !node.isEmpty).length;
    this.#mentionLengths.add(words);
    // As in Udapi, only an empty node can have the tag "_".
    this.#tags.add(mention.head.upos === "_" && !mention.isZero ? "other" : mention.head.upos);
    this.#shapes.with_empty.add(words < mention.nodes.length);
    this.#shapes.with_gaps.add(!mention.isContinuous);
    this.#shapes.nontreelet.add(!isTreelet(mention));
  }

  figures(): Figure[] {
    const { options, size } = this;
    const figures: Figure[] = [];
    const add = (group: string, values: Record<string, string | false>) => {
      for (const [name, value] of Object.entries(values)) if (value) figures.push({ name, value, group });
    };
    if (options.report_basics) {
      add("text size", {
        docs: options.report_docs && grouped(size.documents, 6),
        sents: grouped(size.sentences, 7),
        words: grouped(size.words, 9),
        empty: options.report_empty_nodes && grouped(size.emptyNodes, 7),
        "max_words/doc": options.report_words_per_doc && grouped(this.#longestDocument, 7),
        "words/doc": options.report_words_per_doc && grouped(Number(fixed(size.words / (size.documents || 1), 0)), 7),
      });
    }
    if (options.report_entities) {
      add("entities", this.#summary(this.#entitySizes, "entities", "entity"));
      add("entities", { entity_range_95percentile: options.report_entity_range && grouped(this.#range(), 6) });
      add("entity sizes (%)", distribution(this.#entitySizes, "c_len", 1, options.e_len_max));
    }
    if (options.report_mentions) {
      add("mentions", this.#summary(this.#mentionLengths, "mentions", "mention"));
      add("mention lengths (%)", distribution(this.#mentionLengths, "m_len", 0, options.m_len_max || -1));
    }
    if (options.report_details) {
      for (const [name, tally] of Object.entries(this.#shapes)) add("shapes (%)", { [name]: tally.percent(Boolean) });
      const all = options.selected_upos === "all";
      const tags = all ? [...this.#tags.keys()] : options.selected_upos.split(/[\s,]+/).filter(Boolean);
      for (const tag of tags) add("heads (%)", { [`head_upos=${tag}`]: this.#tags.percent((seen) => seen === tag) });
      add("heads (%)", { "head_upos=other": !all && this.#tags.percent((seen) => !tags.includes(seen)) });
    }
    return figures;
  }

  #summary(sizes: Tally<number>, plural: string, singular: string): Record<string, string> {
    const sum = [...sizes].reduce((total, [size, count]) => total + size * count, 0);
    return {
      [plural]: grouped(sizes.total, 7),
      [`${plural}_per1k`]: fixed((1000 * sizes.total) / (this.size.words || 1), 0).padStart(6),
      [`longest_${singular}`]: String([...sizes.keys()].reduce((a, b) => Math.max(a, b), 0)).padStart(6),
      [`avg_${singular}`]: fixed(sum / (sizes.total || 1), 1).padStart(5),
    };
  }

  #range(): number {
    let below = Math.floor(0.95 * (this.#ranges.total - 1));
    for (const [range, count] of [...this.#ranges].sort(([a], [b]) => a - b)) {
      below -= count;
      if (below < 0) return range;
    }
    return 0;
  }
}

function distribution(sizes: Tally<number>, name: string, from: number, to: number): Record<string, string> {
  const shares: Record<string, string> = {};
  for (let size = from; size <= to; size++) {
    shares[`${name}_${size}${size === to ? "+" : ""}`] = sizes.percent((seen) => Math.min(seen, to) === size);
  }
  return shares;
}

function grouped(value: number, width: number): string {
  return value.toLocaleString("en").padStart(width);
}
