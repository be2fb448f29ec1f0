import { Duplex, PassThrough } from "node:stream";
import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { type Context, completeContext, extendContext } from "../blocks/context.js";
import type { AnyBlock } from "../blocks/definition.js";
import { resolveOptions } from "../blocks/parameters.js";
import { Transaction } from "../files/transaction.js";
import { BlockStage, type Documents, disposeAll, type Step } from "./stage.js";

/** A block as an object-mode stream that holds one document at a time, or as many as its capacity. Wrong options throw at once. */
export function toStream(block: AnyBlock, given: object, surroundings: Partial<Context>): Duplex {
  const step = { block, options: resolveOptions(block, given) };
  const context = completeContext(surroundings);
  return block.read ? Duplex.from(runAlone(step, context, [])) : transform(step, context);
}

async function* runAlone(step: Step, context: Context, input: Documents): AsyncIterable<Document> {
  const transaction = context.transaction ? undefined : new Transaction();
  let stage: BlockStage | undefined;
  try {
    stage = await BlockStage.start(step, extendContext(context, { transaction }));
    yield* stage.flow(input);
    await stage.end();
    await transaction?.commit();
  } finally {
    await disposeAll([transaction, stage]);
  }
}

/** Unlike `Duplex.from`, it finishes only when the block has ended, and it runs even if nobody reads it. */
function transform(step: Step, context: Context): Duplex {
  const input = new PassThrough({ objectMode: true, highWaterMark: 1 });
  let isLast = false;
  let resume = () => {};
  const stream: Duplex = new Duplex({
    objectMode: true,
    highWaterMark: 1,
    signal: context.signal,
    write: (document, _, done) => void input.write(document, done),
    read: () => resume(),
    final(done) {
      input.end();
      running.then(() => done(stream.errored));
    },
    destroy(error, done) {
      input.destroy();
      resume();
      // A model must not be freed under a document that is still at work.
      running.then(() => done(error));
    },
  });

  async function pump(): Promise<void> {
    for await (const document of runAlone(step, context, input)) {
      // A block with an `end` hook, such as a writer, may stand last, where its documents would only clog it.
      isLast ||= step.block.end !== undefined && stream.readableFlowing === null;
      if (!isLast && !stream.destroyed && !stream.push(document)) await new Promise<void>((go) => (resume = go));
      if (stream.destroyed) return;
    }
    stream.push(null);
  }
  const running = pump().catch((error) => void stream.destroy(error));

  return stream.on("newListener", (event) => {
    if (!isLast || (event !== "data" && event !== "readable")) return;
    const remedy = "Read it from the start, or put a PassThrough in object mode after it.";
    stream.destroy(new UsageError(`${step.block.name} had no reader, so it has discarded documents. ${remedy}`));
  });
}
