import { isAbsolute, join, normalize, parse, sep } from "node:path";
import type { Document } from "../core/document.js";
import { UdcorefError, UsageError } from "../core/errors.js";
import { type Block, type Context, defineBlock, type Options, type Parameters } from "./block.js";
import { FileSink, type Sink, streamSink } from "./sinks.js";
import { STDIN } from "./sources.js";

export const writerParameters = {
  files: {
    type: "array",
    items: { type: "string" },
    default: ["-"],
    description: "The file to write (`.gz` compresses it), `-` for stdout, or a list with a file for each input file.",
  },
  overwrite: {
    type: "boolean",
    default: false,
    description: "Write each document back to the file that it came from.",
  },
  path: {
    type: "string",
    description:
      "Write a file for each input file, under the same name in this folder. In a pattern such as `out/*.txt`, `*` keeps the folder, the name or the extension.",
  },
  docname_as_file: { type: "boolean", default: false, description: "Write each document to a file named by its id." },
} as const satisfies Parameters;

type Shared = typeof writerParameters;

/** A text, or its pieces if it may be long. */
type Text = string | Iterable<string>;

/** Makes the text of one output. */
export interface Formatter {
  header?(): Text;
  format(document: Document): Text;
  footer?(): Text;
}

export interface WriterDefinition<P extends Parameters> {
  readonly name: string;
  readonly description: string;
  /** Those beyond `files`, `overwrite`, `path` and `docname_as_file`, which every writer has. */
  readonly parameters: P;
  /** Runs once for each output: for stdout, or for each file. */
  open(options: Options<P>, context: Context, output: { isTerminal: boolean }): Formatter;
}

/** Makes a block that writes a format to stdout or to files. No file appears or changes unless the whole run succeeds. */
export function defineWriter<const P extends Parameters>(writer: WriterDefinition<P>): Block<Shared & P, Outputs> {
  return defineBlock({
    name: writer.name,
    description: writer.description,
    scope: "corpus",
    parameters: { ...writerParameters, ...writer.parameters } as Shared & P,
    writesStdout: (options) => namedFiles(options as Options<Shared>).includes("-"),
    writesFile(options) {
      const shared = options as Options<Shared>;
      if (namedFiles(shared).length) return shared.files.find((name) => name !== "-");
      return join(shared.path?.includes("*") === false ? shared.path : ".", writer.name);
    },
    async start(options, context) {
      const { files, overwrite, path, docname_as_file } = options as Options<Shared>;
      if (!files.length) throw new UsageError(`${writer.name}: files= is empty. Name a file, or - for stdout.`);
      if (Number(files.join() !== "-") + Number(overwrite || path !== undefined) + Number(docname_as_file) > 1) {
        throw new UsageError(`${writer.name}: give only one of files=, overwrite= or path=, and docname_as_file=.`);
      }
      const format = (isTerminal: boolean) => writer.open(options as Options<P>, context, { isTerminal });
      return Outputs.start(options as Options<Shared>, context, format);
    },
    process: (document, outputs) => outputs.write(document),
    end: (outputs) => outputs.commit(),
    dispose: (outputs) => outputs.discard(),
  });
}

/** The outputs that `files=` names; none if the documents name them. */
function namedFiles({ files, overwrite, path, docname_as_file }: Options<Shared>): string[] {
  return overwrite || path !== undefined || docname_as_file ? [] : files;
}

/** The outputs of a writer, of which one is open at a time. */
export class Outputs {
  readonly #sinks: Sink[] = [];
  #current?: { sink: Sink; formatter: Formatter; begun: boolean };
  #origin?: string;

  private constructor(
    private readonly options: Options<Shared>,
    private readonly context: Context,
    private readonly createFormatter: (isTerminal: boolean) => Formatter,
  ) {}

  /** Opens the first file at once, so that a bad path fails before any work. */
  static async start(options: Options<Shared>, context: Context, format: (isTerminal: boolean) => Formatter) {
    const outputs = new Outputs(options, context, format);
    const [first] = namedFiles(options);
    if (first !== undefined) await outputs.#open(first);
    return outputs;
  }

  async write(document: Document): Promise<void> {
    const origin = document.source?.file;
    const files = namedFiles(this.options);
    if (this.options.docname_as_file) await this.#open(fileOfId(document));
    else if (!files.length && (origin !== this.#origin || !this.#current))
      await this.#open(fileLike(origin, this.options.path));
    else if (files.length > 1 && this.#current?.begun && origin !== this.#origin) {
      const name = files[this.#sinks.length];
      if (!name)
        throw new UdcorefError(`files= names ${files.length} outputs, but there are more inputs. Name one for each.`);
      await this.#open(name);
    }
    this.#origin = origin;
    await this.#emit((formatter) => formatter.format(document));
  }

  async commit(): Promise<void> {
    await this.#close();
    for (const sink of this.#sinks) await sink.commit();
    this.#sinks.length = 0;
  }

  async discard(): Promise<void> {
    for (const sink of this.#sinks) await sink.discard();
  }

  async #open(name: string): Promise<void> {
    await this.#close();
    const formatter = this.createFormatter(name === "-" && (this.context.stdout as NodeJS.WriteStream).isTTY === true);
    const sink = name === "-" ? streamSink(this.context.stdout) : await FileSink.open(name);
    this.#sinks.push(sink);
    this.#current = { sink, formatter, begun: false };
  }

  async #close(): Promise<void> {
    await this.#emit((formatter) => formatter.footer?.() ?? []);
    await this.#current?.sink.close();
    this.#current = undefined;
  }

  async #emit(make: (formatter: Formatter) => Text): Promise<void> {
    if (!this.#current) return;
    const { sink, formatter, begun } = this.#current;
    this.#current.begun = true;
    for (const text of [(begun ? undefined : formatter.header?.()) ?? [], make(formatter)]) {
      for (const piece of typeof text === "string" ? [text] : text) await sink.write(piece);
    }
  }
}

/** An id comes from the data, so it may not lead out of the current folder. */
function fileOfId({ id, source }: Document): string {
  if (!id) throw new UdcorefError('docname_as_file=1 needs an id for each document. Add "# newdoc id = …".', source);
  if (!isAbsolute(id) && normalize(id).split(sep)[0] !== "..") return `.${sep}${id}`;
  throw new UdcorefError(`the document id "${id}" names a file outside the current folder. Change the id.`, source);
}

/** The input's path, with the folder, the name and the extension that `pattern` gives. */
function fileLike(input: string | undefined, pattern: string | undefined): string {
  if (input === undefined || input === STDIN) {
    throw new UsageError("overwrite= and path= need input from files. Give the reader files=, or the writer.");
  }
  if (pattern === undefined) return input;
  const old = parse(input);
  const { dir, name, ext } = parse(pattern.includes("*") ? pattern : join(pattern, "*"));
  const pick = (part: string, kept: string) => (["", "*", ".*"].includes(part) ? kept : part);
  return join(pattern.includes("*") ? pick(dir, old.dir) : pattern, pick(name, old.name) + pick(ext, old.ext));
}
