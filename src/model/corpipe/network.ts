/**
 * CorPipe's network (Straka 2023, section 3) and our additions, as four graphs: tag, embed, link and rerank.
 * The first two take the words, or the mentions, of any number of passages, one after another.
 */

import { contextLayers } from "../common/context-layers.js";
import type { Graph, Ops, Tensor } from "../nn/ops.js";
import { type CorPipeConfig, partsOfMention, SLOTS } from "./config.js";
import { HEAD_CANDIDATES, LENGTHS } from "./mentions.js";
import { PAIR_FEATURES } from "./pairs.js";
import { COLUMN_FEATURES, COLUMN_ROWS, PLACES } from "./words.js";

const COLUMN_WIDTH = 24;
const HEAD_WIDTH = 48;
const PAIR_WIDTH = 96;
const RERANK_WIDTH = 160;
export const BEST_ANTECEDENTS = 64;

/** Only what is needed is computed: most corpora have no zeros, and UD columns are optional. */
export interface Needs {
  zeros: boolean;
  columns: boolean;
  /** Whether only the words in the feed `tagged` get tags. Most of a sentence's window is context, which needs none. */
  skipsContext?: boolean;
}

export type Network = ReturnType<typeof corPipeNetwork>;

export function corPipeNetwork(
  config: CorPipeConfig,
  encoder: { width: number; pretrained?: unknown },
  corpora: number,
  hiddenDropout?: number,
) {
  const { width, dropout, standard, project, convolve } = contextLayers(config, encoder, hiddenDropout); // W

  function mlp(ops: Ops, x: Tensor, name: string, outputs: number, bias = true): Tensor {
    const size = config.hidden || 4 * width;
    const hidden = ops.activate(ops.linear(x, `${name}.hidden`, size), "relu");
    // Without our layers this is the paper's network, whose outputs start with Glorot's variance, above our default.
    const initial = config.width ? undefined : { deviation: Math.sqrt(2 / (size + outputs)) };
    return ops.linear(ops.dropout(hidden, dropout), `${name}.output`, outputs, { bias, initial });
  }

  function embedding(ops: Ops, name: string, rows: number): Tensor {
    return ops.gather(ops.weight(`${name}.embedding`, [rows, width]), ops.indices(name, 1));
  }

  function context(ops: Ops, columns: boolean): Tensor {
    let x = project(ops, ops.floats("states", 2)); // [words, W]
    if (config.width) x = ops.add(x, embedding(ops, "places", PLACES));
    if (config.corpusIds === "embedding") x = ops.add(x, embedding(ops, "corpus", corpora + 1));
    if (columns) {
      const rows = ops.rows("columns", 1, "columns.table", [COLUMN_ROWS, COLUMN_WIDTH]);
      x = ops.add(x, ops.linear(ops.reshape(rows, [-1, COLUMN_FEATURES * COLUMN_WIDTH]), "columns", width));
    }
    return convolve(ops, x, (offset) => ops.floats(`inside ${offset}`, 2));
  }

  /** `rows` are what mentions are made of: each word's vector, and then each word's slots for zeros. */
  function tag({ zeros, columns, skipsContext }: Needs): Graph {
    return (ops): Record<string, Tensor> => {
      let words = context(ops, columns); // [words, W]
      const tagged = () => (skipsContext ? ops.gather(words, ops.indices("tagged", 1)) : words);
      const ofWords = () => ({
        tags: mlp(ops, tagged(), "tags", config.tags.length), // [words, tags]
        ...(config.classes && { classes: ops.linear(words, "classes", config.classes.length) }),
      });
      if (!zeros) return { rows: words, ...ofWords() };
      const count = config.zeros === "joint" ? SLOTS + 1 : SLOTS;
      const parts = ops.split(mlp(ops, words, "slots", count * width), count);
      if (config.zeros === "joint") words = parts[0];
      const slots = ops.reshape(ops.concat(parts.slice(-SLOTS)), [-1, width]); // [words x 2, W]
      return {
        rows: ops.concat([words, slots], 0),
        ...ofWords(),
        relations: mlp(ops, slots, "relations", config.relations.length), // [words x 2, relations]
      };
    };
  }

  /** A mention is its first and its last word; with `heads`, also the word that it attends to as its head. */
  const embed: Graph = (ops): Record<string, Tensor> => {
    const rows = ops.floats("rows", 2);
    const ends = ops.reshape(ops.gather(rows, ops.indices("ends", 2)), [-1, 2 * width]); // [mentions, 2W]
    if (!config.heads) return { mentions: ends };

    const inside = ops.indices("inside", 2); // [mentions, L]
    const query = ops.reshape(ops.linear(ends, "heads.query", HEAD_WIDTH), [-1, 1, HEAD_WIDTH]);
    const keys = ops.gather(ops.linear(rows, "heads.key", HEAD_WIDTH), inside); // [mentions, L, 48]
    const content = ops.scale(
      ops.reshape(ops.matMul(query, keys, { transposeB: true }), [-1, HEAD_CANDIDATES]),
      HEAD_WIDTH ** -0.5,
    );
    const heads = ops.add(ops.add(content, ops.linear(ends, "heads.place", HEAD_CANDIDATES)), ops.floats("outside", 2));
    const attention = ops.reshape(ops.softmax(heads), [-1, 1, HEAD_CANDIDATES]);
    const head = ops.reshape(ops.matMul(attention, ops.gather(rows, inside)), [-1, width]); // [mentions, W]
    const mentions = ops.concat([ends, ops.add(head, embedding(ops, "kinds", LENGTHS + config.relations.length))]);
    return { mentions, heads, ...(config.types && { types: ops.linear(mentions, "types", config.types.length) }) };
  };

  const rowsOf = (ops: Ops, vectors: string, rows: string, rank = 1) =>
    ops.gather(ops.floats(vectors, 2), ops.indices(rows, rank));
  const afterRemembered = (ops: Ops, remembered: string, fresh: Tensor) =>
    ops.concat([ops.floats(remembered, 2), fresh], 0);

  /** Training remembers a mention's vector, so that the keys' layers learn from distant candidates too. */
  function fromMentions(ops: Ops, own: Tensor, all: Tensor) {
    const vectors = afterRemembered(ops, "remembered", rowsOf(ops, "mentions", "rows"));
    const mentions = ops.dropout(vectors, dropout);
    const queries = mlp(ops, ops.gather(mentions, own), "query", width, false);
    return { vectors, queries, keys: mlp(ops, ops.gather(mentions, all), "key", width, false) };
  }

  /** Prediction remembers its key, which is then computed only once. */
  function fromKeys(ops: Ops, _own: Tensor, all: Tensor) {
    const vectors = afterRemembered(ops, "remembered", mlp(ops, rowsOf(ops, "mentions", "rows"), "key", width, false));
    const queries = mlp(ops, rowsOf(ops, "mentions", "ownRows", 2), "query", width, false);
    return { vectors, queries, keys: ops.gather(vectors, all) };
  }

  /**
   * Scores each mention against each candidate antecedent, itself included: itself means a new entity.
   * With `rank` 3 the passages are padded, and every shape below has their number in front.
   */
  function score(ops: Ops, rank: 2 | 3) {
    const [own, all] = [ops.indices("own", rank - 1), ops.indices("candidates", rank - 1)];
    const { vectors, queries, keys } = (rank === 2 ? fromMentions : fromKeys)(ops, own, all); // [M, W], [C, W]
    const dots = ops.scale(ops.matMul(queries, keys, { transposeB: true }), width ** -0.5); // [M, C]
    const [patterns, forbidden] = [ops.indices("patterns", rank), ops.floats("forbidden", 1)]; // [M, C], [P]
    const lasting = (of: Tensor) => ops.gather(of, ops.indices("lasting", 1));
    const memory = { lastingMentions: lasting(vectors) };
    if (!config.pairFeatures) return { scores: ops.add(dots, ops.gather(forbidden, patterns)), memory };

    const heads = afterRemembered(ops, "rememberedHeads", rowsOf(ops, "states", "heads"));
    const meanings = ops.normalize(standard(ops, heads));
    const cosines = ops.matMul(ops.gather(meanings, own), ops.gather(meanings, all), { transposeB: true }); // [M, C]
    // Both mentions choose the features' weights, so that a pronoun can weigh distance, and a name its spelling.
    const weigh = (by: Tensor, name: string) => {
      const weights = ops.reshape(ops.linear(by, name, PAIR_FEATURES, { exact: true }), [-1, PAIR_FEATURES]);
      return ops.matMul(weights, ops.floats("patternFeatures", 2), { transposeB: true }); // [M or C, P]
    };
    // Each pair picks its own pattern from its mention's row, which begins at the offset.
    const pick = (table: Tensor, offsets: string) =>
      ops.gather(ops.reshape(table, [-1]), ops.add(patterns, ops.indices(offsets, rank))); // [M, C]
    const byQuery = ops.add(
      pick(ops.add(weigh(queries, "pairs.query"), forbidden), "ownOffsets"),
      ops.mul(cosines, ops.scale(ops.linear(queries, "pairs.cosine", 1), 2)),
    );
    const byKey = ops.scale(pick(weigh(keys, "pairs.key"), "candidateOffsets"), 0.3);
    const scores = ops.add(dots, ops.add(byQuery, byKey));
    return { scores, memory: { ...memory, lastingHeads: lasting(heads) }, forRerank: { queries, keys, cosines } };
  }

  /** For one passage, as training and the reranker take them. */
  const link: Graph = (ops) => {
    const { scores, memory, forRerank } = score(ops, 2);
    return { scores, ...memory, ...forRerank };
  };
  const linkBatch: Graph = (ops) => {
    const { scores, memory } = score(ops, 3);
    return { scores, ...memory };
  };
  /** Only each mention's likeliest antecedents leave the device. */
  const linkBest: Graph = (ops) => {
    const { scores, memory } = score(ops, 3);
    const [probabilities, columns] = ops.top(ops.softmax(scores), BEST_ANTECEDENTS);
    return { probabilities, columns, ...memory };
  };

  /** A second look at each mention's best candidates. */
  const rerank: Graph = (ops) => {
    const [queries, keys] = [ops.floats("queries", 2), ops.floats("keys", 2)];
    const [shortlist, cells] = [ops.indices("shortlist", 2), ops.indices("cells", 2)]; // [M, K]
    const cell = (name: string) => ops.gather(ops.reshape(ops.floats(name, 2), [-1, 1]), cells); // [M, K, 1]
    const ofQuery = (name: string, size: number) =>
      ops.reshape(ops.linear(queries, `rerank.${name}`, size), [-1, 1, size]);
    const toEntity = () => {
      const entities = ops.matMul(ops.floats("pooling", 2), ops.linear(keys, "rerank.entity", PAIR_WIDTH)); // [C, 96]
      return ops.mul(ofQuery("toEntity", PAIR_WIDTH), ops.gather(entities, ops.indices("latest", 2)));
    };
    const pair = ops.concat([
      ops.mul(ofQuery("toMention", PAIR_WIDTH), ops.gather(ops.linear(keys, "rerank.mention", PAIR_WIDTH), shortlist)),
      ...(config.reranksPairs ? [] : [toEntity()]),
      ops.floats("features", 3),
      cell("cosines"),
    ]);
    const sides = ops.add(
      ofQuery("query", RERANK_WIDTH),
      ops.gather(ops.linear(keys, "rerank.key", RERANK_WIDTH), shortlist),
    );
    const hidden = ops.activate(ops.add(ops.linear(pair, "rerank.pair", RERANK_WIDTH, { bias: false }), sides), "relu");
    const change = ops.linear(hidden, "rerank.output", 1, { bias: false, exact: true });
    return { scores: ops.reshape(ops.add(cell("scores"), change), [0, -1]) }; // [M, K]
  };

  return { width, mentionWidth: partsOfMention(config) * width, tag, embed, link, linkBatch, linkBest, rerank };
}
