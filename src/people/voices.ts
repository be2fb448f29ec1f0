/** Settles who says each speech, and so who its "I" and "you" are. */
import { firstIndex } from "../model/common/items.js";
import type { Speech } from "../text/dialogue/speeches.js";
import { Group } from "./groups.js";
import { type Hint, type Linker, SURE } from "./linker.js";
import { findNarrator } from "./narrator.js";
import type { Roster } from "./roster.js";
import type { Story } from "./story.js";

/** What each clue to a speaker adds to the network's probabilities. They were chosen on LitBank's training books. */
const SPEAKS = {
  actsInParagraph: 1.5,
  actsBeside: 0.3,
  actedLast: 0.6,
  spokeBeforeLast: 0.7,
  wasCalled: 0.5,
  isCalledBack: 1.2,
  speaksLater: 1.2,
};
/** The same for a listener. */
const LISTENS = { isCalled: 2, isTold: 2, spokeLast: 0.4, speaksNext: 0.3, narrates: 0.1 };
/** What is left of a clue past a paragraph of narration, for each speech ahead, and beside a tag such as "she said". */
const [AFTER_PAUSE, FADING, BESIDE_TAG] = [0.5, 0.85, 0.3];
/** What is left of a speaker's weight if it would break the order of turns, without a tag and with one. */
const [OUT_OF_TURN, TAGGED_OUT_OF_TURN] = [0.3, 0.7];

/** How often the subject of what looks like a tag is the speaker. */
const TAGGED = 0.9;
/** In speeches, how far ahead a named speaker is looked for. */
const AHEAD = 8;

export class Voices {
  readonly narrator: Group;
  readonly #speakers = new Map<Speech | null | undefined, Group>();
  /** Each speech's words for "I". */
  readonly #selves: Map<Speech, number[]>;

  constructor(
    private readonly story: Story,
    private readonly roster: Roster,
    private readonly linker: Linker,
  ) {
    this.narrator = findNarrator(story, roster);
    this.#selves = new Map(story.speeches.map((speech) => [speech, []]));
    story.profiles.forEach(({ person }, i) => {
      const speech = story.speechOf(i);
      if (speech && person === "I") this.#selves.get(speech)?.push(i);
    });
  }

  /** The first call settles it, and puts the speech's "I" and its tag's subject into that entity. */
  speakerOf(speech: Speech): Group {
    const settled = this.#speakers.get(speech);
    if (settled) return settled;
    const { subject, previous } = speech;
    // A speech in which nobody is mentioned still takes its turn.
    const skipped = [];
    for (let before = previous; before && !this.#speakers.has(before); before = before.previous) skipped.push(before);
    for (const before of skipped.reverse()) this.speakerOf(before);

    const known = this.#known(speech);
    const waiting = subject !== undefined && !known ? [subject] : [];
    const voters = [...(this.#selves.get(speech) as number[]), ...waiting];
    const { gender, isPlural, person } = this.story.profiles[waiting[0]] ?? {};
    const isTold = waiting.length > 0 && person !== "I" && this.story.speechOf(waiting[0]) === undefined;
    const own =
      known ??
      new Group({
        gender,
        isPlural,
        isNarrator: isTold && !this.story.profiles[waiting[0]].isZero ? false : undefined,
      });
    for (const i of speech.called) {
      const called = this.#groupOf(i);
      if (called && !this.story.isIntroduced(i)) own.keepFrom(called);
    }
    const probability = known
      ? speech.label === undefined
        ? TAGGED
        : SURE
      : this.#guess(speech, own, voters, waiting.length > 0);
    for (const i of voters) this.linker.put(i, own, probability);
    this.#speakers.set(speech, own);
    return own;
  }

  /** "You" is never the speaker: it is who is called, or else whoever speaks before or after. */
  linkYou(mention: number, speech: Speech): void {
    const own = new Group();
    own.keepFrom(this.speakerOf(speech));
    // Of two speakers, "you" can only be the other one, or anybody at all.
    const scale = speech.label !== undefined && this.story.cast.labels.size === 2 ? 2 : 1;
    const hints: Hint[] = [
      [this.#groupOf(this.#nearestCalled(mention, speech)), LISTENS.isCalled],
      [this.#groupOf(speech.listener), LISTENS.isTold],
      [this.#speakers.get(speech.previous), scale * LISTENS.spokeLast],
      [this.#known(speech.next), scale * (LISTENS.speaksNext + (speech.previous ? 0 : LISTENS.spokeLast))],
      [speech.label === undefined && this.story.isNarrated(mention) ? this.narrator : undefined, LISTENS.narrates],
    ];
    this.linker.put(mention, own, this.linker.link(own, { voters: [mention], hints }));
  }

  /** People take turns, answer when they are called, and speak where the narrator has them act. */
  #guess(speech: Speech, own: Group, voters: number[], isTagged: boolean): number {
    const { previous, next, actor } = speech;
    const { hasParagraphs } = this.story.words;
    const slow = (some?: Speech) => (some?.isPrompt ? 1 : AFTER_PAUSE);
    const [coming, steps] = this.#nextKnown(speech);
    const hints: Hint[] = [
      [this.#groupOf(actor), hasParagraphs ? SPEAKS.actsInParagraph : SPEAKS.actsBeside],
      [this.#speakers.get(previous?.previous), SPEAKS.spokeBeforeLast * slow(speech)],
      [this.#groupOf(previous?.called.at(-1) ?? previous?.listener), SPEAKS.wasCalled * slow(speech)],
      [this.#groupOf(hasParagraphs ? speech.lead : undefined), SPEAKS.actedLast],
      [this.#groupOf(next?.called[0]), SPEAKS.isCalledBack * slow(next)],
      [steps % 2 === 0 ? coming : undefined, SPEAKS.speaksLater * FADING ** (steps - 2)],
    ];
    const factor = (group: Group) =>
      (group === this.#speakers.get(previous)?.root ? (isTagged ? TAGGED_OUT_OF_TURN : OUT_OF_TURN) : 1) *
      (steps % 2 === 1 && group === coming?.root ? OUT_OF_TURN ** (FADING ** (steps - 1)) : 1);
    const scaled = hints.map(([group, weight]): Hint => [group, isTagged ? weight * BESIDE_TAG : weight]);
    return this.linker.link(own, { voters, hints: scaled, factor });
  }

  /** The next speaker in the conversation whom the text names, and how many speeches ahead. */
  #nextKnown(speech: Speech): [Group | undefined, number] {
    for (let steps = 1, ahead = speech.next; ahead?.isPrompt && steps <= AHEAD; steps++, ahead = ahead.next) {
      const known = this.#known(ahead);
      if (known) return [known, steps];
    }
    return [undefined, 0];
  }

  /** The one who is called in the mention's sentence, or else last before it, or else first after it. */
  #nearestCalled(mention: number, { called }: Speech): number | undefined {
    const { words, profiles } = this.story;
    const next = firstIndex(called.length, (at) => called[at] > mention);
    const [before, after] = [called[next - 1], called[next]];
    const sentence = (i: number) => words.nodes[profiles[i]?.start]?.sentence;
    return sentence(after) === sentence(mention) && sentence(before) !== sentence(mention) ? after : (before ?? after);
  }

  #known(speech: Speech | undefined): Group | undefined {
    if (speech?.label !== undefined) return this.roster.ofLabel(speech.label);
    return this.#speakers.get(speech) ?? this.#groupOf(speech?.subject);
  }

  /** A mention's entity, if it is linked already or needs no linking. */
  #groupOf(mention: number | undefined): Group | undefined {
    if (mention === undefined) return undefined;
    if (this.story.isNarratorsI(mention)) return this.narrator;
    return this.linker.groups[mention] ?? this.roster.ofName(this.story.profiles[mention].name);
  }
}
