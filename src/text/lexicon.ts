import type { Document } from "../core/document.js";
import type { Node } from "../core/node.js";
import type { Sentence } from "../core/sentence.js";
import { splitParticle } from "../lang/korean.js";
import { FUNCTION_WORDS, languageOf, rulesOf } from "../lang/languages.js";
import { listOf, PRONOUN_LANGUAGES, type Use, usesOf } from "../lang/pronouns.js";

const CAPITAL = /^\p{Lu}/u;
/** What is known of a word that neither the model nor the input has tagged, by its part of speech. */
const CLOSED_CLASSES: Record<string, Record<string, string>> = {
  en: {
    CCONJ: "and or",
    DET: "the a an",
    ADP: "of in on at for from with by to",
    AUX: "am is are was were be been 'm 're",
  },
  de: {
    CCONJ: "und oder",
    DET: "der die das dem den ein eine einen einem einer",
    ADP: "in an von mit zu bei für auf",
    AUX: "ist war sind",
  },
  es: { CCONJ: "y o", DET: "el la los las un una", ADP: "a de en con por para", AUX: "es era" },
  fr: { CCONJ: "et ou", DET: "le la les l' un une des", ADP: "à de d' pour avec sur chez sans", AUX: "est était" },
  nl: { CCONJ: "en of", DET: "de het een", ADP: "van in op met aan voor", AUX: "is was" },
  no: { CCONJ: "og eller", DET: "en ei et ein eit", ADP: "av til i på med", AUX: "er var" },
};
/** English spells these with a capital, though they are no names. */
const OF_A_PEOPLE =
  /^(?:(?:Brit|Engl|Scott|Ir|Span|Swed|Dan|Finn|Pol|Turk|Jew|Kurd)ish|French|Dutch|Swiss|Greek|Czech|Thai|Welsh|Arab|Soviet|Muslim|Catholic|(?:Germ|Rom|Kore|Europe|Cub|Keny)ans?|(?:Israel|Iraq|Saud|Pakistan)is?|(?:Amer|Afr|Mex)icans?|(?!Ob|Th|The|Che|Ge|Civil|Veg|Pedes|Med|Mus|Polit|Phys|Hist|Libr|Tech|Guard|Comed|Elec)\w{2,}(?:ians?|ese))$/;

/** What a document's words are: by their predicted parts of speech, else by UPOS, else by lists and capitals. */
export class Lexicon {
  /** The code of the language's lists. */
  readonly language: string;
  readonly #functionWords: ReadonlySet<string>;
  /** The forms that stand inside a sentence, where a capital has a meaning. */
  readonly #inner = new Set<string>();
  readonly #closedClasses = new Map<string, string>();
  readonly #inCapitals = new Set<Sentence>();

  constructor(document: Document) {
    this.language = listOf(languageOf(document) ?? byPronouns(document));
    this.#functionWords = FUNCTION_WORDS[rulesOf(this.language) ?? "en"];
    for (const [tag, forms] of Object.entries(CLOSED_CLASSES[this.language] ?? {})) {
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
    const tag = word.wordClass?.split(" ")[0] ?? word.upos;
    if (tag === "_") return this.#guess(word);
    // The Norwegian treebanks mark a noun's genitive as possessive, and the models take that for a pronoun.
    if (this.language === "no" && this.isPossessive(word) && word.form.endsWith("s") && !this.usesOf(word)) {
      return this.#hasOwnCapital(word) ? "PROPN" : "NOUN";
    }
    return tag === "PROPN" && this.isInCapitals(word) && this.usesOf(word)?.length ? "PRON" : tag;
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
    if (/^\p{Lu}{2,}$/u.test(form) && !this.isInCapitals(word)) return undefined;
    return usesOf(this.language === "ko" ? splitParticle(form)[0] : form, this.language);
  }

  /** Whether the word's whole sentence is in capitals. */
  isInCapitals({ sentence }: Node): boolean {
    return this.#inCapitals.has(sentence);
  }

  /** Whether the word would have a capital in the middle of an ordinary sentence. */
  isCapitalised(word: Node): boolean {
    if (!CAPITAL.test(word.form)) return false;
    const tag = this.classOf(word);
    if (tag === "PROPN" || (tag === "NOUN" && this.language === "de")) return true;
    if (this.isInCapitals(word)) return false;
    if (!opensSentence(word) || /^.+\p{Lu}/u.test(word.form.split("-")[0])) return true;
    if (tag === "DET" || tag === "PRON" || this.#inner.has(word.form.toLowerCase())) return false;
    return this.#inner.has(word.form) || (this.language === "en" && OF_A_PEOPLE.test(word.form));
  }

  /** Whether some sentence has this form, other than as its first word. */
  has(form: string): boolean {
    return this.#inner.has(form);
  }

  #guess(word: Node): string {
    const form = word.form.toLowerCase();
    if (!/[\p{L}\p{N}]/u.test(form)) return "PUNCT";
    if (this.usesOf(word)?.length) return "PRON";
    const closed = this.#closedClasses.get(form);
    if (closed) return closed;
    if (this.usesOf(word)) return "PRON";
    if (!this.#hasOwnCapital(word)) return this.#functionWords.has(form) ? "X" : "_";
    // Every German noun has a capital, but a name seldom follows an article.
    const before = wordAt(word, -1)?.form.toLowerCase() ?? "";
    return this.language === "de" && /^(?:d(?:ie|as|e[mnrs])|(?:[kms]?ein|ihr)(?:e[mnrs]?)?)$/.test(before)
      ? "NOUN"
      : "PROPN";
  }

  /** A capital that opens a sentence means nothing if the text has the word without one too. */
  #hasOwnCapital(word: Node): boolean {
    const form = word.form.toLowerCase();
    if (!CAPITAL.test(word.form)) return false;
    if (!opensSentence(word) && !this.isInCapitals(word)) return true;
    return !this.#inner.has(form) && !this.#functionWords.has(form);
  }
}

/** For a text too short to show its language: the list that has most of its pronouns. English wins a tie. */
function byPronouns({ sentences }: Document): string {
  const pronouns = sentences.flatMap(({ words }) => words.filter(({ wordClass }) => wordClass?.startsWith("PRON")));
  const counts = PRONOUN_LANGUAGES.map((language) => pronouns.filter(({ form }) => usesOf(form, language)).length);
  return PRONOUN_LANGUAGES[counts.indexOf(Math.max(...counts))];
}

/** The word so many places after another in its sentence, or before it. */
export function wordAt({ sentence, ord }: Node, offset: number): Node | undefined {
  return sentence.words[ord - 1 + offset];
}

/** A word as the lists spell it. The empty string stands for no word. */
export function plainForm(word: Node | undefined): string {
  return word?.form.toLowerCase().replace("’", "'") ?? "";
}

/** Whether the word is the first of its sentence or of a quotation. */
export function opensSentence(word: Node): boolean {
  const before = wordAt(word, -1)?.form ?? ":";
  return /^["'“‘„«»(:—–¿¡•*]$/.test(before) || (word.ord === 2 && !/^\p{L}/u.test(before));
}
