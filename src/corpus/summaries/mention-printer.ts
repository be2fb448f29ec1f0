import { withAttribute } from "../../core/attributes.js";
import type { Document } from "../../core/document.js";
import { compareAsListed, type Entity, type Mention } from "../../core/entity.js";
import { escapeHtml } from "../../core/escape-html.js";
import type { Node } from "../../core/node.js";
import { printable } from "../../core/printable.js";
import { Random } from "../../core/random.js";
import type { Sentence } from "../../core/sentence.js";
import { type LabelOptions, labeller, shortened } from "./labels.js";
import { childrenOf, isAlmostContinuous, isTreelet, missingChild } from "./shapes.js";
import { drawExcerpt, drawTree, type TreeStyle } from "./tree.js";

const PROPERTIES = {
  singleton: ({ entity }) => entity.mentions.length === 1,
  oneword: ({ nodes }) => nodes.length === 1,
  continuous: ({ isContinuous }) => isContinuous,
  almost_continuous: isAlmostContinuous,
  empty: ({ nodes }) => nodes.some((node) => node.isEmpty),
  treelet: isTreelet,
  forest: (mention, children) => !missingChild(mention, children(), false),
  almost_forest: (mention, children) => !missingChild(mention, children(), true),
} satisfies Record<string, (mention: Mention, children: () => Node[][]) => boolean>;

type Property = keyof typeof PROPERTIES;
type Switch =
  `print_${"total" | "should" | "sent_id" | "text" | "comments" | "doc_meta"}` | "shuffle" | "add_empty_line";
type Options = TreeStyle &
  LabelOptions &
  Record<Property, string> &
  Record<Switch, boolean> &
  Record<"max_trees" | "max_nodes" | "print_other_forms", number>;

/** Picks mentions by their properties and prints the tree of each. */
export class MentionPrinter {
  #seen = 0;
  #matching = 0;
  #file: string | undefined;
  /** Under `shuffle` and `max_trees`, a uniform sample of the matches so far (reservoir sampling). */
  readonly #sample: string[] = [];
  readonly #random = new Random(42);
  readonly #wordings = new WeakMap<Entity, [string, number][]>();
  readonly #children = new WeakMap<Sentence, Node[][]>();
  readonly #label: ReturnType<typeof labeller>;

  constructor(
    private readonly options: Options,
    private readonly print: (text: string) => void,
  ) {
    this.#label = labeller(options);
    if (options.html) print('<!DOCTYPE html>\n<meta charset="utf-8">\n<title>Mentions</title>\n<pre>\n');
  }

  add(document: Document): void {
    const { shuffle, max_trees, print_doc_meta } = this.options;
    if (print_doc_meta && document.source && document.source.file !== this.#file) {
      this.#file = document.source.file;
      const meta = { docname: document.id, "global.Entity": document.header, loaded_from: this.#file };
      for (const [name, value] of Object.entries(meta)) if (value) this.print(this.#text(`${name} = ${value}\n`));
    }
    const mentions = document.mentions.filter((mention) => this.#fits(mention, "singleton")).sort(compareAsListed);
    this.#seen += mentions.length;
    for (const mention of shuffle ? this.#random.shuffle(mentions) : mentions) {
      if (!Object.keys(PROPERTIES).every((property) => this.#fits(mention, property as Property))) continue;
      const count = ++this.#matching;
      if (shuffle && max_trees) {
        const place = count <= max_trees ? count - 1 : this.#random.below(count);
        if (place < max_trees) this.#sample[place] = this.#show(mention);
      } else if (!max_trees || count <= max_trees) this.print(this.#show(mention));
    }
  }

  end(): void {
    const { max_trees, print_total, html } = this.options;
    for (const text of this.#sample) this.print(text);
    if (max_trees && this.#matching > max_trees) {
      this.print(`######## Only first ${max_trees} matching mentions printed. Use max_trees=0 to see all.\n`);
    }
    if (print_total) this.print(`######## Total matching/all mentions = ${this.#matching} / ${this.#seen}\n`);
    if (html) this.print("</pre>\n");
  }

  #fits(mention: Mention, property: Property): boolean {
    const choice = this.options[property];
    const children = () => this.#childrenOf(mention.sentence);
    return choice === "include" || PROPERTIES[property](mention, children) === (choice === "only" || choice === "1");
  }

  #childrenOf(sentence: Sentence): Node[][] {
    if (!this.#children.has(sentence)) this.#children.set(sentence, childrenOf(sentence));
    return this.#children.get(sentence) as Node[][];
  }

  #show(mention: Mention): string {
    const { options } = this;
    const members = new Set(mention.nodes);
    const missing = (["forest", "almost_forest"] as const)
      .filter((property) => options.print_should && options[property] !== "include")
      .map((property) => missingChild(mention, this.#childrenOf(mention.sentence), property === "almost_forest"));
    const miscOf = (node: Node) => {
      if (members.has(node)) return withAttribute(node.misc, "Mark", "1");
      return missing.includes(node) ? withAttribute(node.misc, "ShouldBeInSpanOf", mention.entity.id ?? "") : node.misc;
    };
    const label = (node: Node) => this.#label(node, miscOf(node));
    const { sentence } = mention;
    const isLong = options.max_nodes > 0 && sentence.nodes.length > options.max_nodes;
    const lines = [`# Mention = ${mention}`, ...this.#otherWordings(mention), ...this.#comments(sentence, isLong)];
    const tree = isLong ? drawExcerpt(mention, label) : drawTree(sentence, sentence.nodes.map(label), options);
    return `${this.#text((isLong ? lines.map(shortened) : lines).join("\n"))}\n${tree}${options.add_empty_line ? "\n" : ""}`;
  }

  #otherWordings(mention: Mention): string[] {
    let wordings = this.#wordings.get(mention.entity);
    if (!wordings) {
      const counts = new Map<string, number>();
      for (const text of mention.entity.mentions.map(String)) counts.set(text, (counts.get(text) ?? 0) + 1);
      wordings = [...counts].sort(([, a], [, b]) => b - a).slice(0, this.options.print_other_forms + 1);
      this.#wordings.set(mention.entity, wordings);
    }
    const own = String(mention);
    const others = wordings.filter(([text]) => text !== own).slice(0, this.options.print_other_forms);
    if (others.length === 0) return [];
    return [`# ${others.length} other forms:${others.map(([text, count]) => ` "${text}"(${count})`).join("")}`];
  }

  #comments(sentence: Sentence, isLong: boolean): string[] {
    const { print_sent_id, print_text, print_comments } = this.options;
    const id = print_sent_id ? [`# sent_id = ${sentence.id ?? sentence.index + 1}`] : [];
    if (isLong) return [...id, `# An excerpt of ${sentence.nodes.length} nodes. Use max_nodes=0 to see the tree.`];
    const text = sentence.getComment("text") ?? sentence.words.map((word) => word.form).join(" ");
    return [
      id,
      print_text ? `# text = ${text}` : [],
      print_comments ? sentence.comments.filter((comment) => !/^# (sent_id|text) =/.test(comment)) : [],
    ].flat();
  }

  #text(text: string): string {
    return this.options.html ? escapeHtml(printable(text)) : printable(text);
  }
}
