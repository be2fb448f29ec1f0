import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Document } from "../../core/document.js";
import { type Location, UdcorefError, UsageError } from "../../core/errors.js";
import { type Input, readerInputsOf } from "../files/inputs.js";
import { writeText } from "../files/outputs.js";
import { isFolder, splitZipPath } from "../files/paths.js";
import { staysInside } from "../files/placement.js";
import type { OutputText } from "../files/sink.js";
import type { Transaction } from "../files/transaction.js";
import { objectionTo } from "../files/write-back.js";
import { type Block, type Context, defineBlock, type Options, type Parameters } from "./block.js";
import { silenced } from "./context.js";

export const folderParameters = {
  files: { type: "string", required: true, description: "The folder or the `.zip` to write." },
  overwrite: {
    type: "boolean",
    default: false,
    description: "Replace files that may hold corrections, and files that the run reads if nothing in them is lost.",
  },
} as const satisfies Parameters;

type Shared = typeof folderParameters;

/** Texts, each with its path inside the folder. */
type Files = Iterable<readonly [name: string, text: OutputText]>;

/** Makes the files of a folder. */
interface FolderFormatter {
  files(document: Document): Files;
  /** Those that follow the last document's. */
  footer?(): Files;
}

export interface FolderWriterDefinition<P extends Parameters> {
  readonly name: string;
  readonly description: string;
  /** Those beyond `files` and `overwrite`. */
  readonly parameters: P;
  open(options: Options<P>, context: Context): FolderFormatter;
}

export interface Folder {
  formatter: FolderFormatter;
  transaction: Transaction;
  write(files: Files, at?: Location): Promise<void>;
}

/** Makes a block that writes several files for each document, with the same guarantees as `defineWriter`. */
export function defineFolderWriter<const P extends Parameters>(
  writer: FolderWriterDefinition<P>,
): Block<Shared & P, Folder> {
  return defineBlock<Shared & P, Folder>({
    name: writer.name,
    description: writer.description,
    scope: "corpus",
    parameters: { ...folderParameters, ...writer.parameters } as Shared & P,
    writesFile(options) {
      const { files } = options as Options<Shared>;
      return splitZipPath(files)?.archive ?? join(files, writer.name);
    },
    async start(options, context) {
      const { files: folder, overwrite } = options as Options<Shared>;
      const zip = splitZipPath(folder);
      if (folder === "" || folder === "-" || (!zip && existsSync(folder) && !isFolder(folder))) {
        throw new UsageError(`${writer.name} writes several files. Give files= a folder or a .zip, not "${folder}".`);
      }
      const formatter = writer.open(options as Options<P>, context);
      const transaction = context.transaction as Transaction;
      const spares = overwrite ? "none" : "unknown";
      if (zip) await transaction.archive(zip.archive, { isWholeZip: !zip.member, spares });
      async function* rehearse(documents: AsyncIterable<Document>) {
        const understudy = writer.open({ ...(options as Options<P>) }, silenced(context));
        for await (const document of documents) for (const [, text] of understudy.files(document)) yield text;
      }
      const changing = async (input?: Input) =>
        input ? objectionTo({ name: writer.name, rehearse }, input) : "Its content would change.";
      async function write(files: Files, at?: Location) {
        for (const [name, text] of files) {
          if (!staysInside(name))
            throw new UdcorefError(`"${name}" leads out of ${folder}. Change the document id.`, at);
          const path = join(folder, name);
          const staysSame = overwrite && text === (await readFile(path, "utf8").catch(() => undefined));
          const sink = await transaction.open(path, {
            replaces: overwrite ? path : undefined,
            objection: staysSame ? undefined : changing,
            remedy: "Give another folder.",
            spares,
          });
          await writeText(sink, text);
          await sink.close();
        }
      }
      return { formatter, transaction, write };
    },
    process(document, { formatter, transaction, write }) {
      transaction.guard(readerInputsOf.get(document) ?? transaction.inputs);
      return write(formatter.files(document), document.source);
    },
    end: ({ formatter, write }) => write(formatter.footer?.() ?? []),
  });
}
