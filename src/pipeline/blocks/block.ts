import { toStream } from "../running/stream.js";
import type { Context } from "./context.js";
import type { AnyBlock, Arguments, Block, BlockDefinition, Options, Parameters } from "./definition.js";

// A block's file finds all that it needs here.
export type { Context } from "./context.js";
export type { AnyBlock, Block, BlockDefinition, Options, Parameter, Parameters } from "./definition.js";

/** Makes a block from its definition. */
export function defineBlock<const P extends Parameters, State = Options<P>>(
  definition: BlockDefinition<P, State>,
): Block<P, State> {
  const block = (options: Arguments<P> = {}, context: Partial<Context> = {}) =>
    toStream(definition as AnyBlock, options, context);
  return Object.defineProperties(block, Object.getOwnPropertyDescriptors(definition)) as Block<P, State>;
}
