/** The network of characters, as the table of edges that Gephi imports. */
import type { Entity } from "../../core/entity.js";
import { add } from "../../people/scorer.js";
import type { Reading } from "../chains.js";
import type { Place } from "./places.js";
import type { Row } from "./rows.js";
import type { Total } from "./totals.js";

export const TIES = ["paragraphs", "speech"] as const;

export type Tie = (typeof TIES)[number];

export class Network {
  /** For each kind of tie, the weight from each source to each target. */
  readonly #weights = new Map<Tie, Map<Total, Map<Total, number>>>();
  /** The order in which the nodes came, which gives an undirected edge one spelling. */
  readonly #order = new Map<Total, number>();

  constructor(ties: readonly Tie[]) {
    for (const tie of ties) this.#weights.set(tie, new Map());
  }

  /** @param nodes The entities of the document that are in the network. */
  add(reading: Reading, nodes: Map<Entity | undefined, Total>, placeOf: (offset: number) => Place): void {
    const present = new Map<number, Set<Total>>();
    for (const [entity, node] of nodes) {
      if (!this.#order.has(node)) this.#order.set(node, this.#order.size);
      for (const mention of (this.#weights.has("paragraphs") && entity?.mentions) || []) {
        const { paragraph } = placeOf(reading.surface.ofNodes(mention.nodes)[0]);
        present.set(paragraph, (present.get(paragraph) ?? new Set()).add(node));
      }
    }
    for (const company of present.values()) {
      const inOrder = [...company].sort((a, b) => Number(this.#order.get(a)) - Number(this.#order.get(b)));
      for (const [at, source] of inOrder.entries())
        for (const target of inOrder.slice(at + 1)) this.#tie("paragraphs", source, target);
    }
    for (const { speaker, addressee } of reading.quotations)
      this.#tie("speech", nodes.get(speaker), nodes.get(addressee));
  }

  /** The edges between some of the nodes, for each kind of tie with the heaviest first. */
  rows(nodes: Total[]): Row[] {
    const labels = labelsOf(nodes);
    return [...this.#weights].flatMap(([tie, sources]) =>
      [...sources]
        .flatMap(([source, targets]) =>
          Array.from(targets, ([target, weight]) => ({
            Source: labels.get(source),
            Target: labels.get(target),
            Type: tie === "speech" ? "Directed" : "Undirected",
            Weight: weight,
            Kind: tie,
          })),
        )
        .filter(({ Source, Target }) => Source && Target)
        .sort((a, b) => b.Weight - a.Weight),
    );
  }

  #tie(tie: Tie, source?: Total, target?: Total): void {
    const sources = this.#weights.get(tie);
    if (!sources || !source || !target || source === target) return;
    const targets = sources.get(source) ?? new Map<Total, number>();
    sources.set(source, targets);
    add(targets, target, 1);
  }
}

/** Gephi knows a node by its name alone, so the less mentioned of two namesakes is "Ann (2)". */
function labelsOf(nodes: Total[]): Map<Total, string> {
  const counts = new Map<string, number>();
  return new Map(
    nodes
      .toSorted((a, b) => b.mentions - a.mentions)
      .map((node) => {
        const name = node.first.name || node.first.entity;
        add(counts, name, 1);
        return [node, counts.get(name) === 1 ? name : `${name} (${counts.get(name)})`];
      }),
  );
}
