/** From words to entities: the network, and then what is known of people. */
import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import { valuesFor } from "../core/options/check.js";
import type { Model, ModelOptions } from "../model/model.js";
import { requireWords } from "../text/words.js";
import { type CallSettings, predictionParameters } from "./options.js";

type Settings = ModelOptions & Pick<CallSettings, "people" | "cast">;

const REPLACEMENT = /^\s*=>/;

export interface Predictor extends Pick<Model, "capacity" | "dispose"> {
  /** Replaces the documents' coreference. Of `requested`, it takes the options that concern it. */
  predict(documents: Document[], requested?: object, signal?: AbortSignal): Promise<void>;
}

/** @param open Opens the model, in the way of this platform. */
export async function openPredictor<Given extends Settings>(
  settings: Given,
  open: (settings: Given) => Promise<Model>,
): Promise<Predictor> {
  const model = await open(await withRules(settings));
  return {
    capacity: model.capacity,
    async predict(documents, requested = {}, signal) {
      for (const document of documents) {
        requireWords(document);
        if (document.entities.length && !document.gold) document.gold = document.clone();
      }
      const changes = valuesFor(predictionParameters, requested);
      const own = Object.keys(changes).length > 0 ? await withRules({ ...settings, ...changes }) : undefined;
      await model.predict(documents, signal, own);
      const cast = (own ?? settings).cast?.map(castEntryOf);
      for (const document of documents) document.cast = cast;
    },
    dispose: model.dispose,
  };
}

async function withRules<Given extends Settings>(settings: Given): Promise<Given> {
  const { people, cast } = settings;
  if (people === false && cast) throw new UsageError("cast= needs the rules that people=0 turns off. Leave one out.");
  if (people === false) return { ...settings, rules: undefined };
  const { peopleRules } = await import("../people/index.js");
  return { ...settings, rules: peopleRules({ cast: cast?.map((list) => castEntryOf(list).names), always: people }) };
}

/** An item such as "=> Jo March" is no name to look for, but what is to replace the entity's pronouns. */
function castEntryOf(list: readonly string[]): { names: string[]; replacement?: string } {
  const replacement = list
    .findLast((item) => REPLACEMENT.test(item))
    ?.replace(REPLACEMENT, "")
    .replace(/\s+/g, " ")
    .trim();
  return { names: list.filter((item) => !REPLACEMENT.test(item)), replacement };
}
