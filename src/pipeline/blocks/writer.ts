import type { Document } from "../../core/document.js";
import type { Spared } from "../files/corrections.js";
import { type Formatter, Outputs } from "../files/outputs.js";
import { Placement, type WriterOptions, writerParameters } from "../files/placement.js";
import { type Block, type Context, defineBlock, type Options, type Parameters } from "./block.js";
import { completeContext, silenced } from "./context.js";

export type { Outputs };

type Shared = typeof writerParameters;

export interface WriterDefinition<P extends Parameters> {
  readonly name: string;
  readonly description: string;
  /** Those beyond `files`, `overwrite`, `path` and `docname_as_file`, which every writer has. */
  readonly parameters: P;
  /** That of the format, such as `conllu`, for the members of a zip. Left out, they keep that of their input. */
  readonly extension?: string | ((options: Options<P>) => string);
  /** @internal For a format that people correct: the existing files that only `overwrite=1` replaces. */
  readonly spares?: Spared;
  /** @internal The formats of input that it gives back whole by design, and so may replace untried. */
  keeps?(options: Options<P>): readonly string[];
  /** Runs once for each output: for stdout, or for each file. */
  open(options: Options<P>, context: Context, output: { isTerminal: boolean }): Formatter;
}

/** Makes a block that writes a format to stdout or to files. No file appears or changes unless the whole run succeeds. */
export function defineWriter<const P extends Parameters>(writer: WriterDefinition<P>): Block<Shared & P, Outputs> {
  const { name, extension, spares } = writer;
  const place = (options: object, context?: Context) => {
    const own = options as Options<P>;
    const chosen = typeof extension === "function" ? extension(own) : extension;
    async function* rehearse(documents: AsyncIterable<Document>) {
      const formatter = writer.open({ ...own }, silenced(context ?? completeContext()), { isTerminal: false });
      yield formatter.header?.() ?? "";
      for await (const document of documents) yield formatter.format(document);
      yield formatter.footer?.() ?? "";
    }
    const keeps = writer.keeps?.(own);
    return new Placement({ name, extension: chosen, spares, keeps, rehearse }, options as WriterOptions);
  };
  return defineBlock({
    name: writer.name,
    description: writer.description,
    scope: "corpus",
    parameters: { ...writerParameters, ...writer.parameters } as Shared & P,
    writesStdout: (options) => place(options).files.includes("-"),
    writesFile: (options) => place(options).landmark,
    start: (options, context) =>
      Outputs.start(place(options, context), context, (isTerminal) =>
        writer.open(options as Options<P>, context, { isTerminal }),
      ),
    process: (document, outputs) => outputs.write(document),
    end: (outputs) => outputs.end(),
  });
}
