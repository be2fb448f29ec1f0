import { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { STANDARD_HEADER } from "../conllu/header.js";
import { EMPTY } from "./tokens.js";

/** The end of a mention whose bracket has lost its partner. */
export type Edge = "start" | "end";

/** A mention by its first and last token, counted through the document from 0. */
export interface TokenRange {
  first: number;
  last: number;
  /** Set if only this end is known. */
  edge?: Edge;
}

export interface Cluster {
  id?: string;
  ranges: TokenRange[];
}

/** In words. Hardly a sentence is longer, so text without punctuation is cut there. */
export const LONGEST = 250;
const TERMINAL = /^(?:\p{STerm}+|…)$/u;
const TRAILING = /^[\p{STerm}\p{Pe}\p{Pf}]+$/u;

/** A document from one of the inline formats, which a language model may have written. */
export class InlineDocument extends Document {
  /** The mentions of which only one end is known. Each holds just that node, until Transfer completes it. */
  readonly halves = new Map<Mention, Edge>();

  /** The formats have no sentences, so one ends at each final punctuation mark that is outside all mentions. */
  static of(tokens: string[], clusters: Cluster[]): InlineDocument {
    const document = new InlineDocument();
    document.header = STANDARD_HEADER;
    document.lacksHeads = true;
    const reaches = new Int32Array(tokens.length);
    for (const { first, last } of clusters.flatMap(({ ranges }) => ranges))
      reaches[first] = Math.max(reaches[first], last);
    let sentence = document.addSentence();
    let [reach, hasEnded] = [0, false];
    const nodes = tokens.map((form, at): Node => {
      const isEmpty = form.startsWith(EMPTY);
      const goesOn = isEmpty || TRAILING.test(form);
      if (hasEnded && !goesOn && at > reach) sentence = document.addSentence();
      const ord = sentence.words.length;
      hasEnded = (hasEnded && goesOn) || TERMINAL.test(form) || ord + 1 >= LONGEST;
      reach = Math.max(reach, reaches[at]);
      if (!isEmpty) return sentence.addWord({ form });
      return sentence.addEmptyNode(ord, { form: form.slice(EMPTY.length) || "_", deps: ord ? `${ord}:dep` : "0:root" });
    });
    for (const { id, ranges } of clusters) {
      const entity = document.addEntity(id);
      for (const { first, last, edge } of ranges) {
        const members = nodes.slice(first, last + 1);
        const mention = entity.addMention(
          members,
          members.find(({ isEmpty }) => !isEmpty),
        );
        if (edge) document.halves.set(mention, edge);
      }
    }
    document.sortEntities();
    return document;
  }
}
