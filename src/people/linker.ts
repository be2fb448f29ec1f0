/** Gives each mention to an entity, from left to right. The network's antecedents vote, and learned clues correct them. */

import { sum } from "../core/sum.js";
import { Acronyms } from "./acronyms.js";
import { namesAhead } from "./cataphora.js";
import type { Characters } from "./characters.js";
import { Constraints } from "./constraints.js";
import { type Character, NARRATOR } from "./evidence.js";
import { SURELY } from "./gender.js";
import { Group, type Option, type Placement, settledOn } from "./groups.js";
import { LinkClues } from "./link-clues.js";
import { PARTIES, partiesAt, partyOf } from "./parties.js";
import { salienceAt } from "./salience.js";
import { add, type Choice, type Clues, type Judge, nameOf } from "./scorer.js";
import type { Voice, Voices } from "./speakers.js";
import { statedFor } from "./stated.js";
import { FAINTEST, type Story } from "./story.js";
import { Things } from "./things.js";

/** The kinds of mention for which everything in view is a candidate. */
const LOOKS_AROUND = /he$|^figure$/;
/** A text with fewer words for "I" in its narration may have no narrator. */
const FEWEST = 5;
/** Two things' names with nothing in common join from this probability on, since a wrong join does twice the harm of a missed one. */
const UNLIKE = 2 / 3;

export class Linker {
  readonly placements: Placement[] = [];
  readonly narrator: Group;
  readonly #homes = new Map<Character, Group>();
  /** The entity that last had each name, and each wording or title. */
  readonly #named = new Map<string, Group>();
  readonly #worded = new Map<string | undefined, Group>();
  readonly #acronyms: Acronyms<Group>;
  readonly #things: Things;
  readonly #constraints: Constraints;
  /** The entity that each mention would start. */
  readonly #fresh: Group[] = [];
  /** The subjects of tags. */
  readonly #subjects: Set<number | undefined>;
  /** Whether there is a narrator, rather than an "I" or two in reported speech. */
  readonly #isNarrated: boolean;
  /** Known in the second pass. */
  #voices?: Voices["voices"];

  constructor(
    private readonly story: Story,
    private readonly characters: Characters,
    private readonly judge: Judge,
  ) {
    this.#acronyms = new Acronyms(story.words);
    this.#things = new Things(story, characters);
    this.#constraints = new Constraints(story, characters, this.placements);
    this.#subjects = new Set(story.speeches.map(({ subject }) => subject));
    this.narrator = this.homeOf(characters.of(NARRATOR)) ?? new Group();
    const { hasName, character } = this.narrator;
    this.#isNarrated =
      hasName ||
      (character !== undefined &&
        (character.count >= FEWEST || story.speeches.some((speech) => story.isNarrators(speech))));
    story.profiles.forEach((profile, i) => {
      const home = this.homeOf(characters.of(profile.name));
      this.#put(i, home ? this.#placeName(i, home) : this.#place(i));
    });
  }

  homeOf(character: Character | undefined): Group | undefined {
    if (character && !this.#homes.has(character)) {
      const { story } = this;
      const isPresent = (i: number) => story.calls.has(i) || story.speechOf(i)?.kind !== "quotation";
      const namings = character.forms.flatMap(({ mentions }) => mentions.filter(isPresent)).sort((a, b) => a - b);
      this.#homes.set(
        character,
        new Group(
          character,
          namings.map((i) => story.profiles[i].start),
        ),
      );
    }
    return character && this.#homes.get(character);
  }

  /** Goes over the pronouns again, knowing who speaks to whom. The speakers' own mentions are `settled`. */
  relink({ voices, settled }: Voices): void {
    for (const { group } of [...this.placements, ...settled.values()]) group.root.rewind();
    this.#voices = voices;
    this.story.profiles.forEach(({ person, name, wording }, i) => {
      const voice = voices.get(this.story.speechOf(i));
      const isOpen =
        person === "he" ||
        person === "she" ||
        this.#isFigure(i) ||
        (voice && (person === "you" || this.story.calls.has(i)));
      const isBare = !name && (person || wording);
      this.#put(i, settled.get(i) ?? (isOpen && isBare ? this.#place(i) : this.placements[i]));
    });
  }

  #put(i: number, placement: Placement): void {
    const [profile, group] = [this.story.profiles[i], placement.group.root];
    this.placements[i] = placement;
    group.add(i, profile);
    const { name, wording } = profile;
    if (name) this.#named.set(name.key, group);
    for (const word of name ? name.titles : wording ? [wording] : []) this.#worded.set(word, group);
    if (this.#voices) return;
    this.#acronyms.note(profile, group);
    this.#things.note(i, group);
  }

  /** The network's probability for each entity, with `own` for a new one. */
  #votes(i: number, own: Group): Map<Group, number> {
    const votes = new Map([[own, 0]]);
    for (const { index, probability } of this.story.profiles[i].antecedents) {
      const group = index === i ? own : this.placements[index].group.root;
      if (this.story.draft.linking === "entity" || !votes.get(group)) add(votes, group, probability);
    }
    return votes;
  }

  /** A name stays with its character, or goes to a namesake. It may bring along an entity that had no name so far. */
  #placeName(i: number, home: Group): Placement {
    const { profiles } = this.story;
    const { name = NARRATOR } = profiles[i];
    const stranger = new Group();
    const votes = this.#votes(i, stranger);
    const namesakes = this.characters.namesakesOf(name, i).map((namesake) => this.homeOf(namesake) as Group);
    const admits = this.#constraints.admitting(i);
    const nameless = [...votes.keys()].filter(
      (group) => group !== stranger && !group.character && admits(group) && this.#mayBring(i, group, votes),
    );
    const groups = [home, stranger, ...namesakes, ...nameless];
    const elsewhere = sum(groups.slice(2), (group) => votes.get(group) ?? 0);
    const source = this.#cluesAt(i);
    // Once "a sailor" has a name, a snippet seldom goes on with "the sailor".
    const ahead = this.story.isSnippet ? profiles.slice(i + 1) : [];
    const choices = groups.map((group): Choice => {
      const kind = group === home ? "own" : group === stranger ? "new" : group.character ? "namesake" : "nameless";
      const vote = kind === "own" ? Math.max(1 - elsewhere, 0) : (votes.get(group) ?? 0);
      const frequency = Math.log1p(group.character?.count ?? 0);
      const goesOn = kind === "nameless" && ahead.some((next) => group.timesWorded(next));
      const more = [{ frequency, isFirst: home.mentions.length === 0, goesOn }];
      const prior = kind === "new" ? 0 : Math.log(vote + FAINTEST * 100);
      return { tables: [nameOf("name", kind)], clues: source.of(group, vote), more, prior };
    });
    const shares = this.judge.link(choices, i, groups);
    const sure = this.characters.probabilityOf(name);
    const options = groups.map((group, at) => ({ group, share: shares[at] }));
    const brought = best(options.filter(({ group }) => group === home || nameless.includes(group))).group;
    for (const { group, share } of options) if (nameless.includes(group)) options[0].share += share;
    const bearers = options.filter(({ group }) => group.character);
    const { group, share } = best(bearers);
    if (group === home && brought !== home) brought.becomes(home);
    return { group, probability: share * (group === home ? sure : 1), options: bearers };
  }

  /** A tale seldom names its people later, and an "I" seldom tells of itself by name. There the network must be for it. */
  #mayBring(name: number, group: Group, votes: Map<Group, number>): boolean {
    const { story } = this;
    if ((votes.get(group) as number) >= 0.5) return true;
    const isSelf = story.profileAt(group.mentions[0])?.person === "I";
    return isSelf ? story.calls.has(name) || story.isIntroduced(name) : !story.isTale;
  }

  #place(i: number): Placement {
    const { story } = this;
    const bearer = statedFor(story, i);
    if (bearer !== undefined) return settledOn(this.placements[bearer].group.root);
    const speaker = this.#namedSpeaker(i);
    if (speaker) return settledOn(speaker);
    const voice = this.#voices?.get(story.speechOf(i));
    const [kind, profile] = [this.#kindOf(i), story.profiles[i]];
    this.#fresh[i] ??= new Group();
    const own = this.#fresh[i].root;
    const looksAround = kind !== undefined && LOOKS_AROUND.test(kind);
    const parties = PARTIES.has(kind) ? partiesAt(story, i, this.placements, own) : undefined;
    const inView = looksAround ? salienceAt(story, i, this.placements, this.#voices) : parties;
    const ahead = looksAround ? this.#ahead(i) : undefined;
    const admits = this.#constraints.admitting(i);
    const votes = this.#candidates(i, own, admits, kind, voice);
    for (const group of inView?.keys() ?? []) add(votes, group, 0);
    for (const group of ahead?.keys() ?? []) add(votes, group, 0);
    // Whatever else is ruled out, a mention may start an entity, and the narration's "I" may be the narrator.
    const fallback = kind === "I" ? this.narrator : own;
    const groups = [...votes.keys()].filter((group) => group === own || group === fallback || admits(group));
    const weights = groups.map((group) => (votes.get(group) as number) + FAINTEST);
    const total = sum(weights, (weight) => weight);
    const overruled = 1 - total / sum([...votes.values()], (vote) => vote + FAINTEST);
    // The labels of "he" and "she" in novels tell the named apart, and say little of a choice among the nameless.
    const isAmongNamed = !story.isTale && groups.some(({ hasName }) => hasName);
    const isJudged = kind && (!kind.endsWith("he") || story.isScene || isAmongNamed);
    let shares = weights.map((weight) => weight / total);
    if (isJudged) {
      const [tables, source] = [this.#tablesFor(kind), this.#cluesAt(i, voice)];
      const choices = groups.map((group, at) => {
        const vote = votes.get(group) as number;
        const clues = group === own && !own.character ? source.ofNew(vote, overruled) : source.of(group, vote);
        // In a short text everybody is near, and in a long one that says much.
        const absence = story.isShort ? undefined : group.absenceAt(profile);
        const spelling = kind === "thing" ? this.#things.cluesFor(i, group, vote) : undefined;
        const more = [inView?.get(group), ahead?.get(group), spelling ?? absence];
        return {
          tables: spelling ? this.#things.tablesFor(i, group) : tables,
          clues,
          more,
          prior: Math.log(weights[at]),
        };
      });
      shares = this.judge.link(choices, i, groups);
    }
    const options = groups.map((group, at) => ({ group, share: shares[at] }));
    const { group, share } = kind === "thing" ? this.#bestThing(i, options, own, votes) : best(options);
    // An entity's gender is no certainty, so the votes that it ruled out may have been right.
    const trust = profile.gender ? 1 - overruled * (1 - SURELY) : 1;
    return { group, probability: trust * (isJudged ? share : story.draft.calibrate(share)), options };
  }

  /** The "I" of a speech whose tag has a name is known at once. Left with another entity, it would lead that name there. */
  #namedSpeaker(i: number): Group | undefined {
    const { story } = this;
    const speech = story.profiles[i].person === "I" ? story.speechOf(i) : undefined;
    const name = speech?.isPlain ? story.profileAt(speech.subject)?.name : undefined;
    return this.homeOf(this.characters.of(name));
  }

  /** A name that goes on from "the town" is still that of the town that had it before, which then takes in both. */
  #bestThing(i: number, all: Option[], own: Group, votes: Map<Group, number>): Option {
    const options = all.filter(({ group, share }) => share > UNLIKE || !this.#things.isUnlike(i, group));
    const first = best(options);
    const isRival = ({ group }: Option) => group === own || this.#things.isNamed(group);
    // In a book, the network's chain of descriptions may have drifted from one town to the next.
    const isVoted = (option: Option) =>
      !isRival(option) && !this.story.isBook && (votes.get(option.group) as number) > 0.5;
    const described = isRival(first) ? options.find(isVoted) : first;
    if (!described || described.group.character || described.group === this.narrator) return first;
    const named = best([{ group: own, share: 0 }, ...options.filter(isRival)]);
    if (named.group === own) return first;
    described.group.becomes(named.group);
    return { group: named.group, share: described.share + named.share };
  }

  /** The network's votes, amended by what is known of the speech that a mention is in. */
  #candidates(
    i: number,
    own: Group,
    admits: (group: Group) => boolean,
    kind?: string,
    voice?: Voice,
  ): Map<Group, number> {
    const { story } = this;
    const votes = this.#votes(i, kind === "I" ? this.narrator : own);
    for (const [group, vote] of kind ? this.#proposals(i, kind, voice) : []) if (group) add(votes, group.root, vote);
    const speltOut = this.#acronyms.find(story.profiles[i])?.root;
    if (speltOut && admits(speltOut)) return new Map([[speltOut, 1]]);
    // One who is spoken of is not the speaker, nor is the "you" of a turn, whose speaker is certain.
    const { person, gender } = story.profiles[i];
    const isOther = person && (gender || (person === "you" && story.speechOf(i)?.kind === "turn"));
    if (isOther && voice?.speaker && voice.speaker !== own && voice.probability > 0.5) votes.delete(voice.speaker);
    // With "you" and a name in one sentence, somebody known is meant.
    // So too before the listener has spoken, of whom nothing else is known yet.
    const awaited = voice?.addressee?.character?.isLabelled && voice.addressee.mentions.length === 0;
    const called =
      voice && kind === "spoken you" && (this.#nearestCalled(i) ?? (awaited ? voice.addressee : undefined));
    if (called && called !== own && admits(called) && votes.delete(own)) add(votes, called, 1);
    return votes;
  }

  /** The characters who are named later in a pronoun's sentence, each with the clues of its first name there. */
  #ahead(i: number): Map<Group, Clues> {
    const found = new Map<Group, Clues>();
    for (const [place, clues] of namesAhead(this.story, i)) {
      const home = this.homeOf(this.characters.of(this.story.profiles[place].name));
      if (home && !found.has(home)) found.set(home, clues);
    }
    return found;
  }

  /**
   * Which weights a mention is linked by. The others follow the network, which was measured to do better in longer
   * texts with descriptions, with plurals, and where gender is grammatical.
   */
  #kindOf(i: number): string | undefined {
    const { story } = this;
    const { person, name, gender } = story.profiles[i];
    const spoken = story.speechOf(i) !== undefined;
    if (person === "I" && !spoken && !this.#isNarrated) return undefined;
    if (person === "I" || person === "you") return spoken ? nameOf("spoken", person) : person;
    if (name) return "thing";
    if (story.calls.has(i)) return "call";
    if (this.#isFigure(i) && !this.#subjects.has(i)) return "figure";
    if (!story.words.language.pronouns.hasNaturalGender) return undefined;
    const party = story.isSnippet ? partyOf(story, i) : undefined;
    if (party && (person || !this.#subjects.has(i))) return party;
    if (this.#subjects.has(i)) return person ? "tag he" : "tag";
    return person && gender && (spoken ? "spoken he" : "he");
  }

  /** Whether a scene's narration describes somebody: "the nurse". */
  #isFigure(i: number): boolean {
    const { wording, name, animacy, isPlural } = this.story.profiles[i];
    return this.story.isScene && Boolean(wording) && !name && animacy > 0.5 && !isPlural && !this.story.speechOf(i);
  }

  /** The entities that are candidates whatever the network says, with a vote where the text's structure gives one. */
  #proposals(i: number, kind: string, voice?: Voice): [Group | undefined, number][] {
    const { start } = this.story.profiles[i];
    if (kind.endsWith("he")) return [];
    if (kind === "thing") return this.#things.namesakesOf(i).map((group) => [group, 0]);
    if (kind === "I") return [[this.narrator, this.story.manner.selfhood(start)]];
    const addressees = [...(voice?.addressees ?? [])].filter(([, share]) => share > FAINTEST * 100);
    return [[this.#wordedAlike(i), 0], ...addressees];
  }

  /** The entity that last had the mention's name or wording. */
  #wordedAlike(i: number): Group | undefined {
    const { name, wording } = this.story.profiles[i];
    return name ? this.#named.get(name.key) : this.#worded.get(wording);
  }

  #tablesFor(kind: string): string[] {
    const { isShort, isScene } = this.story;
    const own = nameOf(this.#voices ? "relink" : "link", kind);
    const scene = isScene ? [this.#voices ? "scene again" : "scene"] : [];
    if (kind === "figure") return [kind, ...scene];
    if (PARTIES.has(kind)) return [kind];
    if (!kind.endsWith("he")) return [own];
    return isShort ? ["he", own, "he short", ...(isScene ? scene : ["he report"])] : ["he", own];
  }

  #cluesAt(i: number, voice?: Voice): LinkClues {
    const worded = this.#wordedAlike(i)?.root;
    const called = voice && this.#nearestCalled(i);
    return new LinkClues(this.story, i, { placements: this.placements, voice, called, worded });
  }

  /** Who is called by name in the mention's own sentence. */
  #nearestCalled(i: number): Group | undefined {
    const { words, profiles } = this.story;
    const { start, end } = words.sentenceAt(profiles[i].start);
    for (const step of [1, -1]) {
      for (let j = i + step; Math.abs(j - i) < 10 && profiles[j]?.start >= start && profiles[j].start <= end; j += step)
        if (this.story.calls.has(j) && profiles[j].name) return this.placements[j].group.root;
    }
    return undefined;
  }
}

function best(options: Option[]): Option {
  return options.reduce((top, next) => (next.share > top.share ? next : top));
}
