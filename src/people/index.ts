/** What is known of people and dialogue, as rules around a network. */
import type { Draft, Rules } from "../model/common/prediction.js";
import { Cast } from "./cast.js";
import { Decoder } from "./decoder.js";
import { Story } from "./story.js";

export interface PeopleOptions {
  /** Known entities, each as the list of its names. */
  cast?: string[][];
  /** Apply them to a corpus even in a style that the network follows better alone. */
  always?: boolean;
}

/** Unless there is a cast, a model that predicts no entity types is left alone. Raw text gets the rules in every style. */
export function peopleRules(options: PeopleOptions = {}): Rules {
  const cast = new Cast(options.cast);
  const applies = ({ types, isBetterAlone, text }: Draft) =>
    options.cast || (types && (options.always || !isBetterAlone || text.document.text !== undefined));
  return { revise: (draft) => (applies(draft) ? new Decoder(new Story(draft, cast)).run() : draft.spans) };
}
