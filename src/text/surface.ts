import type { Document, Markup } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";
import type { Sentence } from "../core/sentence.js";
import { escapeWords } from "./markup/escape.js";
import { markupWithin, toPlain } from "./markup/offsets.js";
import { holdsBreakInWord, withoutBreaksInWords } from "./splitting/hyphenation.js";

export type Range = readonly [start: number, end: number];

/** Where the words of a multiword token stand. "don't" divides; both words of the German "im" get all of it. */
export function wordRanges(token: string, start: number, forms: string[]): Range[] {
  const end = start + token.length;
  const clitics = forms.slice(1).join("");
  const host = token.slice(0, token.length - clitics.length);
  if (!token.endsWith(clitics) || host.replaceAll("\u00ad", "").normalize() !== forms[0].normalize()) {
    return forms.map(() => [start, end]);
  }
  let at = start;
  return [host, ...forms.slice(1)].map(({ length }) => {
    at += length;
    return [at - length, at];
  });
}

/** A document as running text: the one that it was tokenized from, or else one rebuilt from its tokens. */
export class Surface {
  readonly text: string;
  /** By sentence and word. */
  readonly #ranges: Range[][];
  readonly #document: Document;
  /** Present if `text` holds markup. */
  readonly #markup?: Markup;
  #unbroken?: string;

  /** The `plain` view of Markdown or HTML is what a reader sees. Its offsets are its own, not the source's. */
  constructor(document: Document, view: "source" | "plain" = "source") {
    const { text, markup, sentences } = document;
    this.#document = document;
    if (text === undefined || !sentences.every(({ words }) => words.every((word) => word.range))) {
      [this.text, this.#ranges] = rebuild(sentences);
    } else if (markup && view === "plain") {
      this.text = markup.plain;
      this.#ranges = sentences.map(({ words }) => words.map((word) => toPlain(markup, word.range as Range)));
    } else {
      this.text = text;
      this.#markup = markup;
      this.#ranges = sentences.map(({ words }) => words.map((word) => word.range as Range));
    }
  }

  /** By the sentence's index. */
  sentences(): Range[] {
    return this.#ranges.map((ranges) => [ranges[0]?.[0] ?? 0, ranges.at(-1)?.[1] ?? 0]);
  }

  /** In markup, each heading, item and cell is one. */
  paragraphs(): Range[] {
    const paragraphs: [number, number][] = [];
    for (const [index, [start, end]] of this.sentences().entries()) {
      if (index === 0 || startsParagraph(this.#document.sentences[index])) paragraphs.push([start, end]);
      else paragraphs[paragraphs.length - 1][1] = end;
    }
    return paragraphs;
  }

  /** An empty node has no width, and stands at the end of the word before it. */
  ofNode({ sentence, ord, isEmpty }: Node): Range {
    const ranges = this.#ranges[sentence.index];
    if (!isEmpty) return ranges[ord - 1];
    const at = ord === 0 ? (ranges[0]?.[0] ?? 0) : ranges[ord - 1][1];
    return [at, at];
  }

  /** From the first word to the last, gaps included. */
  ofNodes(nodes: readonly Node[]): Range {
    const first = nodes.find((node) => !node.isEmpty) ?? nodes[0];
    const last = nodes.findLast((node) => !node.isEmpty) ?? first;
    return [this.ofNode(first)[0], this.ofNode(last)[1]];
  }

  /** The unbroken stretches of a mention: one, unless it skips a word. */
  partsOf({ nodes }: Mention): Range[] {
    const runs: Node[][] = [];
    for (const node of nodes) {
      if (node.isEmpty) continue;
      if (runs.at(-1)?.at(-1)?.ord === node.ord - 1) runs[runs.length - 1].push(node);
      else runs.push([node]);
    }
    return (runs.length > 0 ? runs : [nodes]).map((run) => this.ofNodes(run));
  }

  slice([start, end]: Range): string {
    return this.text.slice(start, end);
  }

  /** What a reader sees of a range: its slice, without markup, and with words whole that a line's end broke. */
  plain(range: Range): string {
    const text = this.#markup?.plain ?? this.text;
    const [start, end] = this.#markup ? toPlain(this.#markup, range) : range;
    if (!holdsBreakInWord(text.slice(start, end))) return text.slice(start, end);
    this.#unbroken ??= withoutBreaksInWords(text);
    return this.#unbroken.slice(start, end).replaceAll("\u00ad", "");
  }

  /** Whether a range holds a tag or a mark of emphasis, which other words in its place could leave without its pair. */
  holdsMarkup(range: Range): boolean {
    return this.#markup !== undefined && markupWithin(this.#markup, range).length > 0;
  }

  /** What must stand in place of a range for a reader to see `words`: they are escaped, and its markup stays. */
  replacement(range: Range, words: string): string {
    if (!this.#markup) return words;
    const kept = markupWithin(this.#markup, range).map((part) => this.slice(part));
    return escapeWords(words, this.#markup.format) + kept.join("");
  }
}

export function startsParagraph({ comments }: Sentence): boolean {
  return comments.some((comment) => /^#\s*newpar(?:\s|$)/.test(comment));
}

function rebuild(sentences: Sentence[]): [string, Range[][]] {
  let text = "";
  let gap = "";
  const ranges = sentences.map((sentence) => {
    if (text && startsParagraph(sentence)) gap = "\n\n";
    const multiword = new Map(sentence.multiwordTokens.map((token) => [token.first, token]));
    const found: Range[] = [];
    while (found.length < sentence.words.length) {
      const token = multiword.get(found.length + 1);
      const words = sentence.words.slice(found.length, token?.last ?? found.length + 1);
      const columns = token?.line.split("\t");
      const [form, misc] = columns ? [columns[1], columns[9]] : [words[0].form, words[0].misc];
      const forms = words.map((word) => word.form);
      for (const range of wordRanges(form, text.length + gap.length, forms)) found.push(range);
      text += gap + form;
      gap = misc.includes("SpaceAfter=No") ? "" : " ";
    }
    return found;
  });
  return [text, ranges];
}
