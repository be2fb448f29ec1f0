/** Makes a model folder self-contained: an encoder from this machine is copied in, and one from the hub stays pinned. */
import { existsSync, realpathSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { UdcorefError } from "../core/errors.js";
import { writeAtomically } from "../disk/atomic.js";
import type { EncoderSpec } from "../model/encoders/encoder.js";
import type { Address } from "../model/encoders/pretrained/files.js";
import { ENCODER_FILES } from "../model/store/folder.js";
import { holdsRun } from "./start.js";

const CONFIG = ["config.json"];
const TOKENIZER = ENCODER_FILES.filter((name) => !CONFIG.includes(name));
const OWN_FOLDER = ".";

export interface PortableEncoder {
  /** Names no path but the model's own folder. */
  spec: EncoderSpec;
  /** Whether the encoder's weights must be stored with the model's. */
  isLocal: boolean;
  /** By name. A file without content must not be in the folder, or it would be read in place of another. */
  files: Map<string, Buffer | undefined>;
}

/** @param folder The one from which a relative id counts. */
export async function portableEncoder(spec: EncoderSpec, output: string, folder = "."): Promise<PortableEncoder> {
  const files: PortableEncoder["files"] = new Map();
  if (spec.kind === "hashed") return { spec, isLocal: false, files };

  async function take({ id, revision }: Address, names: string[]): Promise<Address> {
    if (revision) return { id, revision };
    const source = resolve(id.startsWith(".") ? folder : ".", id);
    if (!holdsRun(output) && existsSync(output) && realpathSync(output) === realpathSync(source)) {
      throw new UdcorefError("this is the encoder's folder, whose files would be lost. Name another output.", {
        file: output,
      });
    }
    for (const name of names) files.set(name, await contentOf(join(source, name)));
    return { id: OWN_FOLDER };
  }

  const encoder = await take(spec, spec.tokenizer ? CONFIG : ENCODER_FILES);
  const tokenizer = spec.tokenizer && (await take(spec.tokenizer, TOKENIZER));
  const [stranger] = holdsRun(output) ? [] : (await outdated(output, files)).filter(([file]) => existsSync(file));
  if (stranger) {
    throw new UdcorefError("the encoder's file of this name would replace it. Name another output.", {
      file: stranger[0],
    });
  }
  return { spec: { ...spec, ...encoder, tokenizer }, isLocal: !encoder.revision, files };
}

export async function writeEncoderFiles(folder: string, { files }: PortableEncoder): Promise<void> {
  for (const [file, content] of await outdated(folder, files)) {
    await (content ? writeAtomically(file, (temporary) => writeFile(temporary, content)) : rm(file));
  }
}

/** The files of `folder` that are not as they should be, each with its right content. */
async function outdated(folder: string, files: PortableEncoder["files"]) {
  const found: [file: string, content: Buffer | undefined][] = [];
  for (const [name, content] of files) {
    const present = await contentOf(join(folder, name));
    if (present && content ? !present.equals(content) : present !== content) found.push([join(folder, name), content]);
  }
  return found;
}

async function contentOf(file: string): Promise<Buffer | undefined> {
  return existsSync(file) ? readFile(file) : undefined;
}
