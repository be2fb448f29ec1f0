/** Links a document's mentions again from left to right, knowing who speaks and what everybody is called. */
import { titleOf } from "../lang/names.js";
import type { Resolved } from "../model/common/spans.js";
import { Group } from "./groups.js";
import { type Hint, Linker, SURE } from "./linker.js";
import type { Name } from "./person-names.js";
import { forReaders } from "./reader-mentions.js";
import { Roster } from "./roster.js";
import type { Story } from "./story.js";
import { Voices } from "./voices.js";

/** The bearer of every name that is no character's. */
const THING = "thing";
/** The least probability of a link between two names of things. */
const DIRECT = 0.1;
/** What is added to the network's probability for a thing of the same name, a person of the same title, and the narrator as "I". */
const [SAME_NAME, SAME_TITLE, NARRATOR] = [0.3, 1, 2];

export class Decoder {
  readonly #roster: Roster;
  readonly #linker: Linker;
  readonly #voices: Voices;
  /** The entity that last bore each name of a place or a thing. */
  readonly #things = new Map<string, Group>();
  /** The character who was last named with each title. */
  readonly #titled = new Map<string, Group>();
  readonly #calls: Set<number>;

  constructor(private readonly story: Story) {
    this.#roster = new Roster(story);
    this.#linker = new Linker(story.draft);
    this.#voices = new Voices(story, this.#roster, this.#linker);
    this.#calls = new Set(story.speeches.flatMap(({ called }) => called));
  }

  run(): Resolved[] {
    const { story } = this;
    story.profiles.forEach(({ name, person }, i) => {
      const speech = story.speechOf(i);
      const speaker = speech ? this.#voices.speakerOf(speech) : undefined;
      const home = this.#roster.ofName(name);
      if (this.#linker.groups[i]) return;
      if (name && home) this.#linkCharacter(i, name, home, speaker);
      else if (name) this.#linkThing(i, name);
      else if (speech && person === "you") this.#voices.linkYou(i, speech);
      else this.#linkOther(i, speaker);
    });
    const spans = this.#linker.finish();
    const isFixed = story.draft.isStyleNamed || !story.draft.types || spans.some(({ source }) => source);
    return isFixed ? spans : forReaders(spans, story, this.#roster);
  }

  /** A name stays with its character, and may bring along an entity that had no name so far. */
  #linkCharacter(i: number, name: Name, home: Group, speaker: Group | undefined): void {
    const linker = this.#linker;
    const { words, profiles } = this.story;
    for (const word of words.forms.slice(profiles[i].start, profiles[i].run?.end)) {
      if (titleOf(word.toLowerCase(), words.language)) this.#titled.set(word.toLowerCase(), home);
    }
    const namesakes = new Set(this.#roster.namesakes(name).map(({ root }) => root));
    if (namesakes.size > 0) {
      const own = new Group();
      const factor = (group: Group) => Number(group === home.root || namesakes.has(group));
      const probability = linker.link(own, { voters: [i], hints: [[home, 0.1]], factor });
      const isChosen = own.root.traits.bearer !== undefined;
      linker.put(i, isChosen ? own : home, isChosen ? probability : 1 / namesakes.size);
      return;
    }
    if (speaker && this.story.isIntroduced(i) && home.canJoin(speaker)) home.join(speaker);
    // One who is spoken of is neither of the two who talk.
    const present = [speaker?.root, this.#voices.narrator.root, this.#calls.has(i) ? undefined : this.#listenerOf(i)];
    const factor = (group: Group) => Number(!present.includes(group));
    linker.put(i, home, Math.max(SURE, linker.link(home, { voters: [i], factor })));
  }

  /** Two names of things join where the network links the one to the other, and not through an "it" alone. */
  #linkThing(i: number, name: Name): void {
    const [own, last] = [new Group({ bearer: THING }), this.#things.get(name.key)];
    const named = (this.story.draft.spans[i].antecedents ?? [])
      .filter(({ index, probability }) => probability > DIRECT && this.story.profiles[index].name)
      .map(({ index }) => this.#linker.groups[index]?.root);
    const factor = (group: Group) => Number(!group.traits.bearer || named.includes(group) || group === last?.root);
    this.#linker.put(i, own, this.#linker.link(own, { voters: [i], hints: [[last, SAME_NAME]], factor }));
    this.#things.set(name.key, own);
  }

  #linkOther(i: number, speaker: Group | undefined): void {
    const { person, gender, isPlural, members, start, end } = this.story.profiles[i];
    const { narrator } = this.#voices;
    const isThird = person === "he" || person === "she";
    const isNarration = this.story.isNarrated(i) && this.story.speechOf(i) === undefined;
    const isNarrator = isNarration && (isThird || person === "I") ? !isThird : undefined;
    const own = new Group({ gender, isPlural, isNarrator, bearer: members });
    if (speaker && isThird) own.keepFrom(speaker);
    if (isNarration && person === "you") own.keepFrom(narrator);
    // "The baron" is the one who was last named as a baron.
    const { words } = this.story;
    const isDefinite =
      end === start + 1 && words.wordClass(start) === "DET" && !/^(?:an?|une?|eine?)$/i.test(words.form(start));
    const hints: Hint[] = [
      [isNarrator ? narrator : undefined, NARRATOR],
      [isDefinite ? this.#titled.get(words.form(end).toLowerCase()) : undefined, SAME_TITLE],
    ];
    this.#linker.put(i, own, this.#linker.link(own, { voters: [i], hints }));
  }

  /** Who has just spoken before the quote that a mention is in. */
  #listenerOf(mention: number): Group | undefined {
    const { previous, isPrompt, label } = this.story.speechOf(mention) ?? {};
    return previous && isPrompt && label === undefined ? this.#voices.speakerOf(previous).root : undefined;
  }
}
