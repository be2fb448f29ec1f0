import type { Document } from "../core/document.js";
import { valuesFor } from "../core/options/check.js";
import { languageCode } from "../lang/languages.js";
import type { Model } from "../model/model.js";
import { tokenizeParameters } from "../text/splitting/parameters.js";
import { tokenize } from "../text/splitting/tokenize.js";
import type { CallSettings, CommonLoadOptions } from "./options.js";
import { openPredictor } from "./predictor.js";

/** What takes documents from text to entities: a model, or the blocks of a server's scenario. */
export interface Engine {
  /** How many words must be in progress to keep it busy. */
  readonly capacity: number;
  /** Calls may overlap. */
  run(documents: Document[], requested: CallSettings, signal?: AbortSignal): Promise<Document[]>;
  dispose(): Promise<void>;
}

/** @param open Opens the model, in the way of this platform. */
export async function openEngine<Settings extends CommonLoadOptions>(
  settings: Settings,
  open: (settings: Settings) => Promise<Model>,
): Promise<Engine> {
  if (settings.language && settings.language !== "auto") languageCode(settings.language);
  const { capacity, predict, dispose } = await openPredictor(settings, open);
  return {
    capacity,
    async run(documents, requested, signal) {
      const splitting = valuesFor(tokenizeParameters, { ...settings, ...requested });
      for (const document of documents) await tokenize(document, splitting);
      await predict(documents, requested, signal);
      return documents;
    },
    dispose,
  };
}
