import { basename } from "node:path";
import type { Document } from "../core/document.js";
import { type Block, type Context, defineBlock, type Options, type Parameters } from "./block.js";
import { findSources, type Source } from "./sources.js";

export const readerParameters = {
  files: {
    type: "array",
    items: { type: "string" },
    default: ["-"],
    description:
      "What to read: files (also `.gz`), folders, patterns (`!` before one is optional), `@` and a file that lists files, members of a zip (`corefud.zip/**/*-dev.conllu`), or `-` for stdin.",
  },
  encoding: { type: "string", default: "utf-8", description: "The encoding of the files, such as `windows-1250`." },
  max_docs: { type: "integer", minimum: 0, default: 0, description: "Stop after so many documents; 0 reads all." },
  corpus: {
    type: "string",
    description: "The corpus of the documents. By default, what a CorefUD file name says: `en_gum-corefud-dev.conllu`.",
  },
  split: {
    type: "string",
    enum: ["train", "dev"],
    description: "What training uses the documents for. By default, what a CorefUD file name says.",
  },
} as const satisfies Parameters;

type Shared = typeof readerParameters;

export interface ReaderDefinition<P extends Parameters> {
  readonly name: string;
  readonly description: string;
  /** Those beyond `files`, `encoding`, `max_docs`, `corpus` and `split`, which every reader has. */
  readonly parameters: P;
  /** The files to take from a folder or a zip that is named as a whole, such as `conllu`. */
  readonly extensions?: readonly string[];
  /** The documents of one source. */
  parse(source: Source, options: Options<P>, context: Context): AsyncIterable<Document>;
}

/** Makes a block that reads a format from wherever `files=` says. */
export function defineReader<const P extends Parameters>(
  reader: ReaderDefinition<P>,
): Block<Shared & P, { sources: Source[]; options: Options<Shared & P> }> {
  return defineBlock({
    name: reader.name,
    description: reader.description,
    scope: "corpus",
    parameters: { ...readerParameters, ...reader.parameters } as Shared & P,
    async start(options, context) {
      const { files, encoding } = options as Options<Shared>;
      const sources = await findSources(files, { encoding, extensions: reader.extensions }, context);
      if (context.input) for (const { size } of sources) context.input.total += size ?? Number.POSITIVE_INFINITY;
      return { sources, options };
    },
    async *read({ sources, options }, context) {
      const { corpus, split, max_docs } = options as Options<Shared>;
      let count = 0;
      for (const source of sources) {
        const [, namedCorpus, namedSplit] = COREFUD_NAME.exec(basename(source.name)) ?? [];
        const before = context.input?.read ?? 0;
        for await (const document of reader.parse(source, options as Options<P>, context)) {
          document.source ??= { file: source.name };
          document.corpus = corpus ?? document.corpus ?? namedCorpus;
          document.split = split ?? document.split ?? (namedSplit as Document["split"]);
          if (context.input) context.input.read = before + source.bytesRead;
          yield document;
          if (++count === max_docs) return;
        }
      }
    },
  });
}

const COREFUD_NAME = /^([a-z]{2,3}_[a-z0-9]+)[-.](?:(?:\w+-)?(?:mini)?(train|dev)\b)?/;
