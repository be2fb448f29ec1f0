/** The clues to who takes part in each speech of one conversation, and to how it follows from the last. */
import { firstIndex } from "../model/common/items.js";
import type { Speech } from "../text/dialogue/speeches.js";
import { LEADS_IN } from "../text/dialogue/tags.js";
import type { Step } from "./chain.js";
import { SURELY } from "./gender.js";
import type { Group, Placement } from "./groups.js";
import type { Habits } from "./habits.js";
import { FADING, movesTo } from "./moves.js";
import { type Profile, signOf } from "./profiles.js";
import { add, type Choice, type Clues, type Notes, nameOf, notesOf } from "./scorer.js";
import type { Story } from "./story.js";

/** Who is known to speak and to listen, by a label or an annotation. */
export type Parts = [speaker?: Group, addressee?: Group];

/** Credits the entities that a mention may be with a clue. It makes candidates of anybody, of characters, or of nobody. */
type Note = (clue: string, mention: number, weight: number, brings: "anybody" | "characters" | "nobody") => void;

/** How many mentions are looked at, before and after a speech: in the narration, in tags, and that call somebody. */
const REACH = { told: [12, 6], tag: [8, 5], call: [4, 3] };
/** So many names of the narration on either side of a speech bring their bearers in, however far away. */
const NAMES = [6, 3];
/** In speeches, on either side. */
const NEARBY = 5;
/** An entity that a mention is less likely to be does not become a candidate by it, and a faint one gets no credit. */
const [LEAST, FAINT] = [0.05, 0.005];
/** The odds of a speaker whom a plain tag rules out. They are above 0, so that a conversation always has a reading. */
const RULED_OUT = 1e-9;
const [GIVEN, IMPOSSIBLE, BARRED] = [1, 0, RULED_OUT].map(withOdds);

function withOdds(odds: number): Choice {
  return { tables: [], clues: {}, more: [], prior: Math.log(odds) };
}

export class Scene {
  /** Each speech's words for "I" and for "you". */
  readonly pronouns: [selves: number[], others: number[]][];
  /** Mentions of people, in order. */
  readonly #trails: Record<keyof typeof REACH, number[]>;
  readonly #roles = new Map<number, string>();
  /** The names in the narration and those that call somebody, in order. */
  readonly #names: number[];
  /** How many tags each entity has in the whole conversation. */
  readonly #talkers = new Map<Group, number>();

  /** What sets the text apart from a novel, for the names of tables. */
  readonly #layout: string[];

  /** @param members The mentions in each speech, and under `undefined` those in the narration. */
  constructor(
    private readonly story: Story,
    private readonly speeches: Speech[],
    private readonly members: Map<Speech | undefined, number[]>,
    private readonly placed: (mention: number) => Placement,
    private readonly habits: Habits,
  ) {
    const { profiles } = story;
    this.#layout = story.words.isUnbroken ? ["unbroken"] : story.isShort ? ["short"] : [];
    const having = (speech: Speech, person: string) =>
      members.get(speech)?.filter((i) => profiles[i].person === person);
    this.pronouns = speeches.map((speech) => [having(speech, "I") ?? [], having(speech, "you") ?? []]);
    const isSomebody = (i: number) => profiles[i].animacy > 0.5 || profiles[i].person || placed(i).group.character;
    const told = (members.get(speeches[0].parent) ?? []).filter(
      (i) => isSomebody(i) && !profiles[i].isPlural && !story.isAside(i),
    );
    const tag = speeches.flatMap(({ subject }) => subject ?? []).sort((a, b) => a - b);
    this.#trails = { told, tag, call: speeches.flatMap(({ called }) => called) };
    this.#names = [...told, ...this.#trails.call].filter((i) => profiles[i].name).sort((a, b) => a - b);
    for (const i of told) {
      // "Her voice shook" tells of her as much as "she shook" does.
      const owning = story.words.startsSentence(profiles[i].start) && profiles[i - 1]?.animacy < 0.5 ? "shows" : "owns";
      this.#roles.set(i, story.isOwner(i) ? owning : story.actors.has(i) ? "acts" : "is seen");
    }
    for (const i of tag) {
      this.#roles.set(i, "says");
      add(this.#talkers, placed(i).group.root, 1);
    }
  }

  /** @param teller Who quotes this conversation. */
  stepOf(t: number, known: Parts[], teller?: Group): Step<Choice, Group | undefined> {
    const { story } = this;
    const [speech, [speaker, addressee]] = [this.speeches[t], known[t]];
    const isNamed = !speaker && story.namesSpeaker(speech);
    const present = new Map<Group, Notes>();
    for (const group of [speaker, addressee, teller]) if (group) present.set(group, notesOf());
    for (const step of [-3, -2, -1, 1, 2]) {
      const [other] = this.speeches[t + step]?.kind === "turn" ? known[t + step] : [];
      if (other) present.set(other, (present.get(other) ?? notesOf()).set(`given at ${step}`, 1));
    }
    // A book tells of its speakers. The "I" of a long tale would otherwise become one more, and take the tale over.
    const admitsVoices = story.isShort || this.#talkers.size === 0;
    const note: Note = (clue, mention, weight, brings) => {
      for (const { group, share } of this.placed(mention).options) {
        if (share < FAINT) continue;
        const { root } = group;
        const isAnybody = brings === "anybody" && (admitsVoices || root.standing !== "voice" || clue === "subject");
        const isCandidate = share > LEAST && (isAnybody || (brings !== "nobody" && root.character));
        if (isCandidate && !present.has(root)) present.set(root, notesOf());
        const notes = present.get(root);
        notes?.set(clue, Math.min((notes.get(clue) ?? 0) + share * weight, 1));
      }
    };
    const next = firstIndex(this.#names.length, (at) => story.profiles[this.#names[at]].start >= speech.start);
    for (const i of this.#names.slice(Math.max(next - NAMES[0], 0), next + NAMES[1]))
      note("lately named", i, 0.3, "characters");
    this.#noteNear(t, note);
    this.#noteOwn(t, note);

    const subject = story.profileAt(speech.subject);
    const tagKind = tagKindOf(subject, story);
    const people = [undefined, ...present.keys()];
    const evidence = Array.from(present, ([group, notes]) => ({
      clues: this.#cluesOf(speech, group, notes, teller),
      more: [notes.set(tagKind, 1), group.absenceAt(speech), isNamed ? undefined : this.habits.cluesOf(speech, group)],
    }));
    const choices = (given: Group | undefined, part: string, ...kinds: string[]): Choice[] => {
      const tables = [part, ...[...kinds, ...this.#layout].map((kind) => nameOf(part, kind))];
      if (given) return people.map((group) => (group === given ? GIVEN : IMPOSSIBLE));
      return [GIVEN, ...evidence].map(({ clues, more }) => ({ tables, clues, more, prior: 0 }));
    };
    // Whoever quotes their own words says "I said".
    const isOther = teller && (subject?.wording || subject?.gender);
    const speaks = choices(speaker, "speaks", tagKind, ...(subject ? [] : this.#settingOf(t))).map((choice, at) => {
      const group = people[at];
      // After "said Jo", nothing else about a person matters, and "he said" is never a woman.
      if (isNamed) return withOdds(((group && present.get(group)?.get("subject")) ?? 0) + RULED_OUT);
      const clashes = group?.hasName && Number(choice.clues.subjectClashes) > SURELY;
      return speech.isPlain && (clashes || (isOther && group === teller)) ? BARRED : choice;
    });
    return {
      people,
      speaks,
      hears: choices(
        addressee === speaker ? undefined : addressee,
        "hears",
        ...(speech.kind === "turn" ? ["turn"] : []),
      ),
      moves: movesTo(story, speech, this.speeches[t - 1], this.pronouns[t], this.#interplayAt(t)),
    };
  }

  #cluesOf(speech: Speech, group: Group, notes: Notes, teller?: Group): Clues {
    const { story } = this;
    const subject = story.profileAt(speech.subject);
    const called = story.profileAt(speech.called[0]);
    return {
      somebody: true,
      hasName: group.hasName,
      isNarrator: group.isNarrator,
      isNarrating: group.isNarrator && story.manner.selfhood(speech.start),
      isTeller: group === teller,
      talks: Math.log1p(Math.min(this.#talkers.get(group) ?? 0, 50)),
      size: Math.log1p(Math.min(group.mentions.length, 50)),
      isThing: 1 - group.animacy,
      several: Math.max(group.plurality, 0),
      subjectOdds: subject && Math.log1p((notes.get("subject") ?? 0) * 100),
      subjectAgrees: Math.max(signOf(subject) * group.leaning, 0),
      subjectClashes: Math.max(-signOf(subject) * group.leaning, 0),
      subjectSuitsName: signOf(subject) * group.givenSign,
      subjectWording: Math.log1p(group.timesWorded(subject)),
      listenerClashes: Math.max(-(signOf(story.profileAt(speech.listener)) || signOf(called)) * group.leaning, 0),
      callWording: Math.log1p(group.timesWorded(called)),
      subjectTitle: group.isTitled(subject),
      callTitle: group.isTitled(called),
    };
  }

  /** Whether narration leads up to an untagged speech in its paragraph, or only follows it. Whose action counts depends on that. */
  #settingOf(t: number): string[] {
    const { words, isShort } = this.story;
    const { start, end, kind } = this.speeches[t];
    if (kind !== "quotation" || words.isUnbroken) return [];
    const setting = !words.startsParagraph(start) ? "led" : words.startsParagraph(end + 1) ? "bare" : "followed";
    return isShort ? [setting, nameOf(setting, "short")] : [setting];
  }

  /** The share of the speeches nearby that say "you". In a report few do, and one source goes on for paragraphs. */
  #interplayAt(t: number): number {
    const near = this.pronouns.slice(Math.max(t - NEARBY, 0), t + NEARBY + 1);
    return near.filter(([, others]) => others.length > 0).length / near.length;
  }

  #noteOwn(t: number, note: Note): void {
    const { story } = this;
    const speech = this.speeches[t];
    if (speech.subject !== undefined) {
      note("subject", speech.subject, 1, "anybody");
      const owner = story.ownerIn(speech.subject);
      if (owner !== undefined) note("owns the subject", owner, 1, "nobody");
    }
    if (speech.listener !== undefined) note("listener", speech.listener, 1, "anybody");
    for (const i of speech.called) note(story.profiles[i].name ? "called" : "hailed", i, 1, "anybody");
    // In a transcript, those who take part have labels.
    const brings = speech.kind === "turn" ? "characters" : "anybody";
    ["last", "own", "next"].forEach((which, step) => {
      const [[self] = [], [other] = []] = this.pronouns[t + step - 1] ?? [];
      if (self !== undefined) note(nameOf(which, "I"), self, 1, brings);
      if (other !== undefined) note(nameOf(which, "you"), other, 1, brings);
    });
    for (const near of [this.speeches[t - 1], this.speeches[t + 1]])
      for (const i of (near && this.members.get(near)) ?? [])
        if (story.profiles[i].name && !story.calls.has(i)) note("named beside it", i, 1, "nobody");
    for (const i of this.members.get(speech) ?? []) {
      const { name, gender, person } = story.profiles[i];
      if (name && story.isIntroduced(i)) note("introduced", i, 1, "characters");
      else if (!story.calls.has(i) && (name || (person && gender))) note(name ? "named" : "spoken of", i, 1, "nobody");
    }
  }

  #noteNear(t: number, note: Note): void {
    const { words, profiles } = this.story;
    const speech = this.speeches[t];
    const leadIn = LEADS_IN.test(words.form(speech.start - 1)) && words.sentenceAt(speech.start - 1).start;
    for (const [kind, trail] of Object.entries(this.#trails)) {
      const next = firstIndex(trail.length, (at) => profiles[trail[at]].start >= speech.start);
      const [back, ahead] = REACH[kind as keyof typeof REACH];
      const sides = {
        before: trail.slice(Math.max(next - back, 0), next).reverse(),
        after: trail.slice(next, next + ahead),
      };
      for (const [side, near] of Object.entries(sides)) {
        const weights = new Map<string, number>();
        let opener: number | undefined;
        for (const i of near.filter((i) => i !== speech.subject && this.story.speechOf(i) !== speech)) {
          const { start } = profiles[i];
          const [role, zone] = [kind === "told" ? (this.#roles.get(i) as string) : kind, this.#zoneOf(start, t)];
          const clue = nameOf(role, zone);
          const weight = (weights.get(clue) ?? 2) / 2;
          weights.set(clue, weight);
          const isClose =
            role === "tag" ||
            ((role === "acts" || role === "shows") && weight > 0.4 && zone !== "later") ||
            zone.endsWith(" it");
          note(clue, i, weight, isClose ? "anybody" : "characters");
          if (role === "acts" && this.#speaks(i)) note(nameOf("speaks", zone), i, 1, "nobody");
          const distance = Math.max(speech.start - start, start - speech.end, 0);
          note(nameOf(kind, side), i, Math.exp(-distance / FADING) / 2, "nobody");
          if (kind !== "told" || side === "after") continue;
          if (leadIn !== false && start >= leadIn) note(nameOf(role, "in the lead-in"), i, 1, "anybody");
          if (zone === "before it" || (zone === "just above" && weights.get("acts before it") === undefined))
            opener = i;
        }
        if (opener !== undefined)
          note(nameOf("first", this.#zoneOf(profiles[opener].start, t)), opener, 1, "characters");
      }
    }
  }

  /** As in "Ann spoke first", which is no tag. */
  #speaks(mention: number): boolean {
    const { words, profiles } = this.story;
    const next = profiles[mention].end + 1;
    return words.isSpeechVerb(next) || (!words.isPunctuation(next) && words.isSpeechVerb(next + 1));
  }

  #zoneOf(at: number, t: number): string {
    const { story } = this;
    const [last, { start, end }, next] = [this.speeches[t - 1], this.speeches[t], this.speeches[t + 1]];
    const paragraph = story.paragraphAt(at);
    if (at < start) {
      if (paragraph === story.paragraphAt(start)) return "before it";
      if (last && paragraph <= story.paragraphAt(last.end))
        return paragraph >= story.paragraphAt(last.start) ? "with the last" : "earlier";
      return paragraph === story.paragraphAt(start) - 1 ? "just above" : "above";
    }
    if (at <= end) return "amid it";
    if (paragraph === story.paragraphAt(end)) return "after it";
    if (!next || paragraph < story.paragraphAt(next.start)) return "below";
    return paragraph <= story.paragraphAt(next.end) ? "with the next" : "later";
  }
}

function tagKindOf(subject: Profile | undefined, { words }: Story): string {
  if (!subject) return "untagged";
  if (subject.name || subject.person === "I") return "led in";
  if (
    words.language.names.indefiniteArticle?.test(words.form(subject.start)) ||
    words.wordClass(subject.start) === "NUM"
  )
    return "stranger";
  return subject.wording ? "noun" : "he";
}
