import { endsInIntroduction } from "../lang/dialogue.js";
import type { Draft } from "../model/common/prediction.js";
import { DASH } from "../text/dialogue/quotes.js";
import { findSpeeches, type Speech, speechesByWord } from "../text/dialogue/speeches.js";
import { Words } from "../text/dialogue/words.js";
import type { Cast } from "./cast.js";
import { type Profile, profilesOf } from "./profiles.js";

/** A narrator says "I" at least so often for each "he" and "she". */
const NARRATED = 0.15;
/** In words. A collection of stories has a narrator in some, and none in others. */
const BLOCK = 300;

/** What can be read off a document before any mention is linked. Mentions go by their places in the draft. */
export class Story {
  readonly words: Words;
  readonly profiles: Profile[];
  readonly speeches: Speech[];
  readonly cast: Cast;
  /** For each block of words, by how much its narration says "I" more than a third-person one would. */
  readonly #selfhood: Float32Array;
  readonly #owners: (Speech | null | undefined)[];

  constructor(
    readonly draft: Draft,
    cast: Cast,
  ) {
    this.words = new Words(draft.text.document, draft.text.items);
    this.profiles = profilesOf(this.words, draft);
    this.speeches = findSpeeches(this.words, this.profiles);
    this.#owners = speechesByWord(this.speeches, this.words.length);
    this.#selfhood = this.#weighNarration();
    const labels = new Map(this.speeches.flatMap(({ name, label }) => (name ? [[name.start, label]] : [])));
    this.cast = cast.withLabels(this.speeches.flatMap(({ label }) => label ?? []));
    for (const [i, profile] of this.profiles.entries()) {
      const isLabel = labels.has(profile.start) && this.#owners[profile.end] === undefined;
      const name = isLabel
        ? this.cast.labels.get(labels.get(profile.start) as string)
        : this.cast.find(this.words, profile);
      if (name)
        this.profiles[i] = { ...profile, name, run: profile.run ?? profile, person: undefined, isAnimate: true };
    }
  }

  /** The speech that a mention is part of: none in narration, and `null` in a quote within a quote. */
  speechOf(mention: number): Speech | null | undefined {
    return this.#owners[this.profiles[mention].start];
  }

  /** Whether a narrator says "I" around a mention. Elsewhere an "I" is a thought, or in a quote that was missed. */
  isNarrated(mention: number): boolean {
    const block = Math.floor(this.profiles[mention].start / BLOCK);
    return this.#selfhood.subarray(Math.max(block - 2, 0), block + 3).reduce((sum, one) => sum + one, 0) > 0;
  }

  #weighNarration(): Float32Array {
    const { words } = this;
    const sums = new Float32Array(Math.ceil(words.length / BLOCK));
    for (const { start, person } of this.profiles) {
      const weight = person === "I" ? 1 : person === "he" || person === "she" ? -NARRATED : 0;
      if (this.#owners[start] === undefined) sums[Math.floor(start / BLOCK)] += weight;
    }
    // Without paragraphs, nothing shows where the speech after a dash ends, and some of it counts as narration.
    for (const { parts } of words.hasParagraphs ? [] : this.speeches) {
      if (DASH.test(words.form(parts[0].start))) sums[Math.floor(parts[0].start / BLOCK)] -= 3;
    }
    return sums;
  }

  isNarratorsI(mention: number | undefined): boolean {
    if (mention === undefined || !this.isNarrated(mention)) return false;
    return this.profiles[mention].person === "I" && this.speechOf(mention) === undefined;
  }

  /** Whether the words before a name give it to whoever says them. */
  isIntroduced(mention: number): boolean {
    const { start, end } = this.profiles[mention];
    if (this.words.wordClass(end) === "ADJ") return false;
    const before = this.words.forms.slice(Math.max(start - 4, 0), start).join(" ");
    const isOwner = /^['’]s?$/.test(this.words.form(end)) || /^['’]s$/.test(this.words.form(end + 1));
    return !isOwner && endsInIntroduction(before, this.words.language);
  }
}
