/** CorefTrain's parameters, and the values that a run gives them. */
import type { Options } from "../pipeline/blocks/block.js";
import { links, mentions, words } from "./parameters/corpipe.js";
import { entityRanking } from "./parameters/entity-ranking.js";
import { corpora, encoder, fineTuning, length, network, optimizer, output } from "./parameters/general.js";

export const parameters = {
  ...output,
  ...fineTuning,
  ...length,
  ...corpora,
  ...encoder,
  ...network,
  ...optimizer,
  ...words,
  ...mentions,
  ...links,
  ...entityRanking,
};

type Parameters = typeof parameters;
type WithTwoDefaults = { [K in keyof Parameters]: Parameters[K] extends { defaults: object } ? K : never };

/** What the block is given. */
export type Given = Options<Parameters>;
export type Settings = Given & { [K in WithTwoDefaults[keyof Parameters]]: NonNullable<Given[K]> };

/** Fills in the defaults that depend on whether the run fine-tunes a model. */
export function settle(given: Given, isFineTuning: boolean): Settings {
  const defaults = Object.entries(parameters).flatMap(([name, parameter]) =>
    "defaults" in parameter && given[name as keyof Given] === undefined
      ? [[name, parameter.defaults[isFineTuning ? "fineTuning" : "fromScratch"]]]
      : [],
  );
  return { ...given, ...Object.fromEntries(defaults) };
}

/** The settings that must stay as they are when a run goes on from its checkpoint. */
export function fixedSettings(settings: Settings): Record<string, unknown> {
  const fixed = Object.entries(parameters).filter(([, parameter]) => !("adjustable" in parameter));
  return Object.fromEntries(fixed.map(([name]) => [name, settings[name as keyof Settings]]));
}
