import { UdcorefError } from "../src/core/errors.js";
import { onePer } from "../src/core/memo.js";
import { EXTENSIONS, FORMATS, type Format, formatOf, readAs } from "../src/formats/any.js";
import { listsWords } from "../src/formats/jsonl/layouts.js";
import { readingParameters } from "../src/formats/reading.js";
import { standoffParameters } from "../src/formats/standoff/reading.js";
import { resolveOptions } from "../src/pipeline/blocks/parameters.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";
import type { Source } from "../src/pipeline/files/find-sources.js";
import { TEXT_EXTENSIONS } from "../src/text/sources/formats.js";
import { inputFormat } from "../src/text/sources/sniffing.js";
import { ReadCoNLLU } from "./ReadCoNLLU.js";
import { ReadJSONL } from "./ReadJSONL.js";

/** ReadText keeps the ids that it has given with its options. */
const textOptionsOf = onePer(() => ({}) as { options?: object });

export const ReadAny = defineReader({
  name: "ReadAny",
  description:
    "Reads any format that udcoref knows. It recognises the format by each file's content, or else by its name.\n\n" +
    "The formats of ReadText are known by their names, and need Tokenize. " +
    "From a folder or a zip it takes the first kind that is there: `.conllu`, `.conll`, `.ann`, `.tsv`, JSON, text.",
  parameters: {
    format: {
      type: "string",
      enum: [...FORMATS, "text"],
      description: "The format of all the files. Give it if the format is not recognised.",
    },
    ...standoffParameters,
    ...readingParameters,
    clusters: ReadJSONL.parameters.clusters,
  },
  extensions: [...EXTENSIONS.slice(0, -1), TEXT_EXTENSIONS[0]],
  async formatOf(source, options) {
    const format = options.format ?? (await tell(source));
    return format === "text" ? inputFormat(source.name, await source.head()) : format;
  },
  async *parse(source, options, context) {
    const format = options.format ?? (await tell(source));
    if (format === "conllu") return yield* ReadCoNLLU.parse(source, options, context);
    if (format !== "text") return yield* await readAs(format, source, options as never, context);
    if ("split" in options && options.split) {
      const message = "it is plain text, with no coreference to train on. Leave it out, or put its .ann beside it.";
      throw new UdcorefError(message, { file: source.name });
    }
    const { ReadText } = await import("./ReadText.js");
    const kept = textOptionsOf(options);
    kept.options ??= resolveOptions(ReadText as never, "encoding" in options ? { encoding: options.encoding } : {});
    yield* ReadText.parse(source, kept.options as never, context);
  },
});

async function tell(source: Source): Promise<Format | "text"> {
  const format = await formatOf(source);
  if (format === "conllu" && !/\.conllu(\.gz)?$/i.test(source.name) && !/^\s*(#|\d|$)/.test(await source.peek())) {
    const message = "neither its start nor its name tells its format. Name that, as in format=text.";
    throw new UdcorefError(message, { file: source.name, line: 1 });
  }
  if (!format.startsWith("json")) return format;
  // Whole records of texts or turns that show no coreference are ReadText's.
  const start = await source.peek();
  const isAnnotated = listsWords(start) || /"(\w*entities|\w*clusters|mentions|annotations|sentences)"\s*:/.test(start);
  const isWhole = /\.(jsonl|ndjson)(\.gz)?$/i.test(source.name) && /\}\s*$/m.test(start);
  return !isAnnotated && isWhole ? "text" : format;
}
