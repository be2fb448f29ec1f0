import type { Document } from "../../core/document.js";
import { memoized } from "../../core/memo.js";
import type { Node } from "../../core/node.js";
import type { Language } from "../../lang/definition.js";
import { isSpeechVerb } from "../../lang/dialogue.js";
import { rulesFor } from "../../lang/languages.js";
import { nameWordsOf } from "../../lang/names.js";
import type { Pronoun } from "../../lang/pronouns.js";
import { startsParagraph } from "../surface.js";
import { LINE_END } from "../words.js";

/** The words `start` to `end`, both included. */
export interface Stretch {
  start: number;
  end: number;
}

const OPENS = /^(?:[\p{Ps}\p{Pi}\p{Pf}\p{Pd}"'`:¿¡]+)$/u;

/** A document's words in one row, with what the rules ask about each. Past either end there are empty words. */
export class Words {
  readonly language: Language;
  readonly forms: string[];
  /** Whether the input marks paragraphs, which tokenized text seldom does. */
  readonly hasParagraphs: boolean;
  /** Whether the paragraphs are unknown, as opposed to there being only one. */
  readonly isUnbroken: boolean;
  /** Whether it is known which words touch. */
  readonly hasSpacing: boolean;
  readonly #paragraphs: Int32Array;
  readonly #sentences: Stretch[] = [];
  readonly #isVerbOfSpeech = memoized((form: string) => isSpeechVerb(form, this.language));

  constructor(
    readonly document: Document,
    readonly nodes: Node[],
  ) {
    this.language = rulesFor(document);
    this.forms = nodes.map(({ form }) => (form.length === 1 && this.language.dialogue.punctuation[form]) || form);
    let count = 0;
    this.#paragraphs = new Int32Array(nodes.length);
    nodes.forEach(({ sentence }, at) => {
      const isFirst = at === 0 || sentence !== nodes[at - 1].sentence;
      if (isFirst && at > 0 && startsParagraph(sentence)) count++;
      this.#paragraphs[at] = count;
      this.#sentences.push(isFirst ? { start: at, end: at } : this.#sentences[at - 1]);
      this.#sentences[at].end = at;
    });
    this.hasParagraphs = count > 0;
    this.isUnbroken = count === 0 && document.text === undefined;
    this.hasSpacing = nodes.some((_, at) => this.touchesNext(at));
  }

  get length(): number {
    return this.nodes.length;
  }

  form(at: number): string {
    return this.forms[at] ?? "";
  }

  /** The part of speech as predicted, or else as the input gives it; `_` if it is unknown. */
  wordClass(at: number): string {
    const known = this.language.words.fixedClass?.(this.form(at), this.form(at + 1));
    return known ?? this.nodes[at]?.wordClass ?? this.nodes[at]?.upos ?? "_";
  }

  /** The classes of the words from `first` to `last`. */
  classes(first: number, last: number): string[] {
    return Array.from({ length: last - first + 1 }, (_, i) => this.wordClass(first + i));
  }

  paragraph(at: number): number {
    return this.#paragraphs[at] ?? -1;
  }

  startsParagraph(at: number): boolean {
    return this.paragraph(at) !== this.paragraph(at - 1);
  }

  /** Tokenized text has no lines. */
  startsLine(at: number): boolean {
    const [from, to] = [this.nodes[at - 1]?.range?.[1], this.nodes[at]?.range?.[0]];
    return this.startsParagraph(at) || LINE_END.test(this.document.text?.slice(from ?? 0, to ?? 0) ?? "");
  }

  startsSentence(at: number): boolean {
    return this.#sentences[at] !== this.#sentences[at - 1];
  }

  sentenceAt(at: number): Readonly<Stretch> {
    return this.#sentences[at];
  }

  /** Whether a capital here may be due to the word's place. */
  opens(at: number): boolean {
    return this.startsSentence(at) || OPENS.test(this.form(at - 1)) || /^[.!?…]+$/.test(this.form(at - 1));
  }

  touchesNext(at: number): boolean {
    return this.nodes[at]?.misc.includes("SpaceAfter=No") ?? false;
  }

  isPunctuation(at: number): boolean {
    return !/[\p{L}\p{N}]/u.test(this.form(at));
  }

  /** Whether the word is an article that may be part of a name, in either case. */
  isArticle(at: number): boolean {
    return nameWordsOf(this.language).articles.has(this.form(at).toLowerCase());
  }

  isLowerCase(at: number): boolean {
    return /^\p{Ll}/u.test(this.form(at));
  }

  /** As "Ann" is, but not "I" or "NATO". */
  isCapitalised(at: number): boolean {
    return /^\p{Lu}\p{Ll}/u.test(this.form(at));
  }

  /** The "'s" of "Ann's", or the apostrophe of "James'". */
  marksOwner(at: number): boolean {
    return /^['’]s?$/.test(this.form(at));
  }

  isVerb(at: number): boolean {
    return /^(?:VERB|AUX)$/.test(this.wordClass(at)) || this.isSpeechVerb(at);
  }

  isSpeechVerb(at: number): boolean {
    const { hasExactVerbs, particles, phrasalVerbs } = this.language.dialogue;
    if (particles.has(this.form(at + 1)) && phrasalVerbs?.test(`${this.form(at)} ${this.form(at + 1)}`)) return true;
    const isNoun = !hasExactVerbs && /^(?:NOUN|PROPN)$/.test(this.wordClass(at));
    return !isNoun && this.#isVerbOfSpeech(this.form(at));
  }

  pronoun(at: number, mayBeSpoken = false): Pronoun | undefined {
    if (/^(?:NOUN|NUM|ADP|VERB|AUX)$/.test(this.wordClass(at))) return undefined;
    return this.language.pronouns.personOf(this.form(at), this.opens(at), mayBeSpoken);
  }
}
