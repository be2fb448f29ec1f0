/** A cast that is given as a file. */
import { UsageError } from "../core/errors.js";
import { completeContext } from "../pipeline/blocks/context.js";

export const castFileParameter = {
  type: "string",
  description:
    "A file of known entities, in UTF-8: a line for each, with its names separated by commas, semicolons or tabs; or a table with the columns name and aliases, such as WriteTable's, in which a column replacement may give what replaces an entity's pronouns. The names of one entity always join, and two entities never do.",
} as const;

export async function readCast(file: string, context = completeContext()): Promise<string[][]> {
  if (file === "-") throw new UsageError("cast= cannot read stdin. Name a file.");
  const [{ findSources }, { parseCastEntries }] = await Promise.all([
    import("../pipeline/files/find-sources.js"),
    import("../people/cast-file/read.js"),
  ]);
  const sources = await findSources(file, {}, context);
  if (sources.length !== 1) throw new UsageError(`cast=${file} names ${sources.length} files. Name one.`);
  let text = "";
  for await (const piece of sources[0].text("Save the cast in that encoding.")) text += piece;
  return parseCastEntries(text, sources[0].name).map(({ names, replacement }) =>
    replacement ? [...names, `=> ${replacement}`] : names,
  );
}
