import type { Document } from "../../core/document.js";
import type { Entity } from "../../core/entity.js";
import { DocumentIds } from "../document-ids.js";
import { Losses } from "../losses.js";
import { type WordRange, wordRangesOf } from "../word-ranges.js";
import { keptHeading } from "./ids.js";

/** Turns documents into CoNLL-2012 with the twelve columns of OntoNotes. */
export class Conll2012Writer {
  readonly #ids = new DocumentIds();
  readonly #losses: Losses;

  constructor(warn: (message: string) => void) {
    this.#losses = new Losses("CoNLL-2012", warn);
  }

  format(document: Document): string {
    const brackets = this.#brackets(document);
    const id = cell(this.#ids.next(document.id));
    const [, name, part = "0"] = /^(.*?)(?:_part([1-9]\d*))?$/.exec(id) as string[];
    const heading = keptHeading(document) ?? `(${name}); part ${part.padStart(3, "0")}`;
    let text = `${`#begin document ${heading}`.trimEnd()}\n`;
    let position = 0;
    for (const sentence of document.sentences) {
      const speaker = cell(sentence.getComment("speaker"));
      for (const { ord, form, xpos, lemma } of sentence.words) {
        const word = form.replace(SPACE, "_") || "_";
        if (word !== form) this.#losses.lose('has no spaces in words, so they become "_"', document.source);
        const columns = [name || "-", part, ord - 1, word, cell(xpos), "-", cell(lemma), "-", "-", speaker, "*"];
        text += `${columns.join("\t")}\t${brackets[position++]?.join("|") ?? "-"}\n`;
      }
      text += "\n";
    }
    return `${text}#end document\n`;
  }

  /** For each word: the brackets that close, then those that open. */
  #brackets(document: Document): (string[] | undefined)[] {
    const clusters = wordRangesOf(document, this.#losses);
    const numbers = entityNumbers([...clusters.keys()]);
    const ranges = [...clusters.values()].flatMap((cluster, at) => {
      const nested = withoutCrossing(cluster);
      if (nested.length < cluster.length) {
        this.#losses.lose("cannot hold crossing mentions of one entity, so the later one is left out", document.source);
      }
      return nested.map(([first, last]) => ({ first, last, number: numbers[at] }));
    });
    const brackets = new Array<string[] | undefined>(document.wordCount);
    for (const { first, last, number } of ranges.sort((a, b) => a.first - b.first || b.last - a.last)) {
      brackets[first] ??= [];
      brackets[last] ??= [];
      brackets[first].push(first === last ? `(${number})` : `(${number}`);
      if (first < last) brackets[last].unshift(`${number})`);
    }
    return brackets;
  }
}

/** The numbers in which the ids end, if they tell the entities apart. */
function entityNumbers(entities: Entity[]): string[] {
  const numbers = entities.map(({ id }) => /(?<!\d)0*(\d{1,15})$/.exec(id ?? "")?.[1] ?? "");
  const areDistinct = !numbers.includes("") && new Set(numbers).size === numbers.length;
  return areDistinct ? numbers : entities.map((_, at) => `${at + 1}`);
}

/** Two that share just a word cross too: the Perl scorer opens before it closes, and so would pair their brackets wrongly. */
function withoutCrossing(ranges: WordRange[]): WordRange[] {
  const ends: number[] = [];
  return ranges.filter(([first, last]) => {
    while (ends.length > 0 && ends[ends.length - 1] < first) ends.pop();
    return last <= (ends.at(-1) ?? last) && ends.push(last) > 0;
  });
}

/** Other tools split lines at any space, and Python at a few control characters too. */
const SPACE = /[\s\p{Cc}]+/gu;

function cell(value: string | undefined): string {
  return !value || value === "_" ? "-" : value.replace(SPACE, "_");
}
