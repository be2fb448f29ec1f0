import type { Node } from "../../core/node.js";
import { opensSentence } from "../../lang/words.js";
import type { Quotation } from "../../people/quotations.js";
import type { Reading } from "../chains.js";

/** Who says each word. Few replacements depend on it, so it is worked out on first need. */
export class Voices {
  /** The quotations that reach into each sentence, each before those within it. */
  #bySentence?: Quotation[][];
  #labels?: number;
  #addressesReader?: boolean;

  constructor(private readonly reading: Reading) {}

  /** The speaker's entity, or else the quotation itself. None for the narrator. */
  of(word: Node): object | undefined {
    return voiceOf(this.#quotationOf(word));
  }

  /** Whether the narration has a polite pronoun, such as the German "Ihnen", where its capital has no other cause. */
  get addressesReader(): boolean {
    const { document, names } = this.reading;
    const isPolite = (word: Node) =>
      names.lexicon.language.pronouns.polite.has(word.form) && !opensSentence(word) && !this.#quotationOf(word);
    this.#addressesReader ??= document.sentences.some(({ words }) => words.some(isPolite));
    return this.#addressesReader;
  }

  /** Whether two words are in one voice, or in the turns of two who talk with each other, and so share their subject. */
  areTogether(one: Node, other: Node): boolean {
    this.#labels ??= new Set(this.reading.quotations.flatMap(({ label }) => label ?? [])).size;
    const [first, second] = [this.#quotationOf(one), this.#quotationOf(other)];
    const areTurns = this.#labels <= 2 && first?.kind === "turn" && second?.kind === "turn";
    return areTurns || voiceOf(first) === voiceOf(second);
  }

  #quotationOf({ sentence, ord, isEmpty }: Node): Quotation | undefined {
    this.#bySentence ??= quotationsBySentence(this.reading);
    const holds = ({ first, last }: Quotation) =>
      !isEmpty && (first.sentence !== sentence || first.ord <= ord) && (last.sentence !== sentence || ord <= last.ord);
    return this.#bySentence[sentence.index].findLast(holds);
  }
}

const voiceOf = (quotation?: Quotation) => quotation?.speaker ?? quotation;

function quotationsBySentence({ document, quotations }: Reading): Quotation[][] {
  const lists = document.sentences.map((): Quotation[] => []);
  for (const quotation of quotations)
    for (let at = quotation.first.sentence.index; at <= quotation.last.sentence.index; at++) lists[at].push(quotation);
  return lists;
}
