/** CorefPredict's parameters for what is known of people and dialogue. */
import { UdcorefError, UsageError } from "../../src/core/errors.js";
import type { Rules } from "../../src/model/common/prediction.js";
import type { Context, Options } from "../../src/pipeline/blocks/block.js";

export const peopleParameters = {
  people: {
    type: "boolean",
    description:
      "Apply the rules for people and dialogue: who speaks, which names are one person's, and that a he is no she. They need a model that predicts entity types. Unless given, they apply to raw text, and to corpora in every style but those that the model follows better alone.",
  },
  cast: {
    type: "string",
    description:
      "A file of known entities, in UTF-8: a line for each, with its names separated by commas, semicolons or tabs; or a table with the columns name and aliases, such as WriteTable's. The names of one entity always join, and two entities never do.",
  },
} as const;

/** The library may give the cast itself in place of its file. */
type PeopleOptions = Omit<Options<typeof peopleParameters>, "cast"> & { cast?: string | string[][] };

export async function openRules({ people, cast }: PeopleOptions, context: Context): Promise<Rules | undefined> {
  if (people === false && cast !== undefined)
    throw new UsageError("cast= needs the rules that people=0 turns off. Leave one out.");
  if (people === false) return undefined;
  const { peopleRules } = await import("../../src/people/index.js");
  return peopleRules({ cast: cast === undefined ? undefined : await readCast(cast, context), always: people });
}

/** What, besides the parameters, decides the rules' result. */
export async function rulesFingerprint({ cast }: PeopleOptions): Promise<string> {
  return cast === undefined ? "" : JSON.stringify(await readCast(cast));
}

async function readCast(file: string | string[][], context?: Context): Promise<string[][]> {
  if (Array.isArray(file)) return file;
  if (file === "-") throw new UsageError("cast= cannot read stdin. Name a file.");
  const [{ findSources }, { parseCast }] = await Promise.all([
    import("../../src/pipeline/files/find-sources.js"),
    import("../../src/people/cast-file.js"),
  ]);
  const sources = await findSources(
    file,
    {},
    context ?? { stdin: process.stdin, signal: new AbortController().signal },
  );
  if (sources.length !== 1) throw new UsageError(`cast=${file} names ${sources.length} files. Name one.`);
  let text = "";
  try {
    for await (const piece of sources[0].text()) text += piece;
  } catch (error) {
    if (!(error instanceof UdcorefError && error.message.includes("encoding="))) throw error;
    throw new UdcorefError("the cast is not text in UTF-8. Save it in that encoding.", { file }, { cause: error });
  }
  return parseCast(text, sources[0].name);
}
