import type { Document } from "../../core/document.js";
import { type Location, UdcorefError } from "../../core/errors.js";
import { type Context, extendContext } from "../blocks/context.js";
import type { AnyBlock, Options, Parameters } from "../blocks/definition.js";
import { errorCode, messageOf } from "../files/failures.js";
import { overlap } from "./overlap.js";

/** A block with its checked options. */
export interface Step {
  block: AnyBlock;
  options: Options<Parameters>;
}

/** Whether a step takes each document alone, and so may run in a job. */
export function isIndependent({ block, options }: Step): boolean {
  return !block.read && (block.scope === "document" || block.isIndependent?.(options) === true);
}

export function takesStdout(steps: Step[]): boolean {
  return steps.some(({ block, options }) => block.writesStdout?.(options));
}

export function filesWritten(steps: Step[]): string[] {
  return steps.flatMap(({ block, options }) => block.writesFile?.(options) ?? []);
}

export type Documents = AsyncIterable<Document> | Iterable<Document>;

/** A started part of a pipeline. */
export interface Stage {
  flow(input: Documents): AsyncIterable<Document>;
  end(): Promise<void>;
  dispose(): Promise<void>;
}

/** A started block. */
export class BlockStage implements Stage {
  private constructor(
    private readonly block: AnyBlock,
    private readonly state: unknown,
    private readonly context: Context,
  ) {}

  static async start({ block, options }: Step, context: Context): Promise<BlockStage> {
    context.signal?.throwIfAborted();
    try {
      return new BlockStage(block, block.start ? await block.start(options, context) : options, context);
    } catch (error) {
      throw blame(error, context, `${block.name} cannot start`);
    }
  }

  /** The words that the block may have in process at once, or 0 if it takes one document at a time. */
  get capacity(): number {
    return this.block.capacity?.(this.state) ?? 0;
  }

  /** The same started block, for one of several callers. */
  under(call: Pick<Context, "signal" | "requested">): BlockStage {
    return new BlockStage(this.block, this.state, extendContext(this.context, call));
  }

  async *flow(input: Documents): AsyncIterable<Document> {
    if (this.capacity) yield* overlap(input, (document) => this.process(document), this.capacity);
    else for await (const document of input) yield* await this.process(document);
    for await (const document of this.block.read?.(this.state, this.context) ?? []) {
      yield* await this.process(document);
    }
    yield* await this.flush();
  }

  async process(document: Document): Promise<Document[]> {
    this.context.signal?.throwIfAborted();
    try {
      const result = await this.block.process?.(document, this.state, this.context);
      return Array.isArray(result) ? result : [document];
    } catch (error) {
      throw blame(error, this.context, `${this.block.name} failed on ${describeDocument(document)}`, document.source);
    }
  }

  async flush(): Promise<Document[]> {
    return (await this.block.flush?.(this.state, this.context)) ?? [];
  }

  async end(): Promise<void> {
    this.context.signal?.throwIfAborted();
    await this.block.end?.(this.state, this.context);
  }

  async dispose(): Promise<void> {
    await this.block.dispose?.(this.state);
  }
}

/** Says where an unforeseen error arose. */
function blame(cause: unknown, context: Context, where: string, at?: Location): unknown {
  if (cause instanceof UdcorefError || errorCode(cause) === "EPIPE" || context.signal?.aborted) return cause;
  return new UdcorefError(`${where}: ${messageOf(cause)}`, at, { cause });
}

export function describeDocument({ id }: Pick<Document, "id">): string {
  return id ? `document ${id}` : "the document";
}

/** Sends documents through the stages, one after another. */
export function chain(stages: Stage[], input: Documents): Documents {
  return stages.reduce((documents, stage) => stage.flow(documents), input);
}

/** Disposes of every stage, the last first, even if one of them fails to. */
export async function disposeAll(stages: (Pick<Stage, "dispose"> | undefined)[]): Promise<void> {
  const failures: unknown[] = [];
  for (const stage of stages.toReversed()) await stage?.dispose().catch((error) => failures.push(error));
  if (failures.length) throw failures[0];
}
