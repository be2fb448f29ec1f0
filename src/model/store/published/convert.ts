/** Turns a checkpoint of CorPipe 25 or 26 (Straka 2025, 2026) into a model folder of ours. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";
import { writeAtomically } from "../../../disk/atomic.js";
import { cachePath } from "../../../disk/folders.js";
import { MODEL_FORMAT } from "../../common/manifest.js";
import { type CorPipeConfig, PAPER, SLOTS } from "../../corpipe/config.js";
import { CLS_TOKEN, EMPTY_TOKEN } from "../../corpipe/windows.js";
import { ADDED_TABLE, type PretrainedSpec } from "../../encoders/pretrained/index.js";
import { encoderName, renamed } from "../../encoders/pretrained/weight-names.js";
import { overlay, type Weights, weightsOf } from "../../nn/weights.js";
import { loadPretrained } from "../encoders.js";
import { writeModel } from "../folder.js";
import { type Repository, readJson, stampOf } from "../hub/repository.js";
import { openCheckpoint } from "./checkpoint.js";

/** Raise it when the same checkpoint comes to be converted otherwise. */
const CONVERSION = 1;
const LICENSE = "CC BY-NC-SA 4.0";

/** The authors' `_dense_hidden_NAME` and `_dense_NAME` are the two layers of these MLPs of ours. */
const HEADS: Record<string, string> = {
  tags: "tags",
  q: "query",
  k: "key",
  embeddings: "slots",
  zdeprels: "relations",
};

interface Options {
  encoder: string;
  segment: number;
  right: number;
  depth: number;
  zeros_per_parent?: number;
  logdir?: string;
}

/** The folder in the cache that holds the converted checkpoint, made on first use. */
export async function convertCheckpoint(source: Repository, reporter: Reporter): Promise<string> {
  const folder = cachePath("models", `${basename(source.id)}-${stampOf(source).slice(0, 16)}-${CONVERSION}`);
  if (existsSync(folder)) return folder;
  reporter.info(`CorPipe's published checkpoints are by Milan Straka, under ${LICENSE}: not for commercial use.`);

  const options = await readOptions(source);
  const tags = await readLines(source, "tags.txt", /^((PUSH|POP:[1-9]\d*)(,(PUSH|POP:[1-9]\d*))*)?$/);
  const file = await source.file("model.pt");
  const tensors = renamed(await openCheckpoint(file), ourName);
  const oneStage = Boolean(tensors.shape("relations.output.weight"));
  const relations = oneStage ? await readLines(source, "zdeprels.txt", /^\S+$/) : PAPER.relations;
  const expect = (head: string, lines: string[], list: string) => {
    const [outputs] = tensors.shape(`${head}.output.weight`) ?? [];
    if (outputs === undefined)
      throw new UdcorefError(`this is not a CorPipe checkpoint: it has no ${head} head.`, { file });
    if (outputs !== lines.length)
      throw new UdcorefError(
        `it has ${outputs} ${head}, but ${list} lists ${lines.length}. Take both from one model.`,
        { file },
      );
  };
  expect("tags", tags, "tags.txt");
  if (oneStage) expect("relations", relations, "zdeprels.txt");

  const { addedTokens, own } = withAddedTokens(tensors, file);
  const encoder = await loadPretrained({ ...encoderOf(source, options), addedTokens }, reporter, own);
  const { segment, right, depth } = options;
  const network: CorPipeConfig = {
    ...PAPER,
    segment,
    right,
    depth,
    tags,
    relations,
    emptyNode: "relation",
    zeros: oneStage ? "joint" : "items",
    corpusIds: "none",
  };
  const manifest = {
    format: MODEL_FORMAT,
    architecture: "corpipe",
    encoder: { kind: "pretrained" as const, ...encoder.spec },
    network,
    corpora: [],
    license: LICENSE,
  };
  reporter.info(`Converting ${source.id}, once, into ${folder}`);
  await writeAtomically(folder, (temporary) => writeModel(temporary, manifest, own));
  return folder;
}

function ourName(name: string): string | undefined {
  if (name.startsWith("_encoder.")) return encoderName(name.slice("_encoder.".length));
  const [, hidden, head, part] = /^_dense_(hidden_)?(\w+)\.(weight|bias)$/.exec(name) ?? [];
  return Object.hasOwn(HEADS, head) ? `${HEADS[head]}.${hidden ? "hidden" : "output"}.${part}` : undefined;
}

async function readOptions(source: Repository): Promise<Options> {
  const options = await readJson<Options>(source, "options.json");
  const file = await source.file("options.json");
  const wrong = (["segment", "right", "depth"] as const).find(
    (key) => !Number.isInteger(options[key]) || options[key] < 0,
  );
  if (wrong || typeof options.encoder !== "string")
    throw new UdcorefError(
      `its ${wrong ?? "encoder"} is missing or of the wrong type, so this is not a checkpoint of CorPipe 25 or 26.`,
      {
        file,
      },
    );
  if ((options.zeros_per_parent ?? SLOTS) !== SLOTS)
    throw new UdcorefError(`it has ${options.zeros_per_parent} zeros for a word, and only ${SLOTS} are supported.`, {
      file,
    });
  return options;
}

async function readLines(source: Repository, name: string, pattern: RegExp): Promise<string[]> {
  const file = await source.file(name);
  // The first line of tags.txt is blank, and counts.
  const lines = new TextDecoder()
    .decode(await readFile(file))
    .trimEnd()
    .split(/\r?\n/);
  const wrong = lines.findIndex((line) => !pattern.test(line));
  if (wrong < 0) return lines;
  throw new UdcorefError("this line is not as CorPipe writes it. Copy or download the file again.", {
    file,
    line: wrong + 1,
  });
}

/** The authors' table of subwords ends with the rows of the added tokens. Only T5 needs one for CLS. */
function withAddedTokens(tensors: Weights, file: string): { addedTokens: string[]; own: Weights } {
  const table = tensors.names().find((name) => /\.(embed_tokens|word_embeddings)\.weight$/.test(name));
  if (!table) throw new UdcorefError("its encoder is of neither the T5 nor the BERT family.", { file });
  const addedTokens = table.includes("embed_tokens") ? [EMPTY_TOKEN, CLS_TOKEN] : [EMPTY_TOKEN];
  const [rows, width] = tensors.shape(table) as number[];
  const data = tensors.rows(
    table,
    Int32Array.from(addedTokens, (_, i) => rows - addedTokens.length + i),
  );
  const added = weightsOf(new Map([[ADDED_TABLE, { data, shape: [addedTokens.length, width] }]]));
  return { addedTokens, own: overlay(added, tensors) };
}

function encoderOf(source: Repository, { encoder, logdir = "" }: Options): PretrainedSpec {
  // All sizes of a family use the tokenizer of its `xl`. "umt5" holds "mt5", so it comes first.
  const family = ["umt5", "mt5"].find((name) => encoder.includes(name));
  // CorPipe 25 was trained under Transformers 4, and 26 under 5.2. The script's name is in that of its log folder.
  const year = /corpipe(2[56])/i.exec(`${logdir} ${basename(source.id)}`)?.[1];
  return { id: encoder, ...(family && { tokenizer: { id: `google/${family}-xl` } }), vocabularyOnly: year !== "25" };
}
