import { UdcorefError } from "../../core/errors.js";
import type { EncoderSpec } from "../encoders/encoder.js";
import type { Calibration } from "./calibration.js";

/** The version of the model folder's format. Every later release opens this one. docs/model-folder.md specifies it. */
export const MODEL_FORMAT = 2;

/** A model folder's `model.json`. Beside it, `model.safetensors` holds all weights that its encoder's own files do not. */
export interface Manifest {
  format: number;
  architecture: string;
  encoder: EncoderSpec;
  /** The architecture's own settings. */
  network: object;
  /** The corpora that it was trained on, in the order of their ids. */
  corpora: string[];
  /** For each language code that it was measured in, the style that a text follows unless one is named. */
  languages?: Record<string, string>;
  /** Further names that `corpus=` takes, each with the corpus that it stands for. */
  aliases?: Record<string, string>;
  /** The style that a text follows unless one is named, whatever its language. */
  defaultStyle?: string;
  /** What `mode=` is unless given; left out, `exact`. */
  mode?: "exact" | "fast";
  /** Fitted to all dev sets together, and to each that is large enough, for its own style. */
  calibration?: Calibration;
  calibrations?: Record<string, Calibration>;
  /** CoNLL on each dev set: by head match where it has trees, else by exact match. */
  scores?: Record<string, number>;
  license?: string;
  /** The megabytes of its encoder that the first use downloads. */
  download?: number;
  /** Of `model.safetensors`. */
  sha256?: string;
  /** The SHA-256 of the folder's other files, such as a tokenizer, by their names. */
  files?: Record<string, string>;
}

const isWhole = (value: unknown) => Number.isInteger(value) && (value as number) >= 1;
const isText = (value: unknown) => typeof value === "string";
const isObject = (value: unknown): value is object => value?.constructor === Object;
const optionalTable = (value: unknown) =>
  value === undefined || (isObject(value) && Object.values(value).every(isText));

/** The checks of each field. They are few, and a schema validator would take a tenth of the start. */
const FIELDS: { [Name in keyof Manifest]?: (value: Manifest[Name]) => boolean } = {
  format: isWhole,
  architecture: isText,
  encoder: (encoder) =>
    encoder?.kind === "hashed"
      ? isWhole(encoder.rows) && isWhole(encoder.width)
      : encoder?.kind === "pretrained" && isText(encoder.id),
  network: isObject,
  corpora: (corpora) => Array.isArray(corpora) && corpora.every(isText),
  languages: optionalTable,
  aliases: optionalTable,
  files: optionalTable,
};

export function damaged(file: string, cause: string): UdcorefError {
  return new UdcorefError(
    `this model is damaged: ${cause}. Get a whole copy of its folder; for a shipped model, install udcoref again.`,
    {
      file,
    },
  );
}

/** Checks that a stored `network` has every setting of `template`, and of the same type. */
export function checkNetwork({ network }: Manifest, template: object): void {
  const stored = new Map(Object.entries(network));
  const [lacking] =
    Object.entries(template).find(([name, value]) => stored.get(name)?.constructor !== value.constructor) ?? [];
  if (lacking) throw damaged("model.json", `its network has no valid "${lacking}"`);
}

export function parseManifest(json: string, file: string): Manifest {
  let manifest: Manifest;
  try {
    manifest = JSON.parse(json);
  } catch (error) {
    throw damaged(file, (error as Error).message);
  }
  if (manifest?.format > MODEL_FORMAT) {
    throw new UdcorefError(
      `this model has format ${manifest.format}, and this release reads up to ${MODEL_FORMAT}. Upgrade udcoref.`,
      { file },
    );
  }
  for (const [name, isValid] of Object.entries(FIELDS))
    if (!isValid(manifest?.[name as keyof Manifest] as never)) throw damaged(file, `it has no valid "${name}"`);
  return manifest;
}
