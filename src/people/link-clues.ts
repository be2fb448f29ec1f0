/** The clues to whether a mention belongs to an entity. */
import { sum } from "../core/sum.js";
import { SURELY } from "./gender.js";
import type { Group, Placement } from "./groups.js";
import { signOf } from "./profiles.js";
import { add, type Clues } from "./scorer.js";
import type { Voice } from "./speakers.js";
import { FAINTEST, type Story } from "./story.js";

/** In words, the longest distance that is told from a longer one. */
const FAR = 1000;

/** The network's vote on a scale that tells faint ones apart too. */
export const strengthOf = (vote: number) => Math.log1p(vote / FAINTEST) / 5;

/** What the linker knows when it comes to a mention. */
export interface Situation {
  placements: Placement[];
  voice?: Voice;
  /** Who is called by name in the mention's sentence. */
  called?: Group;
  /** The entity that last had the mention's wording. */
  worded?: Group;
}

export class LinkClues {
  /** The votes that come by an "I" or a "you" in another voice. The network seldom knows whose those are. */
  readonly #hearsay = new Map<Group, number>();

  constructor(
    private readonly story: Story,
    private readonly mention: number,
    private readonly situation: Situation,
  ) {
    for (const { index, probability } of story.profiles[mention].antecedents) {
      const { person } = story.profiles[index];
      if ((person === "I" || person === "you") && story.speechOf(index) !== story.speechOf(mention))
        add(this.#hearsay, situation.placements[index].group.root, probability);
    }
  }

  /** For a new entity. `overruled` is the share of the votes that went to those that the mention cannot be. */
  ofNew(vote: number, overruled: number): Clues {
    const allHearsay = sum([...this.#hearsay.values()], Number);
    return { isNew: true, network: strengthOf(vote), overruled, allHearsay };
  }

  of(group: Group, vote: number): Clues {
    const { story, mention } = this;
    const { voice, called, worded } = this.situation;
    const profile = story.profiles[mention];
    const { start, gender, isPlural, wording, name } = profile;
    const last = group.mentions.at(-1);
    const agreement = group.leaning * signOf(profile);
    const plurality = isPlural === undefined && !gender ? 0 : group.plurality * (isPlural ? 1 : -1);
    const lastStart = last === undefined ? -FAR : story.profiles[last].start;
    const sameWords = group.timesWorded(profile);
    const hears = voice?.addressees.get(group) ?? 0;
    const hearsay = this.#hearsay.get(group) ?? 0;
    return {
      bias: true,
      network: strengthOf(vote),
      vote,
      unvoted: vote === 0,
      hearsay: hearsay && Math.log((vote + FAINTEST) / (Math.max(vote - hearsay, 0) + FAINTEST)) / 5,
      distance: distance(lastStart, start),
      inSentence: lastStart >= story.words.sentenceAt(start).start,
      wasSubject: last !== undefined && story.actors.has(last),
      sameVoice: last !== undefined && story.speechOf(last) === story.speechOf(mention),
      size: Math.log1p(Math.min(group.mentions.length, 100)),
      hasName: group.hasName,
      sinceName: group.hasName && distance(group.named?.start ?? -FAR, start),
      isThing: 1 - group.animacy,
      isNarrator: group.isNarrator,
      isNarrating: group.isNarrator && story.manner.selfhood(start),
      agrees: Math.max(agreement, 0),
      disagrees: Math.max(-agreement, 0),
      suitsGivenName: group.givenSign * signOf(profile) > 0,
      beliesGivenName: group.givenSign * signOf(profile) < 0,
      clashes: agreement < -SURELY,
      otherNumber: Math.max(-plurality, 0),
      isTitled: group.isTitled(profile),
      sameWords: sameWords > 0,
      oftenSameWords: Math.log1p(sameWords),
      lastSameWords: worded === group,
      otherWords: wording !== undefined && sameWords === 0 && group.isWorded,
      otherName: name && group.named && group.named.name?.key !== name.key,
      speaks: voice?.speaker === group && voice.probability,
      hears,
      hearsOdds: Math.log1p(100 * hears),
      isCalled: called === group,
    };
  }
}

function distance(from: number, to: number): number {
  return Math.log1p(Math.min(Math.max(to - from, 0), FAR) / 10);
}
