import type { Document } from "../core/document.js";
import { UdcorefError, UsageError } from "../core/errors.js";
import { EXTENSIONS, formatOf, readAny } from "../formats/any.js";
import type { Context } from "../pipeline/blocks/block.js";
import { findSources, type Source } from "../pipeline/files/find-sources.js";
import { Counterparts, type Documents, readScored } from "./documents.js";
import { marksHeads } from "./metrics/heads.js";
import { findKeys, findNamesakes, namesOf, requireAnswers } from "./pairing.js";

/** A file (also `.gz`), a folder, a zip or a pattern; or the documents themselves. */
export type ScoreInput = string | Documents;

export interface ReadOptions {
  /** The encoding of the files. Default: UTF-8. */
  encoding?: string;
  /** Drop malformed coreference with a warning, instead of refusing the file. */
  lenient?: boolean;
  /** The key under which a response in JSON Lines has its clusters, such as `predicted_clusters`. */
  clusters?: string;
}

type Found = { files: Source[] } | { documents: Documents };

/** Gives a system's response to each document of the key. */
type Responses = Pick<Counterparts, "next" | "end" | "close">;

/** One key, with a response to it from each system. */
export interface Corpus {
  name: string;
  key: Documents;
  responses: Responses[];
}

/** @returns `isTable` if the first response is a folder, a zip or a pattern of corpora. */
export async function findCorpora(
  key: ScoreInput,
  responses: ScoreInput[],
  { encoding, lenient = false, clusters }: ReadOptions,
  context: Context,
): Promise<{ corpora: Corpus[]; isTable: boolean }> {
  const inputs = [key, ...responses];
  if (inputs.filter((input) => input === "-").length > 1) throw new UsageError("Only one file can come from stdin.");
  const find = (path: string) => findSources(path, { encoding, extensions: EXTENSIONS }, context);
  const isConllu = async ([first]: Source[]) => (await formatOf(first)) === "conllu";

  async function open(name: string, gold: Found, answers: Found[]): Promise<Corpus> {
    const read = (side: Found) => ("files" in side ? readScored(side.files, lenient, context) : side.documents);
    const hasIds = !("files" in gold) || (await isConllu(gold.files));
    const sides = answers.map(async (side) =>
      "files" in side && !(hasIds && (await isConllu(side.files)))
        ? carried(side.files, { lenient, clusters }, context)
        : new Counterparts("response", read(side)),
    );
    return { name, key: read(gold), responses: await Promise.all(sides) };
  }

  const found = await Promise.all(
    inputs.map(
      async (input): Promise<Found> =>
        typeof input === "string" ? { files: await find(input) } : { documents: input },
    ),
  );
  const whole = async (name: string) => ({ corpora: [await open(name, found[0], found.slice(1))], isTable: false });
  if (!found.every((side) => "files" in side)) return whole("the key");

  const [keys, ...sides] = found.map(({ files }) => files);
  // Annotation tools keep a document in each file, so a folder of theirs is one corpus.
  const isFolderOfKey = ["brat", "webanno"].includes(await formatOf(keys[0]));
  const isLoose = async (side: Source[]) =>
    keys.length === 1 && findNamesakes(side, keys[0]).length === 0 && !(await isConllu(side));
  if (isFolderOfKey || (await Promise.all(sides.map(isLoose))).includes(true)) return whole(key as string);

  const isTable = responses[0] !== "-" && sides[0][0].name !== responses[0];
  const lists = sides.map((sources) => findKeys(keys, sources));
  const [answered] = lists;
  if (isTable) requireAnswers(keys, answered, responses[0] as string);
  const lacking = lists.findIndex((list) => answered.some((source) => !list.includes(source)));
  if (lacking >= 0) {
    const remedy = "Add the rest or, if these are the files of one system, name their folder or a quoted pattern.";
    throw new UdcorefError(`it does not answer every key that ${responses[0]} does. ${remedy}`, {
      file: responses[lacking] as string,
    });
  }
  const corpora = namesOf(answered).map((name, index) => {
    const own = lists.map((list, side) => ({ files: [sides[side][list.indexOf(answered[index])]] }));
    return open(isTable ? name : answered[index].name, { files: [answered[index]] }, own);
  });
  return { corpora: await Promise.all(corpora), isTable };
}

/** For formats that need not have the key's sentences and words: their coreference, on a copy of each key document. */
async function carried(
  sources: Source[],
  reading: { lenient: boolean; clusters?: string },
  context: Context,
): Promise<Responses> {
  const { Carrier } = await import("../corpus/transfer/carrier.js");
  const documents = readAny(sources, { ...reading, isResponse: true }, context);
  const carrier = new Carrier(() => documents, context);
  return {
    async next(key) {
      const response = key.clone();
      response.clearCoreference();
      await carrier.carryOnto(response);
      // Heads from the key's tree would be set against the first words of the key's mentions.
      if (!marksHeads(key)) response.lacksHeads = true;
      return response;
    },
    end: () => carrier.end(),
    close: () => carrier.dispose(),
  };
}

/** Each document of the key with the responses to it. */
export async function* pairsOf(
  { name, key, responses }: Corpus,
  context: Context,
): AsyncIterable<[Document, Document[]]> {
  const [keys, ...counts] = [key, ...responses].map(() => ({ entities: 0 }));
  try {
    for await (const gold of key) {
      context.signal?.throwIfAborted();
      const answers = [];
      for (const side of responses) answers.push(await side.next(gold));
      keys.entities += gold.entities.length;
      for (const [at, { entities }] of answers.entries()) counts[at].entities += entities.length;
      yield [gold, answers];
    }
    for (const side of responses) await side.end();
  } finally {
    for (const side of responses) await side.close();
  }
  if (keys.entities === 0) {
    throw new UdcorefError(`There is no coreference in ${name}. Give the annotated key first, then the response.`);
  }
  for (const [at, { entities }] of counts.entries()) {
    const which = counts.length > 1 ? `Response ${at + 1}` : "The response";
    if (entities === 0) context.warn(`${which} to ${name} has no coreference, so it scores 0.`);
  }
}
