import type { Document } from "../core/document.js";
import type { Node } from "../core/node.js";
import type { Sentence } from "../core/sentence.js";
import { type Extent, overlapping } from "../core/structure.js";
import type { Language } from "../lang/definition.js";
import { lowerCaseWords, rulesFor } from "../lang/languages.js";
import type { WordFacts } from "../lang/phrase.js";
import type { Use } from "../lang/pronouns.js";
import { opensSentence, plainForm, wordAt } from "../lang/words.js";

const CAPITAL = /^\p{Lu}/u;

/** What a document's words are: by their predicted parts of speech, else by UPOS, else by lists and capitals. */
export class Lexicon implements WordFacts {
  readonly language: Language;
  readonly #functionWords: ReadonlySet<string>;
  /** The forms that stand inside a sentence, where a capital has a meaning. */
  readonly #inner = new Set<string>();
  readonly #closedClasses = new Map<string, string>();
  readonly #inCapitals = new Set<Sentence>();
  readonly #code: Extent[];
  readonly #sentences: Sentence[];
  #determined?: Set<string>;
  #aged?: Set<string>;

  constructor(document: Document) {
    this.#sentences = document.sentences;
    this.#code = document.structure?.code ?? [];
    this.language = rulesFor(document);
    this.#functionWords = lowerCaseWords(this.language);
    for (const [tag, forms] of Object.entries(this.language.words.closedClasses)) {
      for (const form of forms.split(" ")) this.#closedClasses.set(form, tag);
    }
    for (const sentence of document.sentences) {
      const forms = sentence.words.map(({ form }) => form);
      if (
        !forms.some((form) => /[\p{Ll}\p{Lo}]/u.test(form)) &&
        forms.filter((form) => CAPITAL.test(form)).length > 1
      ) {
        this.#inCapitals.add(sentence);
      } else for (const word of sentence.words) if (!opensSentence(word)) this.#inner.add(forms[word.ord - 1]);
    }
  }

  /** A UPOS tag, or `_` for a word of which nothing is known. The empty string stands for no word. */
  classOf(word: Node | undefined): string {
    if (!word) return "";
    if (this.isCode(word)) return "PROPN";
    const tag = word.wordClass?.endsWith("possessive") ? word.wordClass.split(" ")[0] : (word.wordClass ?? word.upos);
    if (tag === "_") return this.#guess(word);
    if (this.language.words.possessiveNoun?.test(word.form) && this.isPossessive(word) && !this.usesOf(word)) {
      return this.#hasOwnCapital(word) ? "PROPN" : "NOUN";
    }
    return tag === "PROPN" && this.isInCapitals(word) && this.usesOf(word)?.length ? "PRON" : tag;
  }

  /** Inline code is the name of what it spells, even if that is `it`. */
  isCode({ range }: Node): boolean {
    return this.#code.length > 0 && range !== undefined && overlapping(this.#code, range).length > 0;
  }

  /** Not known for a word that has no tag. */
  isPossessive({ wordClass, feats, xpos }: Node): boolean | undefined {
    if (wordClass) return wordClass.endsWith("possessive");
    return feats === "_" ? undefined : feats.includes("Poss=Yes") || xpos === "PRP$";
  }

  /** What a word can be, if the language's list has it as a pronoun. */
  usesOf(word: Node): readonly Use[] | undefined {
    const { form } = word;
    // "US" and "IT" are names.
    if ((/^\p{Lu}{2,}$/u.test(form) && !this.isInCapitals(word)) || this.isCode(word)) return undefined;
    return this.language.pronouns.usesOf(this.language.words.stemOf(form));
  }

  /** Whether the word's whole sentence is in capitals. */
  isInCapitals({ sentence }: Node): boolean {
    return this.#inCapitals.has(sentence);
  }

  /** Whether the word would have a capital in the middle of an ordinary sentence. */
  isCapitalised(word: Node): boolean {
    if (!CAPITAL.test(word.form)) return false;
    const tag = this.classOf(word);
    if (tag === "PROPN" || (tag === "NOUN" && this.language.words.capitalisesNouns)) return true;
    if (this.isInCapitals(word)) return false;
    if (!opensSentence(word) || /^.+[\p{Lu}\d+#]/u.test(word.form.split("-")[0])) return true;
    if (tag === "DET" || tag === "PRON" || this.#inner.has(word.form.toLowerCase())) return false;
    return this.#inner.has(word.form) || (this.language.words.capitalised?.test(word.form) ?? false);
  }

  /** Whether some sentence has this form, other than as its first word. */
  has(form: string): boolean {
    return this.#inner.has(form);
  }

  /** Whether the text has this noun after a determiner anywhere. */
  takesArticle(noun: Node): boolean {
    const followsDeterminer = (word: Node) =>
      this.classOf(wordAt(word, this.classOf(wordAt(word, -1)) === "ADJ" ? -2 : -1)) === "DET";
    this.#determined ??= new Set(
      this.#sentences.flatMap(({ words }) => words.filter(followsDeterminer).map(plainForm)),
    );
    return this.#determined.has(plainForm(noun));
  }

  /** Whether a word is the "old" of "old Gray" in a text that has a "young Gray" too, or the other way round. */
  tellsGenerations(word: Node): boolean {
    const { ages } = this.language.names;
    const age = ages.get(plainForm(word));
    if (!age) return false;
    const keyOf = (one: Node) => `${ages.get(plainForm(one))} ${wordAt(one, 1)?.form}`;
    this.#aged ??= new Set(
      this.#sentences.flatMap(({ words }) => words.filter((one) => ages.has(plainForm(one))).map(keyOf)),
    );
    return this.#aged.has(keyOf(word).replace(age, age === "old" ? "young" : "old"));
  }

  #guess(word: Node): string {
    const form = word.form.toLowerCase();
    if (!/[\p{L}\p{N}]/u.test(form)) return "PUNCT";
    if (this.usesOf(word)?.length) return "PRON";
    const closed = this.#closedClasses.get(form);
    if (closed) return closed;
    if (this.usesOf(word)) return "PRON";
    if (!this.#hasOwnCapital(word)) return this.#functionWords.has(form) ? "X" : "_";
    return this.language.words.beforeNoun?.test(plainForm(wordAt(word, -1))) ? "NOUN" : "PROPN";
  }

  /** A capital that opens a sentence means nothing if the text has the word without one too. */
  #hasOwnCapital(word: Node): boolean {
    const form = word.form.toLowerCase();
    if (!CAPITAL.test(word.form)) return false;
    if (!opensSentence(word) && !this.isInCapitals(word)) return true;
    return !this.#inner.has(form) && !this.#functionWords.has(form);
  }
}
