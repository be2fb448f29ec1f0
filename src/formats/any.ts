/** Reads any format that we know, told by the content of a file and by its name. */
import type { Document } from "../core/document.js";
import type { Reporter } from "../core/reporter.js";
import { formatOfName } from "../text/sources/formats.js";
import { looksLikeConllu } from "../text/sources/sniffing.js";
import { Conll2012Parser } from "./conll2012/parser.js";
import { ConlluParser } from "./conllu/parser.js";
import { InlineParser, isInline } from "./inline/parser.js";
import type { Input } from "./input.js";
import { listsWords } from "./jsonl/layouts.js";
import { readJsonl } from "./jsonl/read.js";
import { parseOptions, readDocuments } from "./reading.js";
import { type StandoffChoices, standoffOptions } from "./standoff/reading.js";

export const FORMATS = ["conllu", "conll2012", "jsonl", "inline", "json", "brat", "webanno"] as const;

export type Format = (typeof FORMATS)[number];

/** The files to take from a folder or a zip: those of the first kind that it has. */
export const EXTENSIONS = [["conllu"], ["conll", "*_conll"], ["ann"], ["tsv"], ["jsonl", "jsonlines", "json"], ["txt"]];

export interface AnyOptions extends StandoffChoices {
  format?: Format;
  bundles_per_doc?: number;
  /** The key of the clusters in JSON Lines. */
  clusters?: string;
  /** Whether a system wrote the files. An inline format is then mended even without `lenient`, and predicted clusters count. */
  isResponse?: boolean;
}

const BY_NAME: [RegExp, Format | "text"][] = [
  [/[._]conll$/i, "conll2012"],
  [/\.(jsonl|jsonlines|ndjson)$/i, "jsonl"],
  [/\.json$/i, "json"],
  [/\.ann$/i, "brat"],
  [/\.tsv$/i, "webanno"],
  [/\.txt$/i, "text"],
];

/** `text` is a file named as plain text that shows no annotation. Any other that gives no sign is CoNLL-U. */
export async function formatOf(input: Input): Promise<Format | "text"> {
  const name = input.name.replace(/\.gz$/i, "");
  if (/\.txt$/i.test(name) && (await input.sibling("ann"))) return "brat";
  const named = BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  if (named === "brat") return named;
  if (!named && formatOfName(name)) return "text";
  return formatOfStart(await input.peek(), named) ?? named ?? "conllu";
}

function formatOfStart(start: string, named?: string): Format | undefined {
  if (/^\s*#FORMAT=WebAnno/i.test(start)) return "webanno";
  if (/^\s*# *begin document/i.test(start)) return "conll2012";
  if (start.trimStart().startsWith("#") && looksLikeConllu(start)) return "conllu";
  if (isInline(start)) return "inline";
  if (/^\s*(```\w*\s*)?(\[\s*)?\{\s*"/.test(start)) {
    if (listsWords(start)) return "jsonl";
    if (/"(text|entities|annotations)"\s*:/.test(start)) return "json";
    return /"sentences"\s*:/.test(start) || named === "jsonl" ? "jsonl" : "json";
  }
  return looksLikeConllu(start) ? "conllu" : undefined;
}

/** @param options The same object for all the files of a run, which share their ids and sentence numbers. */
export async function* readAny(inputs: Input[], options: AnyOptions, reporter: Reporter): AsyncGenerator<Document> {
  for (const input of inputs) yield* await readAs(options.format ?? (await formatOf(input)), input, options, reporter);
}

/** A text without annotation is read as an inline one that has no mentions. */
export async function readAs(
  format: Format | "text",
  input: Input,
  options: AnyOptions,
  reporter: Reporter,
): Promise<AsyncIterable<Document>> {
  const usual = standoffOptions(input.name, options, reporter);
  switch (format) {
    case "conllu":
      return readDocuments(new ConlluParser(usual), input.lines());
    case "conll2012":
      return readDocuments(new Conll2012Parser(usual), input.lines());
    case "jsonl":
      return readJsonl(input, usual, options);
    case "inline":
    case "text": {
      const { onFault } = options.isResponse ? parseOptions(input.name, { lenient: true }, reporter) : usual;
      return readDocuments(new InlineParser({ ...usual, onFault }), input.lines());
    }
    // These need the tokenizer, which takes time to load.
    case "json":
      return (await import("./answers/read.js")).readAnswers(input, usual);
    case "brat":
      return (await import("./brat/read.js")).readBrat(input, usual);
    case "webanno":
      return (await import("./webanno/read.js")).readWebAnno(input, usual);
  }
}
