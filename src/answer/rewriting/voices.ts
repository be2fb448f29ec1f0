import type { Node } from "../../core/node.js";
import type { Quotation } from "../../people/quotations.js";
import type { Reading } from "../chains.js";

/** Who says each word. Few replacements depend on it, so it is worked out on first need. */
export class Voices {
  /** The quotations that reach into each sentence, each before those within it. */
  #bySentence?: Quotation[][];

  constructor(private readonly reading: Reading) {}

  /** The speaker's entity, or else the quotation itself. None for the narrator. */
  of({ sentence, ord, isEmpty }: Node): object | undefined {
    this.#bySentence ??= quotationsBySentence(this.reading);
    const holds = ({ first, last }: Quotation) =>
      !isEmpty && (first.sentence !== sentence || first.ord <= ord) && (last.sentence !== sentence || ord <= last.ord);
    const quotation = this.#bySentence[sentence.index].findLast(holds);
    return quotation?.speaker ?? quotation;
  }
}

function quotationsBySentence({ document, quotations }: Reading): Quotation[][] {
  const lists = document.sentences.map((): Quotation[] => []);
  for (const quotation of quotations)
    for (let at = quotation.first.sentence.index; at <= quotation.last.sentence.index; at++) lists[at].push(quotation);
  return lists;
}
