/**
 * What a language's folder may say. Each interface is one file of the folder, and what a language leaves out comes
 * from `general.ts`. Words are listed in lower case, with a straight apostrophe.
 */
import type { Grammar } from "./grammar.js";
import type { Pronouns, PronounTable } from "./pronouns.js";

type WordSet = ReadonlySet<string>;

/** Each is a list with spaces between the words, which lack their last full stop. */
export interface Abbreviations {
  /** They stand before what they qualify, so they never end a sentence. */
  leading?: string;
  /** They stand after what they qualify, so any capital after them starts a sentence if they are spelled as here. */
  trailing?: string;
  /** They are words too, and so count only before a number. */
  numbered?: string;
  /** They are words too, and so count only as they are spelled here, before a name. */
  capitalised?: string;
  /** They end a sentence only before a function word or a pronoun with a capital. */
  other?: string;
}

export interface TokenRules {
  abbreviations: Abbreviations;
  /** Those that count in every text, since other languages borrow them or a short text may not show its language. */
  anywhere: Abbreviations;
  /** Whether an ordinal number is written with a full stop. */
  hasDottedOrdinals: boolean;
  /** Whether a number with a full stop is an ordinal, though a capital follows. */
  isOrdinal?(number: string, before: string, after: string): boolean;
  /** The tokens in which Universal Dependencies sees several words. */
  fused: ReadonlyMap<string, string[]>;
  /** The end of a token that is a word of its own: "n't". */
  clitic?: RegExp;
  /** The start of a run of letters that is a token of its own: "l'". */
  elision?: RegExp;
  /** Sticky. A token that starts with its hyphen: "-t-il". */
  enclitic?: RegExp;
  /** Sticky. A token that starts with its apostrophe: "'em". */
  apostropheFirst?: RegExp;
  /** The end of a word that keeps the apostrophe after it: "the girls'". */
  beforeApostrophe?: RegExp;
  /** Whether a word stays one token with what follows its hyphen. */
  joinsAtHyphen(word: string): boolean;
  /** Whether a word may leave its end to a later one: "barne- og ungdomsskole". */
  hasHangingHyphens: boolean;
  /** Whether spaces stand around words in Chinese characters, and particles after them. */
  writesHanAsWords: boolean;
  /** Mends the words that ICU's dictionary finds in text without spaces. */
  mendUnspaced?(words: string[]): string[];
  /** The verbs that carry a sentence on after a quoted question, even behind a name: `"Why?" Jo asked`. */
  tagVerbs: WordSet;
}

export interface WordRules {
  /** Frequent ones. Capitalised, they start a sentence, and they never end one. */
  functionWords: WordSet;
  /** By UPOS tag, what is known of a word that neither the model nor the input has tagged. */
  closedClasses: Record<string, string>;
  /** The tag of a word in dialogue that the models get wrong, by its form and the next. */
  fixedClass?(form: string, next: string): string | undefined;
  /** Whether a noun in lower case is spelt as a plural. */
  looksPlural?(noun: string): boolean;
  /** Whether a report would use a noun for a business that it has named: "the lender". */
  isFirm?(noun: string): boolean;
  /** The words for "and". */
  conjunctions: WordSet;
  /** In a language that puts the head last, a word that joins a noun to the next. */
  joinsNouns?: RegExp;
  /** Where "is" stands: between a subject and its predicate, there or nowhere, or after both. */
  copula: "between" | "optional" | "last";
  /** What links a subject to its predicate, beside the words that are tagged AUX. */
  linking: WordSet;
  /** Those of them that link only as participles, and otherwise take an object. */
  dubbing: WordSet;
  /** The clitics that such a verb may need: "s'appelle". */
  reflexives: WordSet;
  /** The "as" of "he works as a cook". */
  roleMarkers: WordSet;
  /** The prepositions after which a verb's subject would be a reflexive: "at herself", but "behind her". */
  objectMarkers: WordSet;
  /** Those of them that take one after the verb's object too: "bought a box for herself", but "took a box with her". */
  partyMarkers: WordSet;
  /** The words before a verb that has the subject of its sentence: "left without thanking". */
  gerundMarkers: WordSet;
  /** Nouns that are taken for adverbs: "turned her back". */
  adverbNouns: WordSet;
  /** Adjectives of which one thing has only one from each set, with the first of their set: "left" and "right". */
  opposites: ReadonlyMap<string, string>;
  /** "Every student brought his book" is not about every student's book. */
  quantifiers: WordSet;
  /** The word for "pronoun", beside which a pronoun is spoken of. */
  forPronoun: RegExp;
  /** The words after which quotation marks cite a wording, and not what somebody says: "translate", "button". */
  citing: WordSet;
  /** Beside a "they" or a "you", these show that it stands for several: "both", "together". */
  jointly: WordSet;
  /** Two words that pick among several, where the pronoun after them does not show its number: "one of" you. */
  partitive?: RegExp;
  /** They open a relative clause. */
  relatives: WordSet;
  /** Whether every noun has a capital, so that one does not show a name. */
  capitalisesNouns: boolean;
  /** In such a language, the words that stand before a noun and seldom before a name. */
  beforeNoun?: RegExp;
  /** The words that have a capital, though they are no names. */
  capitalised?: RegExp;
  /** The nouns that may come tagged as possessive pronouns. */
  possessiveNoun?: RegExp;
  /** A word without the particles that are written on to it. */
  stemOf(form: string): string;
  /** How an answer lists a pronoun, given its stem in lower case. */
  showPronoun(form: string): string;
}

export type TitleKind =
  "mister" | "married" | "single" | "nobleman" | "noblewoman" | "uncle" | "aunt" | "male" | "female" | "either";

export interface NameRules {
  /** The words before a name, by what they tell of its bearer. */
  titles: Partial<Record<TitleKind, string>>;
  /** The titles that stay with a name when it takes a pronoun's place. */
  courtesyTitles: WordSet;
  /** The nouns for what a person does, which a text may put before a name once: "CEO Ann Lee". */
  offices: WordSet;
  /** Such nouns that are no offices, and so may stand for a name by themselves: a contract's "the Tenant". */
  roles: WordSet;
  /** The endings that an adjective takes within a name, where `areCases` does not know them: "der Freien Liga". */
  adjectiveEnding?: RegExp;
  /** The titles of several people who have one name. */
  pluralTitles: WordSet;
  /** The titles whose bearers go without a surname. */
  sovereigns: WordSet;
  /** The titles that are common surnames too. */
  surnames: WordSet;
  /** The words before a name that are no part of it: "poor old Tom". */
  endearments: WordSet;
  /** The words by which a text may tell two generations of one name apart, each with its age. */
  ages: ReadonlyMap<string, "old" | "young">;
  /** The articles that may be part of a name. */
  articles: WordSet;
  /** Those that spelling does not lead to. Commas part the rows, each of which starts with the full name. */
  petNames: string;
  /** The words for the numbers of rulers, from the first on, each as it follows an article. */
  ordinals: string;
  /** The names whose acronyms go unexplained in any text, and so stand for nothing else: "the US" is not Union Station. */
  famous: [name: string, spellings: RegExp][];
  /** Whether all of the above count in texts of other languages too, as "Monsieur" does. */
  isKnownAbroad: boolean;
  /** The titles that follow a name, as they are written. */
  honorifics: WordSet;
  /** The words that, after a possessive, mean its owner: "Her Majesty", "his old self". */
  selves: WordSet;
  /** For a language whose articles and endings do not show gender. */
  maleNouns: WordSet;
  femaleNouns: WordSet;
  /** What makes a description of a name: "a Rembrandt". */
  indefiniteArticle?: RegExp;
  /** The words between two names of one person: "Robert, known as Bob". */
  renaming?: RegExp;
  /** Whether a name after a noun is of the same person. Where there are cases, "her brother Tom" may be Tom's. */
  followsNoun: boolean;
  /** Matches a word and the next, if the first may be the genitive after an office: "мэр Москвы Собянин". */
  officeGenitive?: RegExp;
  /** Whether the language's own titles have a capital only at the start of a sentence: "meneer Smit". */
  hasSmallTitles: boolean;
  /** Whether each main word in the name of a thing has a capital, as in "the White House" but not in "Белый дом". */
  capitalisesAll: boolean;
  /** The word around which a thing's name may be turned: the Ministry of Transport is the Transport Ministry. */
  invertsAt?: string;
  /** A word in lower case as one country spells it, where several write the language. */
  respell(word: string): string;
  /** Whether two words in lower case may be one name in two grammatical cases. */
  areCases(a: string, b: string): boolean;
}

export interface DialogueRules {
  /** Each opening quotation mark, with those that close it. A language's own are added to the general ones. */
  marks: Record<string, string>;
  /** The script's own punctuation, with the ASCII marks by which the rules know it. */
  punctuation: Record<string, string>;
  /** Whether a tag may follow a quotation that ends in a full stop, with no small letter to show that it is one. */
  tagFollowsFullStop: boolean;
  /** Whether a quotation may open with ” or », wherever the spaces are. */
  hasReversedMarks: boolean;
  /** Whether a space stands before a closing ». */
  hasSpacedMarks: boolean;
  /** The words whose apostrophe opens no quotation: "'tis". */
  afterApostrophe: WordSet;
  /** Whether a hyphen may do for the dash that opens a speech. */
  hyphenOpensSpeech: boolean;
  /** Whether a speech that goes on after its tag needs a dash again. */
  tagEndsSpeech: boolean;
  /** Verbs that report speech, in the forms that a narrator uses. A star stands for any ending. */
  verbs: string;
  /** Whether none of those forms is a noun too, so that they count however a model tags them. */
  hasExactVerbs?: boolean;
  /** Those of the verbs that as often tell what somebody does, where they open a sentence of their own. */
  alsoActs?: RegExp;
  /** The verbs whose subject is the speaker of words that break off. Like `alsoActs`, it sees two more words. */
  halting?: RegExp;
  /** The verbs of "Tom heard Ann say", and the words which show that it is himself whom he hears. */
  hearing: WordSet;
  themselves: WordSet;
  /** The words that ask for a person, and the "about" of "Tell me about Jo". */
  who: WordSet;
  about: WordSet;
  /** The particles that join a quotation to the tag after it. */
  quotatives: WordSet;
  /** The verbs in the tag of a thought, which may have no marks. */
  thinking: WordSet;
  /** The past tense, for a language in which nothing else sets the narrator's words off from a speech after a dash. */
  pastVerb?: RegExp;
  /** In such a language, a verb of speech and the next word, where they are part of a tag: "said softly". */
  afterTagVerb?: RegExp;
  /** What may stand before such a verb at the start of a tag: "a dit Anne". */
  auxiliaries: WordSet;
  /** The verb forms that only a narrator uses. */
  narrativeVerb?: RegExp;
  /** The two words with which the narrator goes on after a tag's comma. */
  manner?: RegExp;
  /** Whether a noun after a verb is its object, unless the verb opens the tag. */
  keepsSubjectFirst: boolean;
  /** The "to" of "said to Jo". */
  towards: WordSet;
  /** The verbs whose object is the listener. */
  addressingVerbs: WordSet;
  /** What may stand between a verb and its subject in a tag: the "in" of "put in Jo". */
  particles: WordSet;
  /** A verb and a particle that tell of speech only together, as "put in" does. */
  phrasalVerbs?: RegExp;
  /** The nouns whose owner is the speaker: the "reply" of "was Jo's reply". */
  utterances: WordSet;
  /** A name after one of these calls the listener. */
  greetings: WordSet;
  /** Patterns, with commas between them, for the words by which somebody gives their own name. */
  introductions: string;
  /** Patterns of the same kind, each of two words, for the exclamations that mention nobody: "by Jove". */
  oaths: string;
  /** How a label starts that is nobody's name: "Interviewer". */
  roles: WordSet;
  /** The words that open a letter, and those that close one. */
  salutations: WordSet;
  closings: WordSet;
  /** With a name, these head what that person writes: "Anna's diary". */
  writings: WordSet;
  /** Patterns for the words before a narrator's name in a heading: "told by". */
  bylines: string;
  /** The field of a memo that names its writer. */
  senderFields: WordSet;
  /** Words that show a conversation. Like `headings`, they count in every text. */
  personalWords: WordSet;
  /** The words that head a field, a note or a part of a book, and so are no speaker's label. */
  headings: WordSet;
}

/** How a text in the language is recognised. One whose script is its own needs none. */
export interface Profile {
  code: string;
  /** The ISO 15924 code. */
  script: string;
  /** Those beyond the script's basic ones. */
  letters: string;
  /** The most frequent, the very most frequent first. One that ends in an apostrophe opens a contraction. */
  words: string;
  /** The spellings that tell it from its close relatives, where they share a text's frequent words. */
  spelling?: RegExp;
  /** Whether it is far likelier to be given to us than its neighbours. */
  isExpected?: boolean;
}

/** They count in every text, since a text is read before its language is told. */
export interface LayoutRules {
  /** Patterns, with commas between them, for how a chapter's heading starts. `#` is a numeral, and `@` any word. */
  chapters: string;
  /** The same for what holds chapters: a part, a book or a volume. */
  parts?: string;
  /** The same for a letter, which a book may have in place of a chapter. */
  letters?: string;
  /** The headings of chapters that have no number. */
  unnumbered?: WordSet;
  /** The words for 1 to 19, and then for the tens. A bar parts the spellings of one number. */
  numbers?: string;
  /** The verb in the line with which a mail program introduces a quotation. */
  wrote?: WordSet;
  /** In the line that credits a post: the other verbs after a name, the words that need a "by" before it, and that "by". */
  posted?: WordSet;
  posts?: WordSet;
  postedBy?: WordSet;
  /** What a site calls everybody who posts without a name. */
  anonymous?: WordSet;
  /** The words that date a post, though they have a capital or no number beside them. */
  days?: WordSet;
  /** What a mail program calls the sender and the recipient of a message that it quotes. */
  from?: WordSet;
  to?: WordSet;
  /** What stands in brackets in a transcript, a song or a log, and is no speaker. */
  bracketed?: WordSet;
  /** The words of a label that opens a teaser or a caption, and those of a picture's credit. */
  inserts?: WordSet;
  credits?: WordSet;
  /** The words of a form's labels for those who fill it in. */
  staff?: WordSet;
  /** The word before an author's name, unless names have it too, as they have the German "von". */
  bylines?: WordSet;
  /** The words that keep their hyphen where a line ends after it. */
  hyphenated?: WordSet;
}

export interface Definition {
  profiles?: Profile[];
  /** For a model without a corpus of the language, the styles that suit it, the best first. */
  styles?: string[];
  /** Other codes that share these rules. */
  variants?: string[];
  tokens?: Partial<TokenRules>;
  pronouns?: PronounTable;
  words?: Partial<WordRules>;
  names?: Partial<NameRules>;
  dialogue?: Partial<DialogueRules>;
  layout?: LayoutRules;
  grammar?: Grammar;
}

/** A definition, with the general rules for whatever it leaves out. */
export interface Language {
  tokens: TokenRules;
  pronouns: Pronouns;
  words: WordRules;
  names: NameRules;
  dialogue: DialogueRules;
  /** Without one, no pronoun is replaced. */
  grammar?: Grammar;
}
