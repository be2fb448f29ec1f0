import { existsSync } from "node:fs";
import type { Document } from "../../core/document.js";
import { locate } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import type { Catalogue } from "../blocks/catalogue.js";
import type { Context } from "../blocks/context.js";
import { resolveOptions } from "../blocks/parameters.js";
import type { Sink } from "../files/sink.js";
import type { Transaction } from "../files/transaction.js";
import { BlockStage } from "../running/stage.js";

/** @param output The run's first file, if it has one. */
const rejectsFile = (output: string | undefined, extension: string) => `${output ?? "udcoref"}.rejects.${extension}`;

/** The documents that kept failing, as they came: in CoNLL-U, or as JSON Lines if they are still raw text. */
export class Rejects {
  count = 0;
  readonly files: string[] = [];
  #conllu?: BlockStage;
  #texts?: Sink;

  constructor(
    private readonly output: string | undefined,
    private readonly catalogue: Catalogue,
    private readonly context: Context,
  ) {}

  async add(document: Document): Promise<void> {
    const transaction = this.context.transaction as Transaction;
    this.count++;
    for (const input of transaction.inputs.ofReaders) {
      if (input.origin === document.source?.file) input.shortfall ??= "one of its documents has failed. Mend that";
    }
    if (document.sentences.length || document.text === undefined) {
      const block = await this.catalogue.get("WriteCoNLLU");
      this.#conllu ??= await BlockStage.start(
        { block, options: resolveOptions(block, { files: [this.#name("conllu")] }) },
        this.context,
      );
      await this.#conllu.process(document);
    } else {
      this.#texts ??= await transaction.open(this.#name("jsonl"));
      await this.#texts.write(`${JSON.stringify({ id: document.id, text: document.text })}\n`);
    }
  }

  async close(): Promise<void> {
    await this.#conllu?.end();
    await this.#texts?.close();
  }

  #name(extension: string): string {
    this.files.push(rejectsFile(this.output, extension));
    return this.files[this.files.length - 1];
  }
}

/** An earlier run's rejects would seem to be missing from this run's output. They may be all that is left of a pipe, so they stay. */
export function warnOfStaleRejects(output: string | undefined, transaction: Transaction, reporter: Reporter): void {
  for (const file of ["conllu", "jsonl"].map((extension) => rejectsFile(output, extension))) {
    if (!existsSync(file) || transaction.involves(file)) continue;
    reporter.warn(locate("it is stale: an earlier run left it, and it says nothing of this one. Remove it.", { file }));
  }
}
