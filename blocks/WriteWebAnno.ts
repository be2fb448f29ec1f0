import { UsageError } from "../src/core/errors.js";
import { Names } from "../src/formats/standoff/file-names.js";
import { WebAnnoWriter } from "../src/formats/webanno/writer.js";
import { type AnyBlock, defineBlock } from "../src/pipeline/blocks/block.js";
import { defineFolderWriter, folderParameters } from "../src/pipeline/blocks/folder-writer.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

const common = {
  name: "WriteWebAnno",
  description:
    "Writes WebAnno TSV 3.3 for INCEpTION: a file for each document, with a chain for each entity.\n\n" +
    "The chains are on the layer Coreference, which INCEpTION has built in. A zero has no width. Of a mention with gaps, the part with the head is kept.",
  parameters: {},
};

const toFolder = defineFolderWriter({
  ...common,
  open(_, context) {
    const [writer, names] = [new WebAnnoWriter((message) => context.warn(message)), new Names()];
    return { files: (document) => [[`${names.ofFile(document.id)}.tsv`, writer.format(document)]] };
  },
});

const toFile = defineWriter({
  ...common,
  spares: "unknown",
  open(_, context) {
    const writer = new WebAnnoWriter((message) => context.warn(message));
    let documents = 0;
    return {
      format(document) {
        if (++documents === 1) return writer.format(document);
        throw new UsageError(
          "a file of WebAnno TSV holds one document. Give WriteWebAnno a folder in files=.",
          document.source,
        );
      },
    };
  },
});

function choose({ files, overwrite }: { files: string; overwrite: boolean }) {
  const isFile = /^-$|^\/dev\/|\.tsv(\.gz)?$/i.test(files);
  return isFile
    ? { writer: toFile as AnyBlock, options: { files: [files], overwrite: overwrite && files !== "-" } }
    : { writer: toFolder as AnyBlock, options: { files, overwrite } };
}

export const WriteWebAnno = defineBlock({
  ...common,
  scope: "corpus",
  parameters: {
    files: {
      type: "string",
      default: "-",
      description:
        "The folder or the `.zip` to write. A single document may also go to a `.tsv`, or to `-` for stdout.",
    },
    overwrite: folderParameters.overwrite,
  },
  writesStdout: ({ files }) => files === "-",
  writesFile(given) {
    const { writer, options } = choose(given);
    return writer.writesFile?.(options as never);
  },
  async start(given, context) {
    const { writer, options } = choose(given);
    return { writer, state: await writer.start?.(options as never, context) };
  },
  process: (document, { writer, state }, context) => writer.process?.(document, state, context),
  end: ({ writer, state }, context) => writer.end?.(state, context),
});
