/** People keep to their own words, and to their own names for each other. The speeches whose tags name them show which. */
import type { Speech } from "../text/dialogue/speeches.js";
import type { Group } from "./groups.js";
import { wordingOf } from "./profiles.js";
import { add, type Clues } from "./scorer.js";
import type { Story } from "./story.js";

/** For each clue, the count at which a person's own habit weighs as much as everybody's. */
const PRIORS = { words: 1000, calls: 6 };
/** In words, how much of a speech is read. */
const READ = 60;

/** How often each person uses each token, against how often everybody does. */
class Usage {
  readonly #all = new Tally();
  readonly #own = new Map<Group, Tally>();

  constructor(private readonly prior: number) {}

  count(tokens: string[], speaker: Group | undefined): void {
    this.#all.count(tokens);
    if (speaker) this.#own.set(speaker, (this.#own.get(speaker) ?? new Tally()).count(tokens));
  }

  /** The log of how much likelier the tokens are from this speaker than from anybody, pressed towards 0. */
  likeness(tokens: string[], speaker: Group): number {
    const own = this.#own.get(speaker);
    if (!own) return 0;
    const scale = this.#all.total / this.prior;
    let odds = -tokens.length * Math.log1p(own.total / this.prior);
    for (const token of tokens) {
      const uses = own.counts.get(token);
      if (uses) odds += Math.log1p((uses * scale) / (this.#all.counts.get(token) as number));
    }
    return Math.asinh(odds / 2);
  }
}

class Tally {
  readonly counts = new Map<string, number>();
  total = 0;

  count(tokens: string[]): this {
    for (const token of tokens) add(this.counts, token, 1);
    this.total += tokens.length;
    return this;
  }
}

export class Habits {
  readonly #words = new Usage(PRIORS.words);
  readonly #calls = new Usage(PRIORS.calls);
  readonly #tokens = new Map<Speech, [words: string[], calls: string[]]>();

  /** `speakerOf` gives the speaker where the text leaves no doubt. */
  constructor({ speeches, words, profiles }: Story, speakerOf: (speech: Speech) => Group | undefined) {
    for (const speech of speeches) {
      const said = speech.parts.flatMap(({ start, end }) => words.forms.slice(start, Math.min(end + 1, start + READ)));
      const calls = speech.called.flatMap((i) => wordingOf(profiles[i]) ?? []);
      const tokens = [said, calls].map((some) => [...new Set(some)].slice(0, READ)) as [string[], string[]];
      this.#tokens.set(speech, tokens);
      const speaker = speakerOf(speech);
      this.#words.count(tokens[0], speaker);
      this.#calls.count(tokens[1], speaker);
    }
  }

  cluesOf(speech: Speech, speaker: Group): Clues {
    const [words, calls] = this.#tokens.get(speech) as [string[], string[]];
    return { ownWords: this.#words.likeness(words, speaker), ownCalls: this.#calls.likeness(calls, speaker) };
  }
}
