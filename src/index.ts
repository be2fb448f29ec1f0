/// <reference types="node" preserve="true" />
// First, since in a bundle it gives our dependencies their `require`.
import "./disk/folders.js";

export type { Answer, AnswerEntity, AnswerMention } from "./answer/answer.js";
export type { Chunk } from "./answer/chunks/chunks.js";
export type { ChunkOptions, RewriteOptions } from "./answer/rewriting/options.js";
export type { Edit, Rewritten } from "./answer/rewriting/rewrite.js";
export { Document } from "./core/document.js";
export type { Entity, Mention } from "./core/entity.js";
export { UdcorefError, UsageError } from "./core/errors.js";
export type { Node } from "./core/node.js";
export type { Sentence } from "./core/sentence.js";
export type { Conversation, ConversationOptions, ResolvedTurn } from "./library/conversation/conversation.js";
export type { SavedConversation } from "./library/conversation/saved-schema.js";
export { type LoadOptions, load } from "./library/load.js";
export type { Resolver } from "./library/loaded-model.js";
export type { ResolveOptions } from "./library/options.js";
export { chunk, rewrite } from "./library/outputs.js";
export { type RunOptions, run } from "./library/run.js";
export { type Block, type Context, defineBlock } from "./pipeline/blocks/block.js";
export { defineReader } from "./pipeline/blocks/reader.js";
export { defineWriter } from "./pipeline/blocks/writer.js";
export type { Scenario } from "./pipeline/scenarios/scenario-schema.js";
export { score } from "./scoring/score.js";
export type { ScoreReport } from "./scoring/summary.js";
