import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import type { Sentence } from "../../core/sentence.js";
import { childrenOf } from "./shapes.js";

/** A node's attribute as it is shown, and the columns that it takes without its colours or markup. */
export interface Label {
  text: string;
  width: number;
}

export interface TreeStyle {
  layout: "classic" | "compact" | "align-words" | "align";
  indent: number;
  hints: boolean;
  minimize_cross: boolean;
}

class Row {
  text = "";
  width = 0;
  /** Whether an edge runs on to the right from the row's end. */
  isLive = false;

  append({ text, width }: Label): void {
    this.text += text;
    this.width += width;
  }

  /** Draws a character in a column, and up to it the edge that is under way. */
  draw(column: number, char: string, filler = this.isLive ? "─" : " "): void {
    this.append({ text: filler.repeat(column - this.width) + char, width: column - this.width + char.length });
  }

  label(labels: Label[]): void {
    for (const { text, width } of labels) this.append({ text: ` ${text}`, width: width + 1 });
    this.isLive = false;
  }
}

/**
 * A dependency tree as text: a row for the root and one for each node, in order. Each head has a vertical trunk,
 * right of all that is drawn in the rows it spans, from which edges branch to its children.
 * @param labels For each node, by its index.
 */
export function drawTree(sentence: Sentence, labels: Label[][], style: TreeStyle): string {
  const children = childrenOf(sentence);
  const rows = Array.from({ length: sentence.nodes.length + 1 }, () => new Row());
  const rowOf = (ord: number) => (ord === 0 ? 0 : sentence.words[ord - 1].index + 1);
  const gaps = style.minimize_cross ? gapsOf(children, rowOf) : undefined;
  const arrive = (row: number, column: number, char: string) => {
    const lead = Math.max(rows[row].width, column - style.indent);
    rows[row].draw(lead, "");
    rows[row].draw(column, char, "─");
    rows[row].isLive = false;
    if (style.layout === "classic" && row > 0) rows[row].label(labels[row - 1]);
  };

  const pending = [0];
  for (let head = pending.pop(); head !== undefined; head = pending.pop()) {
    const own = rowOf(head);
    const branches = new Map(children[head].map(({ ord }) => [rowOf(ord), ord]));
    const top = Math.min(own, rowOf(children[head][0].ord));
    const bottom = Math.max(own, rowOf(children[head][children[head].length - 1].ord));
    const column = rows.slice(top, bottom + 1).reduce((widest, { width }) => Math.max(widest, width), 0) + style.indent;
    for (let at = top; at <= bottom; at++) {
      const [row, child] = [rows[at], branches.get(at)];
      if (at === own) arrive(at, column, at === top ? "┮" : at === bottom ? "┶" : "┾");
      else if (child === undefined) row.draw(column, row.isLive ? "╪" : "│");
      else {
        row.draw(column, at === top ? "╭" : at === bottom ? "╰" : !style.hints ? "├" : at < own ? "┢" : "┡");
        row.isLive = true;
        if (children[child].length > 0) pending.push(child);
        else arrive(at, column + 1 + style.indent, "╼");
      }
    }
    if (gaps) pending.sort((a, b) => gaps[b] - gaps[a]);
  }

  if (style.layout === "classic") {
    for (const node of sentence.nodes) if (node.isEmpty) rows[node.index + 1].label(labels[node.index]);
  } else labelInColumns(rows, labels, style.layout);
  return rows.map(({ text }) => `${text}\n`).join("");
}

/** The nodes that an excerpt shows on either side of a mention's ends. */
const MARGIN = 5;

/** The rows around the two ends of a mention, without edges. */
export function drawExcerpt({ sentence: { nodes }, first, last }: Mention, label: (node: Node) => Label[]): string {
  const around = ({ index }: Node) => nodes.slice(Math.max(0, index - MARGIN), index + MARGIN + 1);
  const shown = [...new Set([...around(first), ...around(last)])];
  const rows = shown.map((node, at) => {
    const gap = node.index > (shown[at - 1]?.index ?? -1) + 1 ? " ⋮\n" : "";
    return `${gap}${label(node)
      .map(({ text }) => ` ${text}`)
      .join("")}\n`;
  });
  return rows.join("") + (shown.at(-1) === nodes.at(-1) ? "" : " ⋮\n");
}

function labelInColumns(rows: Row[], labels: Label[][], layout: TreeStyle["layout"]): void {
  for (let attribute = 0; attribute < labels[0].length; attribute++) {
    if (layout === "align" || (layout === "align-words" && attribute === 0)) {
      const column = rows.reduce((widest, { width }) => Math.max(widest, width), 0);
      for (const row of rows) row.draw(column, "", " ");
    }
    for (const [index, own] of labels.entries()) rows[index + 1].label([own[attribute]]);
  }
}

/** For each word by its number, the rows within the reach of its subtree that do not belong to it. */
function gapsOf(children: { ord: number }[][], rowOf: (ord: number) => number): number[] {
  const downwards = [0];
  for (const ord of downwards) for (const child of children[ord]) downwards.push(child.ord);
  const reach = children.map((_, ord) => ({ top: rowOf(ord), bottom: rowOf(ord), size: 1 }));
  for (const ord of downwards.reverse()) {
    for (const child of children[ord]) {
      const [own, below] = [reach[ord], reach[child.ord]];
      reach[ord] = {
        top: Math.min(own.top, below.top),
        bottom: Math.max(own.bottom, below.bottom),
        size: own.size + below.size,
      };
    }
  }
  return reach.map(({ top, bottom, size }) => bottom - top + 1 - size);
}
