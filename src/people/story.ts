import { endsIn } from "../lang/dialogue.js";
import { PackedAntecedents } from "../model/common/antecedents.js";
import type { Draft } from "../model/common/prediction.js";
import { compareSpans } from "../model/common/spans.js";
import { findFormulas } from "../text/dialogue/formulas.js";
import { labelledTurns } from "../text/dialogue/labels.js";
import { findSpeeches, type Speech, speechesByWord } from "../text/dialogue/speeches.js";
import { Tags } from "../text/dialogue/tags.js";
import { Words } from "../text/dialogue/words.js";
import { findAsides } from "./asides.js";
import type { Cast } from "./cast.js";
import { nameBySurnames, nameByTitles, nameGenerations, nameSingulars, titleByAdjectives } from "./epithets.js";
import { headedTopics } from "./headings.js";
import { Manner } from "./manner.js";
import { findAliases, unnameRoles, unnameTitles } from "./predicates.js";
import { type Profile, profilesOf } from "./profiles.js";
import { settleProperNouns } from "./proper-nouns.js";
import { askedTopics } from "./questions.js";
import { forReaders } from "./reader-mentions.js";
import { followTopics } from "./topics.js";

/** In words, the longest texts that have weights of their own. Those of snippets were learned from none that is longer. */
const [SHORT, SNIPPET] = [1000, 400];
/** In words. */
const BOOK = 10_000;
/** In words. Prose has less than one speech in so many. */
const SPEECH_GAP = 200;
/** Antecedents that are less likely count for nothing. */
export const FAINTEST = 1e-4;

/** What can be read off a document before any mention is linked. Mentions go by their places in `profiles`. */
export class Story {
  readonly words: Words;
  readonly profiles: Profile[];
  readonly speeches: Speech[];
  readonly cast: Cast;
  /** For each mention that gives somebody another name, the mention of that one. */
  readonly aliases: Map<number, number>;
  /** The mentions that are the subject of a verb, and those that call the listener. */
  readonly actors: Set<number>;
  readonly calls: Set<number>;
  /** Whether it is a very short raw text, and whether it is one with dialogue. The network has seen few of either. */
  readonly isSnippet: boolean;
  readonly isScene: boolean;
  readonly manner: Manner;
  /** Whether it is a longer text whose people mostly have no names. The weights learned from novels, and favour the named. */
  readonly isTale: boolean;
  readonly #asides?: Uint8Array;
  readonly #owners: (Speech | undefined)[];

  constructor(
    readonly draft: Draft,
    cast: Cast,
  ) {
    const words = new Words(draft.text.document, draft.text.items);
    settleProperNouns(words);
    const turns = labelledTurns(words);
    const formulas = turns.length > 0 ? [] : findFormulas(words);
    this.words = words;
    this.cast = cast.withLabels(turns.flatMap(({ label, addressee }) => (addressee ? [label, addressee] : label)));
    const isFixed = draft.isStyleNamed || !draft.types || draft.spans.some(({ source }) => source);
    const found = profilesOf(words, draft, isFixed);
    const isLaidOut = !isFixed && turns.length === 0;
    this.#asides = isLaidOut ? findAsides(words) : undefined;
    const inThread = ({ start }: Profile) => !this.#asides?.[start];
    if (!isFixed)
      followTopics(found, isLaidOut ? headedTopics(found, words, inThread) : askedTopics(found, words, turns));
    this.profiles = inOrder(isFixed ? found : forReaders(found, words, { turns, formulas }, this.cast), found);

    nameBySurnames(this.profiles, words);
    nameSingulars(this.profiles);
    titleByAdjectives(this.profiles, words);
    this.aliases = findAliases(this.profiles, words);
    unnameRoles(this.profiles, words, this.aliases);
    nameGenerations(this.profiles, words);
    if (!this.isShort && !isFixed) nameByTitles(this.profiles, words);

    const labels = new Map(turns.map((turn) => [turn.name?.start, turn]));
    for (const profile of this.profiles) {
      const turn = labels.get(profile.start);
      const isLabel = turn && profile.end < turn.start;
      const name = isLabel ? this.cast.labels.get(turn.label) : this.cast.find(words, profile);
      if (name) Object.assign(profile, { name, run: profile.run ?? profile, person: undefined, isAnimate: true });
    }
    const tags = new Tags(words, this.profiles);
    this.speeches = findSpeeches(words, tags, { turns, formulas });
    if (this.isProse) unnameTitles(this.profiles, words, this.aliases, this.cast);
    this.isSnippet = words.length <= SNIPPET && !words.isUnbroken;
    this.isScene = this.isSnippet && this.speeches.some(({ kind }) => kind === "quotation");
    this.actors = tags.actors();
    this.calls = new Set(this.speeches.flatMap(({ called }) => called));
    this.#owners = speechesByWord(words, this.speeches);
    this.manner = new Manner(this.profiles, (i) => !this.speechOf(i), this.actors);
    this.isTale = words.length > SNIPPET && this.manner.isNameless;
  }

  /** Whether it has next to no dialogue, as an article has. */
  get isProse(): boolean {
    return this.speeches.length * SPEECH_GAP < this.words.length;
  }

  get isShort(): boolean {
    return this.words.length <= SHORT;
  }

  /** Whether it has so many names that two may be alike by chance, and that the network forgets some. */
  get isBook(): boolean {
    return this.words.length > BOOK;
  }

  profileAt(mention: number | undefined): Profile | undefined {
    return mention === undefined ? undefined : this.profiles[mention];
  }

  /** The innermost speech that a mention is part of. */
  speechOf(mention: number): Speech | undefined {
    return this.#owners[this.profiles[mention].start];
  }

  /** Whether a mention stands in a caption, a byline or the like. */
  isAside(mention: number | undefined): boolean {
    return mention !== undefined && this.#asides?.[this.profiles[mention].start] === 1;
  }

  /** Where paragraphs are unknown, sentences stand in for them. */
  paragraphAt(at: number): number {
    return this.words.isUnbroken ? this.words.nodes[at].sentence.index : this.words.paragraph(at);
  }

  /** Whether a speech's tag is the narrator's "I said". */
  isNarrators({ subject }: Speech): boolean {
    return subject !== undefined && this.profiles[subject].person === "I" && !this.speechOf(subject);
  }

  /** Whether a speech's tag plainly gives a name or "I". */
  namesSpeaker({ subject, isPlain }: Speech): boolean {
    const profile = this.profileAt(subject);
    return Boolean(isPlain && (profile?.name || profile?.person === "I"));
  }

  /** Whether a mention is of several, or its noun is spelt as if it were. */
  looksPlural({ isPlural, wording, span }: Profile): boolean {
    const isNoun = wording !== undefined && this.words.wordClass(span.head) === "NOUN";
    return Boolean(isPlural || (isNoun && this.words.language.words.looksPlural?.(wording)));
  }

  /** The "her" of "her mother". */
  ownerIn(mention: number): number | undefined {
    const isInside = this.profiles[mention + 1]?.end < this.profiles[mention].end;
    return isInside && this.isOwner(mention + 1) ? mention + 1 : undefined;
  }

  /** Whether the words before a name give it to whoever says them. */
  isIntroduced(mention: number): boolean {
    const { start, end } = this.profiles[mention];
    const before = this.words.forms.slice(Math.max(start - 4, 0), start).join(" ");
    return (
      this.words.wordClass(end) !== "ADJ" &&
      !this.isOwner(mention) &&
      endsIn("introductions", before, this.words.language)
    );
  }

  /** A pronoun's part in its clause. */
  roleOf(mention: number): "owner" | "subject" | "object" {
    return this.isOwner(mention) ? "owner" : this.actors.has(mention) ? "subject" : "object";
  }

  isOwner(mention: number): boolean {
    const { words } = this;
    const { end } = this.profiles[mention];
    return words.marksOwner(end) || /^['’]s$/.test(words.form(end + 1)) || /possessive/.test(words.wordClass(end));
  }
}

/** Sorts the mentions, and gives each its antecedents by their new places. */
function inOrder(profiles: Profile[], drafted: Profile[]): Profile[] {
  const sorted = profiles.toSorted((a, b) => compareSpans(a.span, b.span));
  const places = new Map(sorted.map((profile, i) => [profile, i]));
  const moved = drafted.map((profile) => places.get(profile.heir ?? profile) as number);
  sorted.forEach((profile, i) => {
    const kept = [...profile.antecedents];
    for (const { index, probability } of profile.span.antecedents ?? []) {
      // What the network gave to a new entity goes to the antecedent that it missed.
      const place = (moved[index] === i && profile.pair ? places.get(profile.pair) : moved[index]) as number;
      if (probability >= FAINTEST && place <= i) kept.push({ index: place, probability });
    }
    profile.antecedents = new PackedAntecedents(kept);
  });
  return sorted;
}
