/** How each part of a text is told. A collection of stories has a narrator in some, and none in others. */
import { sum } from "../core/sum.js";
import type { Profile } from "./profiles.js";
import { add } from "./scorer.js";

/** The words of a block, and the blocks on either side that count with it. */
const [BLOCK, AROUND] = [300, 2];
/** A description that is a subject so often stands for a character. */
const RECURRING = 3;
/** The least share of a tale's blocks in which descriptions outnumber names. Novels have a tenth or less. */
const TALE = 1 / 3;

/** How often the narration says "I", says "he" or "she", and has a name or each description as its subject. */
const newTally = () => ({ first: 0, third: 0, named: 0, described: new Map<string, number>() });

export class Manner {
  readonly #tallies: ReturnType<typeof newTally>[] = [];

  /** @param actors The mentions that are the subject of a verb. */
  constructor(profiles: Profile[], isTold: (mention: number) => boolean, actors: Set<number>) {
    profiles.forEach(({ start, person, gender, name, wording, animacy, isPlural }, i) => {
      const agent = actors.has(i) && !isPlural && animacy >= 0.5 ? (name?.key ?? wording) : undefined;
      if (!isTold(i) || !(person || agent)) return;
      for (let at = start + AROUND * BLOCK; at >= Math.max(start - AROUND * BLOCK, 0); at -= BLOCK) {
        const tally = this.#around(at);
        if (person === "I") tally.first++;
        else if (person) tally.third += Number(Boolean(gender));
        else if (name?.parts.length) tally.named++;
        else add(tally.described, agent as string, 1);
      }
    });
  }

  /** The share of "I" among the pronouns of the narration around a word. Where it is low, an "I" is a thought. */
  selfhood(at: number): number {
    const { first, third } = this.#around(at);
    return first / (first + third + 1);
  }

  /** Whether the characters mostly go by descriptions, as the miller and the King of a folk tale do. */
  get isNameless(): boolean {
    const nameless = this.#tallies.filter(
      ({ described, named }) => sum(described.values(), (count) => (count >= RECURRING ? count : 0)) > named,
    );
    return nameless.length > TALE * this.#tallies.length;
  }

  #around(word: number) {
    const block = Math.floor(word / BLOCK);
    this.#tallies[block] ??= newTally();
    return this.#tallies[block];
  }
}
