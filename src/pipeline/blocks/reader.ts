import { basename } from "node:path";
import type { Document } from "../../core/document.js";
import { findSources, type Source } from "../files/find-sources.js";
import { type Input, type Inputs, readerInputsOf } from "../files/inputs.js";
import type { Transaction } from "../files/transaction.js";
import { formatOfBlock } from "../files/write-back.js";
import { type Block, type Context, defineBlock, type Options, type Parameters } from "./block.js";
import { silenced } from "./context.js";

export const readerParameters = {
  files: {
    type: "array",
    items: { type: "string" },
    default: ["-"],
    description:
      "The files to read, separated by commas or spaces. `-` is stdin, and `.gz` files are unpacked. A folder or a zip stands for all the files of the reader's format in it. A quoted pattern may use `*`, `**` and `{a,b}`, may start with `!` as in Udapi, and may reach into a zip, as in `corefud.zip/**/*-dev.conllu`. `@FILE` reads a list of paths from FILE, and looks for them in the current folder and then beside FILE.",
  },
  encoding: {
    type: "string",
    description:
      "The encoding of files without a byte order mark, such as `windows-1250`. The default is UTF-8, or the one that a web page declares.",
  },
  max_docs: {
    type: "integer",
    minimum: 0,
    default: 0,
    description: "Stop after this many documents. 0 reads all of them.",
  },
  corpus: {
    type: "string",
    description:
      "The name of the corpus that the documents belong to. By default, it comes from a file name such as `en_gum-corefud-dev.conllu`.",
  },
  split: {
    type: "string",
    enum: ["train", "dev"],
    description:
      "Whether training learns from these documents or scores them. By default, a CorefUD file name decides.",
  },
} as const satisfies Parameters;

type Shared = typeof readerParameters;

export interface ReaderDefinition<P extends Parameters> {
  readonly name: string;
  readonly description: string;
  /** Those beyond `files`, `encoding`, `max_docs`, `corpus` and `split`, which every reader has. */
  readonly parameters: P;
  /** The files to take from a folder or a zip that is named as a whole, such as `conllu`; or lists of them, by preference. */
  readonly extensions?: readonly string[] | readonly (readonly string[])[];
  /** @internal For a reader of several formats: that of one source. */
  formatOf?(source: Source, options: Options<P>): Promise<string>;
  /** The documents of one source. */
  parse(source: Source, options: Options<P>, context: Context): AsyncIterable<Document>;
}

export interface Started<P extends Parameters> {
  sources: Source[];
  options: Options<Shared & P>;
  /** @internal One for each source. */
  records: Input[];
  /** @internal */
  inputs: Inputs;
}

/** Makes a block that reads a format from wherever `files=` says. */
export function defineReader<const P extends Parameters>(
  reader: ReaderDefinition<P>,
): Block<Shared & P, Started<P>> & Pick<ReaderDefinition<P>, "parse"> {
  const block = defineBlock<Shared & P, Started<P>>({
    name: reader.name,
    description: reader.description,
    scope: "corpus",
    parameters: { ...readerParameters, ...reader.parameters } as Shared & P,
    async start(options, context) {
      const { files, encoding } = options as Options<Shared>;
      const sources = await findSources(files, { encoding, extensions: reader.extensions }, context);
      if (context.input) for (const { size } of sources) context.input.total += size ?? Number.POSITIVE_INFINITY;
      const { inputs } = context.transaction as Transaction;
      const own = options as Options<P>;
      const records = sources.map((source) =>
        inputs.add(source, {
          format: () => reader.formatOf?.(source.again(), own) ?? formatOfBlock(reader.name),
          // A run's ids and numbers are kept with its options, so a copy has its own.
          documents: () => reader.parse(source.again(), { ...own }, silenced(context)),
          lines: () => source.again().lines(),
        }),
      );
      return { sources, options, inputs, records };
    },
    async *read({ sources, options, inputs, records }, context) {
      const { corpus, split, max_docs } = options as Options<Shared>;
      let count = 0;
      for (const [index, source] of sources.entries()) {
        const record = records[index];
        const [, namedCorpus, namedSplit] = COREFUD_NAME.exec(basename(source.name)) ?? [];
        const before = context.input?.read ?? 0;
        for await (const document of reader.parse(source, options as Options<P>, context)) {
          document.source ??= { file: source.name };
          record.origin = document.source.file;
          readerInputsOf.set(document, inputs);
          document.corpus = corpus ?? document.corpus ?? namedCorpus;
          document.split = split ?? document.split ?? (namedSplit as Document["split"]);
          if (context.input) context.input.read = before + source.bytesRead;
          const isLast = ++count === max_docs;
          if (isLast) record.shortfall = "max_docs stops the reading in it. Leave out max_docs";
          yield document;
          if (isLast) return;
        }
        record.isRead = true;
      }
    },
  });
  return Object.assign(block, { parse: reader.parse });
}

const COREFUD_NAME = /^([a-z]{2,3}_[a-z0-9]+)[-.](?:(?:\w+-)?(?:mini)?(train|dev)\b)?/;
