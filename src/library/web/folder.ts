import { UdcorefError } from "../../core/errors.js";
import { damaged, type Manifest } from "../../model/common/manifest.js";

export const [MANIFEST, WEIGHTS] = ["model.json", "model.safetensors"];

/** The files that a browser needs beside the manifest, the weights first, each with its SHA-256 if that is known. */
export function filesOf({ encoder, sha256, files }: Manifest, file: string): Record<string, string | undefined> {
  if (encoder.kind === "pretrained" && (encoder.id !== "." || encoder.tokenizer)) {
    const cause = `this model takes its encoder from ${encoder.tokenizer?.id ?? encoder.id}, which a browser does not fetch`;
    throw new UdcorefError(`${cause}. Use lite, or a model that was trained from it.`, { file });
  }
  // Any other name would lead out of the folder, or to another host.
  const stray = Object.keys(files ?? {}).find((name) => !/^\w[\w.-]*$/.test(name));
  if (stray !== undefined) throw damaged(file, `it lists "${stray}", which is not a file name`);
  return { [WEIGHTS]: sha256, ...files };
}
