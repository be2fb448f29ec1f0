import type { Document } from "../../core/document.js";
import { locate, UsageError } from "../../core/errors.js";
import type { Context } from "../blocks/context.js";
import { type Input, readerInputsOf } from "./inputs.js";
import type { OutputPlace, Placement } from "./placement.js";
import type { OutputText, Sink } from "./sink.js";
import type { Transaction } from "./transaction.js";

/** Makes the text of one output. */
export interface Formatter {
  header?(): OutputText;
  format(document: Document): OutputText;
  footer?(): OutputText;
}

export async function writeText(sink: Sink, text: OutputText): Promise<void> {
  for (const piece of typeof text === "string" ? [text] : text) await sink.write(piece);
}

/** The outputs of a writer, of which one is open at a time. */
export class Outputs {
  readonly #transaction: Transaction;
  /** Those of the readers before this writer. */
  #inputs: readonly Input[];
  readonly #opened = new Set<string>();
  readonly #origins = new Set<string | undefined>();
  #current?: { sink: Sink; formatter: Formatter; begun: boolean };
  #origin?: string;
  /** The last item of `files=` to be opened. */
  #listed = -1;

  private constructor(
    private readonly placement: Placement,
    private readonly context: Context,
    private readonly createFormatter: (isTerminal: boolean) => Formatter,
  ) {
    this.#transaction = context.transaction as Transaction;
    this.#inputs = [...this.#transaction.inputs.ofReaders];
  }

  /** Opens the first file at once, so that a bad path fails before any work. */
  static async start(placement: Placement, context: Context, format: (isTerminal: boolean) => Formatter) {
    placement.check();
    const outputs = new Outputs(placement, context, format);
    if (placement.zip)
      await outputs.#transaction.archive(placement.zip, { isWholeZip: true, spares: placement.spares });
    if (placement.files.length) await outputs.#openListed(0);
    return outputs;
  }

  async write(document: Document): Promise<void> {
    const { files, options } = this.placement;
    const origin = document.source?.file;
    const isNew = origin !== this.#origin || !this.#origins.size;
    if (isNew) this.#meet(document);
    if (options.docname_as_file) await this.#open(this.placement.ofDocument(document));
    else if (isNew && !files.length) await this.#open(this.placement.ofInput(origin));
    else if (isNew && files.length > 1) {
      const next = this.#origins.size ? this.#listed + 1 : 0;
      const found = this.#inputs.findIndex((input, index) => index >= next && input.origin === origin);
      await this.#openListed(Math.max(found, next));
    }
    this.#origin = origin;
    this.#origins.add(origin);
    await this.#emit((formatter) => formatter.format(document));
  }

  /** The files appear only when the transaction is committed. */
  async end(): Promise<void> {
    const { files, options } = this.placement;
    // An input without documents has an output too, so that no older one stands in its stead.
    if (files.length > 1) {
      await this.#openListed(this.#inputs.findLastIndex(({ isRead }) => isRead));
      for (const file of files.slice(this.#listed + 1)) {
        this.context.warn(locate("no input was read for it, so it is not written.", { file }));
      }
    } else if (!files.length && !options.docname_as_file && !options.overwrite) {
      for (const { origin } of this.#inputs.filter(({ isRead, origin }) => isRead && !this.#origins.has(origin))) {
        const place = this.placement.ofInput(origin);
        if (!this.#opened.has(place.name)) await this.#open(place);
      }
    }
    await this.#close();
  }

  /** Outside a run, only the documents tell what was read. */
  #meet(document: Document): void {
    const inputs = readerInputsOf.get(document);
    if (!inputs) return;
    this.#transaction.guard(inputs);
    if (this.#inputs.length) return;
    this.#inputs = inputs.ofReaders;
    // The first file was opened without knowing them.
    if (this.placement.files.length) this.#transaction.amend(this.placement.listed(0, this.#inputs));
  }

  /** Opens the items of `files=` up to that one, so that those before it are left empty. */
  async #openListed(index: number): Promise<void> {
    const { length } = this.placement.files;
    const inputs = Math.max(this.#inputs.length, index + 1);
    if (length > 1 && (this.#inputs.length ? inputs !== length : index >= length)) {
      const count = inputs === 1 ? "is 1 input" : `are ${inputs} inputs`;
      throw new UsageError(`files= names ${length} outputs, but there ${count}. Name one for each.`);
    }
    while (this.#listed < index) await this.#open(this.placement.listed(++this.#listed, this.#inputs));
  }

  async #open({ name, ...terms }: OutputPlace): Promise<void> {
    await this.#close();
    const { stdout } = this.context;
    const formatter = this.createFormatter(name === "-" && (stdout as NodeJS.WriteStream).isTTY === true);
    const sink =
      name === "-"
        ? this.#transaction.openStream(stdout)
        : await this.#transaction.open(name, { ...terms, spares: this.placement.spares });
    this.#opened.add(name);
    this.#current = { sink, formatter, begun: false };
  }

  async #close(): Promise<void> {
    await this.#emit((formatter) => formatter.footer?.() ?? []);
    await this.#current?.sink.close();
    this.#current = undefined;
  }

  async #emit(make: (formatter: Formatter) => OutputText): Promise<void> {
    if (!this.#current) return;
    const { sink, formatter, begun } = this.#current;
    this.#current.begun = true;
    for (const text of [(begun ? undefined : formatter.header?.()) ?? [], make(formatter)]) await writeText(sink, text);
  }
}
