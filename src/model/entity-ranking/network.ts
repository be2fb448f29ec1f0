/**
 * The entity-ranking network (Porada and Cheung 2023, section 3), as four graphs: read, propose, embed and link.
 * The first layer of an MLP is linear in the parts of its input, so each part is projected once and the results are added.
 */

import { contextLayers } from "../common/context-layers.js";
import type { Graph, Ops, Tensor } from "../nn/ops.js";
import type { EntityRankingConfig } from "./config.js";

/** The size of the embeddings of width, distance, count and language. */
const FEATURE = 20;
export const BUCKETS = 10;

export type Network = ReturnType<typeof entityRankingNetwork>;

export function entityRankingNetwork(config: EntityRankingConfig, encoder: { width: number; pretrained?: unknown }) {
  const { spanLength, hidden } = config; // L, H
  const { width, project, convolve } = contextLayers(config, encoder); // W

  const table = (ops: Ops, name: string, rows: number) =>
    ops.weight(`${name}.embedding`, [rows, FEATURE], { deviation: 1 });
  const part = (ops: Ops, x: Tensor, name: string, bias = false) => ops.linear(x, name, hidden, { bias });

  /** The rest of an MLP, after its first layer's parts: [..., H] -> [..., 1] */
  function score(ops: Ops, parts: Tensor[], name: string): Tensor {
    const sum = parts.reduce((a, b) => ops.add(a, b));
    return ops.linear(ops.dropout(ops.activate(sum, "relu"), config.dropout), `${name}.output`, 1);
  }

  /** Over the L subwords from each start, but for those that `outside` rules out: [starts, spans of a start, L] */
  function attention(ops: Ops, subwords: Tensor): Tensor {
    const salience = ops.gather(ops.linear(subwords, "attention", 1, { bias: false }), ops.indices("inside", 2));
    return ops.softmax(ops.add(ops.reshape(salience, [-1, 1, spanLength]), ops.floats("outside", 3)));
  }

  const read: Graph = (ops) => ({ subwords: convolve(ops, project(ops, ops.floats("states", 2))) }); // [subwords, W]

  /** Scores the L spans that start at each item, without ever building their vectors. */
  const propose: Graph = (ops) => {
    const subwords = ops.floats("subwords", 2);
    const at = (places: string, name: string) => ops.gather(part(ops, subwords, name), ops.indices(places, 2));
    const parts = [
      at("inside", "mention.last"), // [items, L, H]
      ops.matMul(attention(ops, subwords), at("inside", "mention.attended")), // [items, L, H]
      at("firsts", "mention.first"), // [items, 1, H]
      part(ops, table(ops, "width", spanLength), "mention.width", true), // [L, H]
    ];
    const prior = score(ops, [part(ops, table(ops, "prior", spanLength), "prior.hidden", true)], "prior"); // [L, 1]
    // Few spans are mentions. Starting from those odds spares training its first steps.
    const odds = ops.add(prior, ops.weight("mention.odds", [1], { fill: -4 }));
    return { scores: ops.reshape(ops.add(score(ops, parts, "mention"), odds), [-1, spanLength]) }; // [items, L]
  };

  /** The kept spans' vectors, and what each adds to the link's first layer as a mention and as an entity. */
  const embed: Graph = (ops) => {
    const subwords = ops.floats("subwords", 2);
    const attended = ops.matMul(attention(ops, subwords), ops.gather(subwords, ops.indices("inside", 2)));
    const vectors = ops.concat([
      ops.reshape(ops.gather(subwords, ops.indices("ends", 2)), [-1, 2 * width]),
      ops.gather(table(ops, "width", spanLength), ops.indices("widths", 1)),
      ops.reshape(attended, [-1, width]),
    ]); // [mentions, 3W + 20]
    let asMention = part(ops, vectors, "link.mention", true); // [mentions, H]
    if (config.languageIds) {
      const language = ops.gather(table(ops, "language", config.languages.length + 1), ops.indices("language", 1));
      asMention = ops.add(asMention, part(ops, language, "link.language"));
    }
    return { vectors, asMention, asEntity: part(ops, vectors, "link.entity") };
  };

  /** s(m, e), an MLP of [e, m, e * m, distance, count, language], for a list of pairs. */
  const link: Graph = (ops) => {
    const [m, e] = [ops.indices("m", 1), ops.indices("e", 1)]; // [pairs]
    const feature = (name: string) =>
      ops.gather(part(ops, table(ops, name, BUCKETS), `link.${name}`), ops.indices(name, 1));
    const product = ops.mul(ops.gather(ops.floats("entities", 2), e), ops.gather(ops.floats("vectors", 2), m));
    const parts = [
      ops.gather(ops.add(ops.floats("asEntity", 2), feature("count")), e), // [pairs, H]
      ops.gather(ops.floats("asMention", 2), m),
      part(ops, product, "link.product"),
      feature("distance"),
    ];
    return { scores: score(ops, parts, "link") }; // [pairs, 1]
  };

  return { read, propose, embed, link };
}
