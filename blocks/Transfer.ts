import type { Document } from "../src/core/document.js";
import { locate, UdcorefError } from "../src/core/errors.js";
import { EntityNumbering } from "../src/core/numbering.js";
import { Carrier } from "../src/corpus/transfer/carrier.js";
import { keepingExtras } from "../src/corpus/transfer/extras.js";
import { EXTENSIONS, FORMATS, formatOf, readAny } from "../src/formats/any.js";
import { readingParameters } from "../src/formats/reading.js";
import { standoffParameters } from "../src/formats/standoff/reading.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";
import { findSources, type Source } from "../src/pipeline/files/find-sources.js";
import { findNamesakes, isCorefudName } from "../src/scoring/pairing.js";

export const Transfer = defineBlock({
  name: "Transfer",
  description:
    "Replaces each document's coreference with that of another file, whose tokens, sentences or empty nodes may differ.\n\n" +
    "Documents are paired by id, or else by order. A mention that cannot be placed gets a warning. If the source has no heads, they come from the target's tree.\n\n" +
    "A source without bridging, split antecedents, types or other fields leaves those of the target in place, as far as their mentions remain.\n\n" +
    "The inline formats may be as a language model left them. Lines of chat are skipped, a document without an answer gets no coreference, and a mention that has lost a bracket is completed from the tree. Several such files with CorefUD names go to the corpora of those names.",
  scope: "corpus",
  parameters: {
    from: {
      type: "array",
      items: { type: "string" },
      required: true,
      description: "The files that have the coreference. Name them as you would in a reader's `files=`.",
    },
    format: {
      type: "string",
      enum: FORMATS,
      description: "The format of those files. By default, it is recognised by their content and their names.",
    },
    encoding: { type: "string", default: "utf-8", description: "The encoding of those files." },
    clusters: { type: "string", description: "In JSON Lines, the key of the clusters, such as `predicted_clusters`." },
    add_zeros: {
      type: "boolean",
      description:
        "Add the empty nodes that the mentions need and the target lacks, each after its parent. By default, this is done only for the inline formats.",
    },
    ...standoffParameters,
    lenient: readingParameters.lenient,
  },
  async start(options, context) {
    const sources = await findSources(options.from, { encoding: options.encoding, extensions: EXTENSIONS }, context);
    const reading = { ...options, isResponse: true };
    const read = (files: Source[]) => readAny(files, reading, context);
    // Inline documents have no ids, so nothing but the names of their files keeps the corpora apart.
    const isByName =
      sources.length > 1 &&
      sources.every(isCorefudName) &&
      ["inline", "text"].includes(options.format ?? (await formatOf(sources[0])));
    const all = read(sources);
    const own = new Map(isByName ? sources.map((source) => [source, read([source])]) : []);
    const sourcesOf = ({ source }: Document) => {
      if (!isByName || !source || !isCorefudName({ name: source.file })) return all;
      const [namesake, rival] = findNamesakes(sources, { name: source.file });
      if (!namesake || rival) {
        const cause = rival ? `both ${namesake.name} and ${rival.name} answer it` : "no file in from= has its name";
        throw new UdcorefError(`${cause}. Give each corpus one answer, named as the corpus is.`, { file: source.file });
      }
      return own.get(namesake) ?? all;
    };
    return { carrier: new Carrier(sourcesOf, context, options.add_zeros), numbering: new EntityNumbering() };
  },
  async process(document, { carrier, numbering }, context) {
    const lost = await keepingExtras(document, async () => {
      await carrier.carryOnto(document);
      numbering.assign(document);
    });
    if (lost.length === 0) return;
    const [{ attribute, text, node }] = lost;
    const others = lost.length > 1 ? ` In all, this document loses ${lost.length} links.` : "";
    const cause = `${attribute}=${text} is dropped: its ends are no longer there, or no longer apart.`;
    context.warn(locate(cause + others, document.locate(node)));
  },
  end: ({ carrier }) => carrier.end(),
  dispose: ({ carrier }) => carrier.dispose(),
});
