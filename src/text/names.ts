import type { Document } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";
import { FUNCTION_WORDS, wordSet } from "./languages.js";
import { pronounKind } from "./pronouns.js";
import type { Surface } from "./surface.js";

export const MENTION_KINDS = ["pronoun", "name", "other", "zero"] as const;

export type MentionKind = (typeof MENTION_KINDS)[number];

/** The words by which an entity is best called, and the kind of mention that they come from. */
export interface Name {
  kind: MentionKind;
  words: Node[];
}

const PARTICLES = wordSet("of van von der den de da di del la le af al bin - &");
const ARTICLES = wordSet("the de het le la les l' el los las il a az o");
const POSSESSIVE_MARK = /^['’]s?$/i;
const CAPITAL = /^\p{Lu}/u;
/** In words. A longer description is cut after its head. */
const SHORT = 6;

/** Tells names from pronouns and descriptions: by UPOS where a word has it, and else by spelling. */
export class Names {
  /** A capital that opens a sentence means nothing if the text has the word without one too. */
  readonly #common = new Set<string>();

  constructor(
    document: Document,
    private readonly surface: Surface,
  ) {
    for (const { words } of document.sentences) {
      for (const { form } of words) if (!CAPITAL.test(form)) this.#common.add(form);
    }
  }

  kindOf(mention: Mention): MentionKind {
    const { head, nodes, isZero } = mention;
    if (isZero) return "zero";
    const listed = nodes.length === 1 && pronounKind(head.form, this.surface.language);
    if (head.upos === "_" ? listed : head.upos === "PRON" || (head.upos === "DET" && nodes.length === 1)) {
      return "pronoun";
    }
    return this.#properName(mention) ? "name" : "other";
  }

  /** The fullest form of the most frequent name; else the first short description; else the first pronoun. */
  nameOf(mentions: Mention[]): Name {
    const kinds = mentions.map((mention) => this.kindOf(mention));
    const ofKind = (kind: MentionKind) => mentions.filter((_, index) => kinds[index] === kind);
    const names = ofKind("name").map((mention) => this.#properName(mention) as Node[]);
    if (names.length > 0) return { kind: "name", words: fullest(names) };
    const descriptions = ofKind("other");
    if (descriptions.length > 0) {
      const nominal = descriptions.filter(({ head }) => head.upos !== "VERB");
      const cut = (nominal.length > 0 ? nominal : descriptions).map((mention) => description(mention));
      return { kind: "other", words: cut.find(({ length }) => length <= SHORT) ?? cut[0] };
    }
    const [pronoun] = ofKind("pronoun");
    return pronoun ? { kind: "pronoun", words: wordsOf(pronoun) } : { kind: "zero", words: wordsOf(mentions[0]) };
  }

  /** Whether the word would have its capital in the middle of a sentence too. */
  isCapitalised(word: Node): boolean {
    if (!CAPITAL.test(word.form)) return false;
    if (word.upos === "PROPN" || !opensSentence(word)) return true;
    const lower = word.form.toLowerCase();
    const { language } = this.surface;
    return !this.#common.has(lower) && !FUNCTION_WORDS[language].has(lower) && !pronounKind(word.form, language);
  }

  /** The run of capitalised words around the head, with its article: "the Bank of England". */
  #properName(mention: Mention): Node[] | undefined {
    const words = wordsOf(mention);
    const head = words.indexOf(mention.head);
    const { upos } = mention.head;
    if (head < 0 || (upos === "_" ? !this.isCapitalised(mention.head) : upos !== "PROPN")) return undefined;
    const extend = (from: number, step: number) => {
      let edge = from;
      for (let at = from + step; words[at]; at += step) {
        if (this.isCapitalised(words[at])) edge = at;
        else if (!PARTICLES.has(words[at].form)) break;
      }
      return edge;
    };
    const [first, last] = [extend(head, -1), extend(head, 1)];
    // Every German noun has a capital, but a common one seldom opens its phrase.
    if (upos === "_" && this.surface.language === "de" && first > 0) return undefined;
    return words.slice(first === 1 && ARTICLES.has(words[0].form.toLowerCase()) ? 0 : first, last + 1);
  }
}

/** Whether only punctuation stands between the word and the start of its sentence or of a quotation. */
export function opensSentence({ sentence, ord }: Node): boolean {
  return ord === 1 || /^["'“‘„«»(:—–-]$/.test(sentence.words[ord - 2].form);
}

function wordsOf({ nodes }: Mention): Node[] {
  const words = nodes.filter((node) => !node.isEmpty);
  return words.length > 1 && POSSESSIVE_MARK.test(words[words.length - 1].form) ? words.slice(0, -1) : words;
}

function description(mention: Mention): Node[] {
  const words = wordsOf(mention);
  const head = words.indexOf(mention.head);
  const aside = words.findIndex(({ form }, index) => index > head && /^[,;:(—–]$/.test(form));
  const main = aside > 0 ? words.slice(0, aside) : words;
  if (main.length <= SHORT) return main;
  // A format without heads gives the first word as the head.
  return head > 0 ? main.slice(0, head + 1) : main.slice(0, 2 * SHORT);
}

/** One wrong link should not name an entity, so the name must hold the word that its names have most often. */
function fullest(names: Node[][]): Node[] {
  const counts = new Map<string, number>();
  for (const { form } of names.flat()) if (CAPITAL.test(form)) counts.set(form, (counts.get(form) ?? 0) + 1);
  const rank = (name: Node[]) => name.reduce((most, { form }) => Math.max(most, counts.get(form) ?? 0), 0);
  const size = ({ length }: Node[]) => (length > SHORT ? 0 : length);
  return names.reduce((best, name) => ((rank(name) - rank(best) || size(name) - size(best)) > 0 ? name : best));
}
