import { Duplex, Transform } from "node:stream";
import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import type { Context } from "../blocks/context.js";
import { completeContext } from "../blocks/context.js";
import type { AnyBlock } from "../blocks/definition.js";
import { resolveOptions } from "../blocks/parameters.js";
import { weightOf } from "./overlap.js";
import { BlockStage, type Step } from "./stage.js";

/** A block as an object-mode stream that holds one document at a time, or as many as its capacity. Wrong options throw at once. */
export function toStream(block: AnyBlock, given: object, surroundings: Partial<Context>): Duplex {
  const step = { block, options: resolveOptions(block, given) };
  const context = completeContext(surroundings);
  return block.read ? Duplex.from(read(step, context)) : transform(step, context);
}

async function* read(step: Step, context: Context): AsyncIterable<Document> {
  const stage = await BlockStage.start(step, context);
  try {
    yield* stage.flow([]);
    await stage.end();
  } finally {
    await stage.dispose();
  }
}

function transform(step: Step, context: Context): Transform {
  let stage: BlockStage | undefined;
  let busy: Promise<unknown> = Promise.resolve();
  let isLast = false;
  let passed = Promise.resolve();
  let load = 0;
  const perform = (work: Promise<unknown>, done: (error?: Error) => void) => {
    busy = work.then(() => done(), done);
  };
  const pass = (documents: Document[] = []) => {
    // A block with an `end` hook, such as a writer, may stand last, where its documents would only clog it.
    isLast ||= step.block.end !== undefined && stream.readableFlowing === null && documents.length > 0;
    if (!isLast) for (const document of documents) stream.push(document);
  };
  const release = async () => {
    const started = stage;
    stage = undefined;
    await started?.dispose();
  };
  const finish = async () => {
    await passed;
    pass(await stage?.flush());
    await stage?.end();
    await release();
  };
  const stream: Transform = new Transform({
    objectMode: true,
    highWaterMark: 1,
    signal: context.signal,
    construct: (done) =>
      perform(
        BlockStage.start(step, context).then((started) => (stage = started)),
        done,
      ),
    transform(document, _, done) {
      const [weight, result] = [weightOf(document), (stage as BlockStage).process(document)];
      result.catch(() => {}); // it is awaited in its turn
      load += weight;
      passed = passed.then(async () => {
        pass(await result);
        load -= weight;
      });
      if (load > (stage as BlockStage).capacity) return perform(passed, done);
      busy = passed.catch((error) => stream.destroy(error));
      done();
    },
    flush: (done) => perform(finish(), done),
    // A model must not be freed under a document that is still at work.
    destroy: (error, done) => void busy.then(release).then(() => done(error), done),
  });
  return stream.on("newListener", (event) => {
    if (!isLast || (event !== "data" && event !== "readable")) return;
    const remedy = "Read it from the start, or put a PassThrough in object mode after it.";
    stream.destroy(new UsageError(`${step.block.name} had no reader, so it has let documents go. ${remedy}`));
  });
}
