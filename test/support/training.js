import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CorefTrain } from "../../dist/blocks/CorefTrain.js";
import { silent } from "../../dist/src/core/reporter.js";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { openSafetensors } from "../../dist/src/model/store/tensor-file.js";
import { resolveOptions } from "../../dist/src/pipeline/blocks/parameters.js";
import { train } from "../../dist/src/training/train.js";
import { cli } from "./cli.js";
import { stories, TINY } from "./stories.js";

/** Runs a command line on one thread, and throws its message if it fails. */
export async function succeed(args, options) {
  const result = await cli(["--threads", "1", ...args], options);
  if (result.status) throw new Error(result.stderr);
  return result;
}

/** What a training run has left in a folder. */
export function trained(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return {
    manifest: JSON.parse(read("model.json")),
    weights: openSafetensors(join(folder, "model.safetensors")),
    log: read("log.jsonl")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    page: read("curves.html"),
  };
}

/** An entity-ranking model that trains in seconds. */
export const TINY_RANKING = {
  ...TINY,
  architecture: "entity-ranking",
  scorer_hidden: 8,
  span_length: 4,
  span_ratio: 1,
  scorer_dropout: 0.1,
};

/** Trains on one short story, which is also the dev set. `caller` is a part of a reporter. */
export function trainOnStory(parameters, caller) {
  const documents = ["train", "dev"].map((split) =>
    Object.assign(parseConllu(stories(1, { scenes: 1 }))[0], { split }),
  );
  return trainOn(documents, parameters, caller);
}

export function trainOn(documents, parameters, caller) {
  return train(documents, resolveOptions(CorefTrain, parameters), { ...silent, threads: 1, ...caller });
}
