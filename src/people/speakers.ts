/** Settles who says each speech to whom. A conversation is decoded as a whole, so that each speech tells on the others. */
import { groupBy } from "../core/group-by.js";
import { calibrated } from "../model/common/calibration.js";
import type { Speech } from "../text/dialogue/speeches.js";
import { marginalsOf } from "./chain.js";
import { Group, type Placement, settledOn } from "./groups.js";
import { Habits } from "./habits.js";
import { type Parts, Scene } from "./scene.js";
import type { Judge } from "./scorer.js";
import type { Story } from "./story.js";
import { SPEAKERS_IN_BOOKS } from "./weights.js";

export interface Voice {
  /** Left out where it is nobody whom the text mentions. */
  speaker?: Group;
  /** As the weights have it, which other clues build on, and as often as such a speaker proves right. */
  probability: number;
  reliability: number;
  addressee?: Group;
  /** Everybody who may be spoken to, with their probability. */
  addressees: Map<Group | undefined, number>;
}

/** It is given the speech's words for "I" and for "you". */
export type Known = (speech: Speech, selves: number[], others: number[]) => Parts;

export interface Voices {
  voices: Map<Speech | undefined, Voice>;
  /** The mentions of the speakers: each speech's "I", and its tag's subject. */
  settled: Map<number, Placement>;
}

export function findVoices(story: Story, placements: Placement[], known: Known, judge: Judge): Voices {
  const [voices, settled]: [Voices["voices"], Voices["settled"]] = [new Map(), new Map()];
  const members = groupBy(story.profiles.keys(), (i) => story.speechOf(i));
  const placed = (i: number) => settled.get(i) ?? placements[i];
  const habits = new Habits(story, (speech) =>
    story.namesSpeaker(speech) ? placed(speech.subject as number).group.root : undefined,
  );
  // A speech comes before those that it quotes, whose tags may say "I".
  for (const [parent, speeches] of groupBy(story.speeches, ({ parent }) => parent)) {
    const scene = new Scene(story, speeches, members, placed, habits);
    const parts = speeches.map((speech, t) => known(speech, ...scene.pronouns[t]));
    const steps = speeches.map((_, t) => scene.stepOf(t, parts, voices.get(parent)?.speaker));
    const { marginals } = marginalsOf(judge.conversation(steps, speeches));
    speeches.forEach((speech, t) => {
      const [{ people }, { speaks, hears }, [selves]] = [steps[t], marginals[t], scene.pronouns[t]];
      const own = [...selves, ...(speech.subject === undefined ? [] : [speech.subject])];
      const at = speaks.indexOf(Math.max(...speaks));
      const speaker = people[at] ?? (own.length > 0 ? new Group() : undefined);
      const others = hears.map((share, place) => (place === at && people[at] ? 0 : share));
      const addressees = new Map(people.map((person, place) => [person, others[place]]));
      const probability = Math.min(speaks[at], 1);
      const fit = story.isShort || parts[t][0] ? undefined : SPEAKERS_IN_BOOKS;
      // The fit's line follows the many sure speeches, and would flatter a choice among several.
      const reliability = Math.min(calibrated(probability, fit), probability);
      const addressee = people[others.indexOf(Math.max(...others))];
      voices.set(speech, { speaker, probability, reliability, addressee, addressees });
      // A name is its character's whoever speaks, and a tag's "I" is the voice that tells of the speech.
      const isFree = (i: number) => !story.profiles[i].name && !settled.has(i);
      for (const i of own.filter(isFree)) if (speaker) settled.set(i, settledOn(speaker, probability));
    });
  }
  return { voices, settled };
}
