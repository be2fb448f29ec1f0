/** The stage after the network: who is who, and who speaks to whom. docs/characters.md describes it. */
import type { Draft, Revision, Rules } from "../model/common/prediction.js";
import { cross, type Resolved, resolved } from "../model/common/spans.js";
import { Cast } from "./cast.js";
import { Characters } from "./characters.js";
import { Linker } from "./linker.js";
import { recordQuotations } from "./quotations.js";
import { Judge } from "./scorer.js";
import { findVoices, type Known } from "./speakers.js";
import { Story } from "./story.js";
import { TREES, WEIGHTS } from "./weights.js";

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
  return { revise: (draft) => (applies(draft) ? whoIsWho(new Story(draft, cast), new Judge(WEIGHTS, TREES)) : draft) };
}

export function whoIsWho(story: Story, judge: Judge): Revision {
  const characters = new Characters(story, judge);
  const linker = new Linker(story, characters, judge);
  const labelled = (label?: string) => linker.homeOf(characters.of(story.cast.labels.get(label as string)));
  const mentioned = (i = -1) => linker.placements[i]?.group.root;
  const labels = [...story.cast.labels.keys()];
  const known: Known = (speech) => {
    const { kind, label, addressee, subject, listener } = speech;
    if (kind === "letter") return [mentioned(subject), mentioned(listener)];
    const other = label !== undefined && labels.length === 2 ? labels.find((one) => one !== label) : undefined;
    return [story.isNarrators(speech) ? linker.narrator : labelled(label), labelled(addressee ?? other)];
  };
  const found = findVoices(story, linker.placements, known, judge);
  linker.relink(found);
  const spans = toSpans(story, linker);
  return { spans, quotations: recordQuotations(story, found.voices, spans) };
}

/** The spans in their entities. One that would cross another of its entity, or is too unsure, stands alone. */
function toSpans({ profiles, draft }: Story, { placements }: Linker): Resolved[] {
  const seen = new Set<unknown>();
  let open: Resolved[] = [];
  return profiles.map(({ span }, i) => {
    const [group, probability] = [placements[i].group.root, Math.min(placements[i].probability, 1)];
    open = open.filter(({ end, source }) => end >= span.start || (source && source.sentence === span.source?.sentence));
    const crosses = open.some((other) => other.entity === group && cross(other, span));
    const isAlone = crosses || (probability < draft.threshold && seen.has(group));
    const found = isAlone ? resolved(span, {}, 1 - probability) : resolved(span, group, probability);
    open.push(found);
    seen.add(group);
    return found;
  });
}
