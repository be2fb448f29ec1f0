import { basename, isAbsolute, join, normalize, parse, resolve, sep } from "node:path";
import type { Document } from "../../core/document.js";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Options, Parameters } from "../blocks/definition.js";
import type { Spared } from "./corrections.js";
import type { Input } from "./inputs.js";
import { splitZipPath, withExtension } from "./paths.js";
import { STDIN } from "./source.js";
import type { OutputTerms } from "./transaction.js";
import { type BackWriter, formatOfBlock, objectionTo } from "./write-back.js";

export const writerParameters = {
  files: {
    type: "array",
    items: { type: "string" },
    description:
      "The file to write, which is compressed if its name ends in `.gz`. The default, `-`, is stdout. A list names one output for each input file. `out.zip` gets a member for each input file, and `out.zip/NAME` gets the one member NAME.",
  },
  overwrite: {
    type: "boolean",
    default: false,
    description:
      "Write each document back to the file that it came from, which must be read whole, and be of a format that the writer gives back without loss. Together with `files=` or `path=`, it instead allows replacing an output file that has been corrected since it was written.",
  },
  path: {
    type: "string",
    description:
      "Write a file for each input file, under the same name in this folder or `.zip`. In a pattern such as `out/*.txt`, `*` keeps the folder, the name or the extension.",
  },
  docname_as_file: { type: "boolean", default: false, description: "Write each document to a file named by its id." },
} as const satisfies Parameters;

export type WriterOptions = Options<typeof writerParameters>;

/** An output; `-` is stdout. */
export interface OutputPlace extends OutputTerms {
  name: string;
}

/** The names of a writer's outputs, as its parameters give them. */
export class Placement {
  /** The outputs that `files=` names; none if the inputs or the documents name them. */
  readonly files: string[];
  /** The zip that gets a member for each input. */
  readonly zip?: string;

  constructor(
    private readonly writer: BackWriter & { extension?: string; spares?: Spared },
    readonly options: WriterOptions,
  ) {
    const { files = ["-"], path, docname_as_file } = options;
    const target = path ?? (files.length === 1 ? files[0] : "");
    const zip = splitZipPath(target);
    this.zip = zip?.member || target.includes("*") ? undefined : zip?.archive;
    this.files = this.isInPlace || path !== undefined || docname_as_file || this.zip ? [] : files;
  }

  /** Whether `overwrite=1` means the inputs. Where corrections are spared and an output is named, it means those. */
  get isInPlace(): boolean {
    const { files = ["-"], overwrite, docname_as_file } = this.options;
    return overwrite && !(this.writer.spares && (files.join() !== "-" || docname_as_file));
  }

  get spares(): OutputTerms["spares"] {
    return this.writer.spares && (this.options.overwrite ? "none" : this.writer.spares);
  }

  /** A file that is written, or else one that could stand among them. */
  get landmark(): string | undefined {
    const { path = "*" } = this.options;
    const file = this.files.length
      ? this.files.find((name) => name !== "-")
      : (this.zip ?? (splitZipPath(path) ? path : join(path.includes("*") ? "." : path, this.writer.name)));
    return file && (splitZipPath(file)?.archive ?? file);
  }

  /** Refuses parameters that contradict each other. */
  check(): void {
    const { files, path, docname_as_file } = this.options;
    const { name } = this.writer;
    if (files?.length === 0) throw new UsageError(`${name}: files= is empty. Name a file, or - for stdout.`);
    // Even `-` contradicts overwrite=1, or a scenario that passes both on would replace its input.
    const namesFiles = files !== undefined && (files.join() !== "-" || this.isInPlace);
    if (Number(namesFiles) + Number(this.isInPlace || path !== undefined) + Number(docname_as_file) > 1) {
      const hint = this.isInPlace ? " Here overwrite=1 would write back to the input, so leave it out." : "";
      throw new UsageError(`${name}: give only one of files=, overwrite= or path=, and docname_as_file=.${hint}`);
    }
  }

  /** An item of `files=`. */
  listed(index: number, inputs: readonly Input[]): OutputPlace {
    const name = this.files[index];
    const input = inputs.length === this.files.length ? inputs[index] : undefined;
    const replaces = input && resolve(input.origin) === resolve(name) ? input.origin : undefined;
    return this.#unzipped({ name, replaces, objection: (input) => this.#objection(input, false) }, input?.origin);
  }

  /** The output for the documents of an input file. */
  ofInput(origin: string | undefined): OutputPlace {
    const { path, overwrite } = this.options;
    if (this.zip) return this.#unzipped({ name: this.zip }, origin);
    if (origin === undefined || origin === STDIN) {
      throw new UsageError("overwrite= and path= need input from files. Give the reader files=, or the writer.");
    }
    const remedy = `Name another folder with path=${path === undefined ? ", in place of overwrite=1" : ""}.`;
    const objection = (input?: Input) => this.#objection(input, true);
    const name = path === undefined ? origin : fileLike(origin, path);
    return this.#unzipped({ name, replaces: overwrite ? origin : undefined, objection, remedy }, origin);
  }

  ofDocument({ id, source }: Document): OutputPlace {
    if (!id) throw new UdcorefError('docname_as_file=1 needs an id for each document. Add "# newdoc id = …".', source);
    if (staysInside(id)) return this.#unzipped({ name: `.${sep}${id}`, remedy: "Run the command in another folder." });
    throw new UdcorefError(`the document id "${id}" names a file outside the current folder. Change the id.`, source);
  }

  /** A zip stands for a member of it, which is named like the input or else like the zip. */
  #unzipped(place: OutputPlace, origin = STDIN): OutputPlace {
    const zip = splitZipPath(place.name);
    if (!zip || zip.member) return place;
    const { extension } = this.writer;
    const isNamed = origin !== STDIN;
    const stem = isNamed ? basename(origin).replace(/\.gz$/i, "") : basename(zip.archive).slice(0, -".zip".length);
    // `out.conllu.zip` holds `out.conllu`.
    const member = extension && (isNamed || !stem.includes(".")) ? withExtension(stem, extension) : stem;
    return { name: `${zip.archive}/${member}`, isWholeZip: true };
  }

  async #objection(input: Input | undefined, isAsked: boolean): Promise<string | undefined> {
    // To name a file on both sides asks what overwrite=1 asks, but only in the format that the writer is named after.
    const keeps = this.writer.keeps?.filter((format) => isAsked || format === formatOfBlock(this.writer.name));
    return input && objectionTo({ ...this.writer, keeps }, input);
  }
}

/** A name that comes from the data may not lead out of its folder. */
export function staysInside(name: string): boolean {
  return !isAbsolute(name) && normalize(name).split(sep)[0] !== "..";
}

/** The input's path, with the folder, the name and the extension that `pattern` gives. */
function fileLike(input: string, pattern: string): string {
  const old = parse(input);
  const { dir, name, ext } = parse(pattern.includes("*") ? pattern : join(pattern, "*"));
  const pick = (part: string, kept: string) => (["", "*", ".*"].includes(part) ? kept : part);
  return join(pattern.includes("*") ? pick(dir, old.dir) : pattern, pick(name, old.name) + pick(ext, old.ext));
}
