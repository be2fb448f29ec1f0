/** Opens encoders whose files are in a folder or on the hub. */
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { UdcorefError } from "../../core/errors.js";
import { type Reporter, silent } from "../../core/reporter.js";
import { remembered } from "../../disk/remembered.js";
import { createEncoder, type Encoder, type EncoderSpec } from "../encoders/encoder.js";
import type { OpenFiles } from "../encoders/pretrained/files.js";
import { openPretrained, type Pretrained, type PretrainedSpec } from "../encoders/pretrained/index.js";
import type { StoredModel } from "../model.js";
import type { Weights } from "../nn/weights.js";
import type { Repository } from "./hub/repository.js";

/** An id that starts with a dot is a path from `folder`. Unless `mayDownload`, a file that is not here counts as missing. */
export function encoderFiles(reporter: Reporter, folder = ".", mayDownload = true): OpenFiles {
  return async ({ id, revision }) => {
    const { firstOf, openRepository, stampOf } = await import("./hub/repository.js");
    const address = { id: id.startsWith(".") ? resolve(folder, id) : id, revision };
    const opened = await openRepository(address, ["config.json"], reporter);
    const repository = mayDownload ? opened : withoutHub(opened);
    return {
      id: repository.id,
      revision: repository.revision,
      stamp: stampOf(repository),
      firstOf: (names) => firstOf(repository, names),
      async read(name) {
        const file = await repository.file(name);
        return { file, bytes: await readFile(file) };
      },
      remember: remembered,
      tensors: async (wanted) => (await import("./hub/tensors.js")).openTensors(repository, wanted, reporter),
    };
  };
}

function withoutHub(repository: Repository): Repository {
  const refuse = (file: string) => Promise.reject(new UdcorefError(`${repository.id}/${file} is not downloaded.`));
  return { ...repository, remote: refuse, file: async (file) => repository.local(file) ?? refuse(file) };
}

/** Whether the model would start without the hub. Its encoder must be pinned, or in a folder. */
export function isDownloaded({ manifest, weights, folder }: StoredModel): Promise<boolean> {
  return createEncoder(manifest.encoder, encoderFiles(silent, folder, false), weights).then(
    () => true,
    () => false,
  );
}

/** `own` holds the tensors of the model in `folder`. What is among them is not downloaded. */
export function openEncoder(spec: EncoderSpec, reporter: Reporter, own?: Weights, folder?: string): Promise<Encoder> {
  return createEncoder(spec, encoderFiles(reporter, folder), own);
}

export async function loadPretrained(spec: PretrainedSpec, reporter: Reporter, own?: Weights): Promise<Pretrained> {
  return (await openPretrained(spec, encoderFiles(reporter), own)).withTokenizer();
}
