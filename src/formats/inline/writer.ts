import type { Document } from "../../core/document.js";
import { compareAsListed, type Entity, type Mention } from "../../core/entity.js";
import { locate } from "../../core/errors.js";
import type { Node } from "../../core/node.js";
import type { EntityNumbering } from "../../core/numbering.js";
import { Header } from "../conllu/header.js";
import { checkWritable } from "../writable.js";
import { layOutRecord } from "./compact.js";
import { inlineOrder } from "./order.js";
import { EMPTY, parseToken } from "./tokens.js";

/** Named as the flags of text2text-coref. */
export interface InlineOptions {
  json: boolean;
  zero_mentions: boolean;
  blind: boolean;
  sequential_ids: boolean;
  no_empty_node_form: boolean;
}

/** The rules of MoveHead and SingleParent, by which the formats choose a mention's part and an empty node's place. */
export interface TreeRules {
  findHead(mention: Mention): Node;
  keepSingleParent(node: Node): void;
}

/** A document's nodes in the order of the inline formats, empty nodes included. */
interface Line {
  nodes: Node[];
  places: Map<Node, number>;
}

const KEEP_ZEROS = "Give zero_mentions=1, or put Delete coref=0 empty=1 before the writer.";
const LOSSES = {
  gap: "The inline formats have no mentions with gaps, so only the part with the head is kept, from here on.",
  zero: "Zero mentions are left out, from here on. Give zero_mentions=1 to keep them.",
  edge: `A mention that starts or ends with an empty node loses that bracket, as in text2text-coref. ${KEEP_ZEROS}`,
  offsets: `The offsets count empty nodes that the tokens lack, as in text2text-coref. ${KEEP_ZEROS}`,
  form: `The inline formats cannot tell this word from their own notation (${EMPTY}, |[e1]), so it will be misread.`,
};

/** Writes the formats of the shared task's track for language models, with the bytes of text2text-coref. */
export class InlineWriter {
  #documents = 0;
  readonly #warned = new Set<string>();

  constructor(
    private readonly options: InlineOptions,
    private readonly rules: TreeRules,
    private readonly numbering: EntityNumbering,
    private readonly warn: (message: string) => void,
  ) {}

  format(document: Document): string {
    checkWritable(document);
    const { json, zero_mentions } = this.options;
    const nodes = document.sentences.flatMap((sentence) =>
      zero_mentions ? inlineOrder(sentence, this.rules.keepSingleParent) : sentence.nodes,
    );
    const line = { nodes, places: new Map(nodes.map((node, place) => [node, place])) };
    const isMisread = ({ form, isEmpty }: Node) =>
      !isEmpty && (form.startsWith(EMPTY) || (!json && parseToken(form).form !== form));
    this.#lose("form", document, nodes.find(isMisread));
    this.#documents++;
    if (!json) return `${this.#text(document, line)}\n`;
    return `${this.#documents > 1 ? ", " : "["}\n    ${this.#record(document, line)}`;
  }

  footer(): string {
    if (!this.options.json) return "";
    return this.#documents > 0 ? "\n]\n" : "[]\n";
  }

  #text(document: Document, line: Line): string {
    const brackets = new Map<Node, string[]>();
    const add = (node: Node, bracket: string) =>
      (brackets.get(node) ?? brackets.set(node, []).get(node))?.push(bracket);
    for (const [mention, id] of this.options.blind ? [] : this.#idsOf(document, line)) {
      const part = this.#partOf(mention, document, line);
      const [first, last] = [part[0], part[part.length - 1]];
      if (this.#isShown(first) !== this.#isShown(last)) this.#lose("edge", document, first);
      else if (!this.#isShown(first)) this.#lose("zero", document, first);
      add(first, first === last ? `[${id}]` : `[${id}`);
      if (first !== last) add(last, `${id}]`);
    }
    const withBrackets = (node: Node) => (brackets.has(node) ? `|${brackets.get(node)?.sort().join()}` : "");
    return line.nodes.flatMap((node) => (this.#isShown(node) ? this.#token(node) + withBrackets(node) : [])).join(" ");
  }

  /** Each mention with the id to write. Sequential ids follow the first token of each entity. */
  #idsOf(document: Document, { places }: Line): [Mention, string][] {
    if (!this.options.sequential_ids) this.numbering.assign(document);
    const start = ({ nodes }: Mention) =>
      nodes.reduce(
        (least, node) => (this.#isShown(node) ? Math.min(least, places.get(node) ?? least) : least),
        places.size,
      );
    const mentions = document.mentions.map((mention) => ({ mention, place: start(mention) }));
    // Udapi makes ids that start again in each document unique.
    const prefix = new Header(document.header ?? "").isLocal ? `d${this.#documents}.` : "";
    const numbers = new Map<Entity, number>();
    return mentions
      .sort((a, b) => a.place - b.place)
      .map(({ mention }) => {
        if (!numbers.has(mention.entity)) numbers.set(mention.entity, numbers.size + 1);
        return [mention, this.options.sequential_ids ? `e${numbers.get(mention.entity)}` : prefix + mention.entity.id];
      });
  }

  #record(document: Document, line: Line): string {
    const tokens = line.nodes.filter((node) => this.#isShown(node));
    const entities = this.options.blind ? undefined : document.entities.filter(({ mentions }) => mentions.length > 0);
    const clusters = entities?.map(({ mentions }) =>
      mentions.toSorted(compareAsListed).map((mention) => this.#partOf(mention, document, line)),
    );
    const empty = line.nodes.find(({ isEmpty }) => isEmpty);
    if (clusters?.length && tokens.length < line.nodes.length) this.#lose("offsets", document, empty);
    const each = <T>(value: (part: Node[]) => T) => clusters?.map((parts) => parts.map(value)) ?? null;
    const record = {
      doc_id: document.id ?? `d${this.#documents}`,
      tokens: tokens.map((node) => this.#token(node)),
      clusters_token_offsets: each((part) =>
        [part[0], part[part.length - 1]].map((node) => line.places.get(node) ?? 0),
      ),
      clusters_text_mentions: each((part) => part.map((node) => this.#spell(node)).join(" ")),
    };
    return layOutRecord(record, 1);
  }

  /** The unbroken run of the mention's nodes around its head. Moving an empty node can make a gap too. */
  #partOf(mention: Mention, document: Document, { nodes, places }: Line): Node[] {
    const members = new Set(mention.nodes);
    const runAround = (node: Node) => {
      let [first, last] = [places.get(node) as number, places.get(node) as number];
      while (members.has(nodes[first - 1])) first--;
      while (members.has(nodes[last + 1])) last++;
      return nodes.slice(first, last + 1);
    };
    const run = runAround(mention.first);
    if (run.length === members.size) return run;
    this.#lose("gap", document, mention.first);
    return runAround(this.rules.findHead(mention));
  }

  #isShown(node: Node): boolean {
    return this.options.zero_mentions || !node.isEmpty;
  }

  #spell({ form, isEmpty }: Node): string {
    return isEmpty ? EMPTY + (form === "_" || this.options.no_empty_node_form ? "" : form) : form;
  }

  #token(node: Node): string {
    return this.#spell(node).replaceAll(" ", "_");
  }

  /** Warns of a kind of loss, where it first occurs. */
  #lose(kind: keyof typeof LOSSES, document: Document, node: Node | undefined): void {
    if (!node || this.#warned.has(kind)) return;
    this.#warned.add(kind);
    this.warn(locate(LOSSES[kind], document.locate(node)));
  }
}
