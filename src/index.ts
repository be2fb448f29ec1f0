/// <reference types="node" preserve="true" />
// First, since in a bundle it gives our dependencies their `require`.
import "./disk/folders.js";

export type { Answer, AnswerEntity, AnswerMention } from "./answer/answer.js";
export { Document } from "./core/document.js";
export type { Entity, Mention } from "./core/entity.js";
export { UdcorefError, UsageError } from "./core/errors.js";
export type { Node } from "./core/node.js";
export type { Sentence } from "./core/sentence.js";
export { type LoadOptions, load } from "./library/load.js";
export {
  type Chunk,
  type ChunkOptions,
  chunk,
  type Edit,
  type ResolveOptions,
  type Resolver,
  type RewriteOptions,
  type Rewritten,
  rewrite,
} from "./library/resolver.js";
export { type RunOptions, run } from "./library/run.js";
export { type Block, type Context, defineBlock } from "./pipeline/blocks/block.js";
export { defineReader } from "./pipeline/blocks/reader.js";
export { defineWriter } from "./pipeline/blocks/writer.js";
export type { Scenario } from "./pipeline/scenarios/scenario-schema.js";
export { score } from "./scoring/score.js";
export type { ScoreReport } from "./scoring/summary.js";
