import { onePer } from "../../core/memo.js";
import type { Reporter } from "../../core/reporter.js";
import { parseOptions } from "../reading.js";
import { Names } from "./file-names.js";
import type { StandoffOptions } from "./standoff.js";

/** The parameters of the readers of text with offsets. */
export const standoffParameters = {
  lenient: {
    type: "boolean",
    default: false,
    description:
      "Drop a malformed mention or link with a warning, instead of refusing the file. A mention whose offsets miss its quoted words moves to the nearest such words.",
  },
  language: {
    type: "string",
    description:
      "The code of the language whose rules split the text into words. By default, the language is detected.",
  },
  relations: {
    type: "array",
    items: { type: "string" },
    description:
      "The relations that mean coreference. The default is those without a name, `alias`, `pred`, `disc`, and names such as `Coreference`, `anaphoric`, `cata`, `appos`, `Ident` and `Equiv`.",
  },
  layer: {
    type: "string",
    description:
      "WebAnno's layer of chains or relations that has the coreference. The default is the layer that is named for coreference, or else the only one.",
  },
  offsets: {
    type: "string",
    enum: ["utf-16", "code-points"],
    description:
      "Whether offsets in JSON count UTF-16 code units, as in JavaScript, or code points, as in Python. You need it only if the text has characters such as emoji, and its mentions do not quote their words.",
  },
} as const;

export type StandoffChoices = { lenient: boolean } & Pick<
  StandoffOptions,
  "language" | "relations" | "layer" | "offsets"
>;

const namesOf = onePer(() => new Names());

/** @param options A reader's, whose documents must have different ids. */
export function standoffOptions(file: string, options: StandoffChoices, reporter: Reporter): StandoffOptions {
  const { language, relations, layer, offsets } = options;
  return { ...parseOptions(file, options, reporter), names: namesOf(options), language, relations, layer, offsets };
}
