/** The options of `load` and of a call, gathered from the stages that declare them. */
import type { Arguments } from "../core/options/parameter.js";
import { modelParameters } from "../model/parameters.js";
import { peopleParameters } from "../people/parameters.js";
import { SOURCE_FORMATS } from "../text/sources/formats.js";
import { tokenizeParameters } from "../text/splitting/parameters.js";

const { corpus, singletons, threshold } = modelParameters;
const signal = { type: "object", description: "An AbortSignal that stops the work." } as const;

/** What a loaded model can do differently for one call. */
export const predictionParameters = { corpus, singletons, threshold, ...peopleParameters } as const;

/** A file of these holds many texts. A program passes them as a list. */
export const COLLECTIONS: readonly string[] = ["lines", "jsonl", "json"];

const sourceParameters = {
  format: {
    type: "string",
    enum: SOURCE_FORMATS.filter((format) => !COLLECTIONS.includes(format)),
    description:
      "The format of the input. By default, a string is plain text, and bytes are recognised by how they start.",
  },
  encoding: { type: "string", description: "The encoding of bytes that declare none: UTF-8 unless given." },
} as const;

/** Those that can be written down, as in a request to the server. */
export const callParameters = { ...tokenizeParameters, ...predictionParameters } as const;

export const callOptions = { ...sourceParameters, ...callParameters, signal } as const;

const loadParameters = {
  ...modelParameters,
  ...peopleParameters,
  ...tokenizeParameters,
  threads: { type: "integer", minimum: 1, maximum: 1024, description: "The threads that the model may use." },
} as const;

export const loadOptions = {
  ...loadParameters,
  signal,
  warn: { type: "function", description: "Hears each warning about the model, once." },
} as const;

/** `Arguments` would also allow a flat list. */
type WithCast<Options> = Omit<Options, "cast"> & {
  /** Known entities, each as the list of its names. */
  cast?: readonly (readonly string[])[];
};

/** Unless given, each is as it was given to `load`. */
export type CallSettings = WithCast<Arguments<typeof callParameters>>;

export interface ResolveOptions extends CallSettings, Arguments<typeof sourceParameters> {
  signal?: AbortSignal;
}

/** The parameters of CorefPredict and Tokenize, and these. */
export interface CommonLoadOptions extends WithCast<Arguments<typeof loadParameters>> {
  /** Stops the loading. */
  signal?: AbortSignal;
  /** Hears each warning about the model, once. A warning about a text is also in its result. */
  warn?(message: string): void;
}
