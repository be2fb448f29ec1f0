import type { Document } from "../../core/document.js";
import type { Context } from "../block.js";
import type { Catalogue } from "../catalogue.js";
import { resolveOptions } from "../parameters.js";
import { FileSink } from "../sinks.js";
import { BlockStage } from "../stage.js";

/** The documents that kept failing, as they came: in CoNLL-U, or as JSON Lines if they are still raw text. */
export class Rejects {
  count = 0;
  readonly files: string[] = [];
  #conllu?: BlockStage;
  #texts?: FileSink;

  constructor(
    private readonly stem: string,
    private readonly catalogue: Catalogue,
    private readonly context: Context,
  ) {}

  async add(document: Document): Promise<void> {
    this.count++;
    if (document.sentences.length || document.text === undefined) {
      const block = await this.catalogue.get("WriteCoNLLU");
      this.#conllu ??= await BlockStage.start(
        { block, options: resolveOptions(block, { files: [this.#name("conllu")] }) },
        this.context,
      );
      await this.#conllu.process(document);
    } else {
      this.#texts ??= await FileSink.open(this.#name("jsonl"));
      await this.#texts.write(`${JSON.stringify({ id: document.id, text: document.text })}\n`);
    }
  }

  async save(): Promise<void> {
    await this.#conllu?.end();
    await this.#texts?.close();
    await this.#texts?.commit();
  }

  async dispose(): Promise<void> {
    await this.#conllu?.dispose();
    await this.#texts?.discard();
  }

  #name(extension: string): string {
    this.files.push(`${this.stem}.rejects.${extension}`);
    return this.files[this.files.length - 1];
  }
}
