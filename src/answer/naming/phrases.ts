import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import { isAnd, isFormOfAddress, titleOf } from "../../lang/names.js";
import type { MentionIndex, Phrase } from "../../lang/phrase.js";
import { plainForm, wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import { isMark, opensQuotation, touch } from "./base-forms.js";
import { isSalutation, titleAt } from "./personal-names.js";
import { ProperNames } from "./proper-names.js";

/** In words. A longer description is cut after its head. */
export const SHORT = 6;
const QUOTE = /^["“”„«»「」]$/;

/** Cuts mentions down to phrases. */
export class Phrases implements MentionIndex {
  readonly #startingAt = new Map<Node, Mention[]>();
  readonly #endingAt = new Map<Node, Mention[]>();
  readonly #properNames: ProperNames;

  constructor(
    document: Document,
    private readonly lexicon: Lexicon,
  ) {
    this.#properNames = new ProperNames(lexicon, this);
    for (const { mentions } of document.entities) {
      for (const mention of mentions) {
        if (!this.#startingAt.get(mention.first)?.push(mention)) this.#startingAt.set(mention.first, [mention]);
        if (!this.#endingAt.get(mention.last)?.push(mention)) this.#endingAt.set(mention.last, [mention]);
      }
    }
  }

  /** A format without heads gives the first word. Its article then yields to its noun. */
  headOf({ head, nodes }: Mention): Node {
    const { lexicon } = this;
    const tag = lexicon.classOf(head);
    if (nodes.length === 1 || head !== nodes[0]) return head;
    if (!["DET", "ADP", "PUNCT"].includes(tag) && !lexicon.isPossessive(head)) return head;
    const isNoun = (word: Node) => ["NOUN", "PROPN", "_"].includes(lexicon.classOf(word));
    return nodes.find((word, at) => at > 0 && isNoun(word) && !isNoun(nodes[at + 1])) ?? head;
  }

  /** Whether a person is only called "Madam" or "Dear Sir" here. */
  isAddress(mention: Mention): boolean {
    const { lexicon } = this;
    const [word, ...more] = mention.nodes.filter((word) => !isSalutation(word, lexicon) && !lexicon.usesOf(word));
    const isTitle = word && more.length === 0 && isFormOfAddress(titleAt(word, lexicon));
    return Boolean(isTitle && !lexicon.isCode(word) && !this.#sharedName(mention));
  }

  /** "Mr. Hale" for the "Mr." of "Mr. and Mrs. Hale". */
  #sharedName({ nodes: [title, ...more] }: Mention): Node[] | undefined {
    const { lexicon } = this;
    if (more.length > 0 || !titleAt(title, lexicon) || !isAnd(wordAt(title, 1)?.form ?? "", lexicon.language))
      return undefined;
    const second = wordAt(title, 2);
    const [partner] = second && titleAt(second, lexicon) ? this.startingAt(second) : [];
    const name = partner && this.of(partner);
    return name?.kind === "name" && !name.isCoordination && name.words.length > 1
      ? [title, ...name.words.slice(1)]
      : undefined;
  }

  /** Whether a person's name is only that of an office or a rank: "the Doctor", "Secretary of State", or a heading's "The keeper". */
  isOffice({ mention, words }: Phrase): boolean {
    const { language } = this.lexicon;
    const end = words.findIndex((word) => this.lexicon.classOf(word) === "ADP");
    const noun = words[(end < 0 ? words.length : end) - 1];
    const last = plainForm(noun);
    const isRole =
      language.names.roles.has(last) &&
      !words.some((word) => genderOfGivenName(plainForm(word)) || titleAt(word, this.lexicon));
    const isCommon =
      isRole || language.names.offices.has(last) || (words.length !== 2 && titleOf(last, language) !== undefined);
    // No list has every office, but "Keeper of the Seal" has the shape of one.
    const isOfThe =
      end === 1 && this.lexicon.classOf(words[2]) === "DET" && plainForm(words[1]) === "of" && !genderOfGivenName(last);
    return mention.entity.type === "person" && (isCommon || isOfThe || /^\p{Ll}+$/u.test(noun?.form ?? ""));
  }

  /**
   * Whether a person's other name is one that only a tagger would take for theirs: a stressed "He", the "Miss" of a broken
   * name, a stray word or letter, or a list that they are in. The Danish "Hans" is no pronoun where he is Hans Holm.
   */
  isMistakenName({ mention, words: [word, ...more], isCoordination }: Phrase, usual: Phrase): boolean {
    const { lexicon } = this;
    if (mention.entity.type !== "person" || lexicon.isCode(word)) return false;
    if (more.length > 0) return isCoordination && !usual.isCoordination;
    if (isFormOfAddress(titleAt(word, lexicon))) return true;
    const isStray =
      /^(?:\p{Ll}+|\p{Lu})$/u.test(word.form) || lexicon.language.pronouns.usesOf(word.form) !== undefined;
    return isStray && !usual.words.some((own) => plainForm(own) === plainForm(word));
  }

  of(mention: Mention): Phrase {
    const head = this.headOf(mention);
    const all = this.#trim(mention.parts.find((part) => part.includes(head)) ?? [head], head);
    const conjuncts = this.#coordination(all, head);
    const isNameless = conjuncts || this.isAddress(mention);
    const name = isNameless ? undefined : (this.#sharedName(mention) ?? this.#properNames.of(mention, all, head));
    const words = conjuncts ?? name ?? this.#description(all, head);
    const isName = name || (conjuncts && [head, words.at(-1)].every((word) => this.lexicon.classOf(word) === "PROPN"));
    return {
      mention,
      kind: isName ? "name" : "description",
      words,
      head: words.includes(head) ? head : words[0],
      isCoordination: conjuncts !== undefined,
      isModifier: this.startingAt(mention.first).some((outer) => outer.head.index > mention.last.index),
    };
  }

  /** The mentions whose first word this is. */
  startingAt(word: Node): Mention[] {
    return this.#startingAt.get(word) ?? [];
  }

  endingAt(word: Node | undefined): Mention[] {
    return (word && this.#endingAt.get(word)) ?? [];
  }

  /** Without the prepositions, particles and punctuation that some styles take into a mention. */
  #trim(nodes: Node[], head: Node): Node[] {
    const words = nodes.filter((node) => !node.isEmpty);
    const isPart = (word: Node) =>
      word === head ||
      !(
        isMark(word) ||
        ["ADP", "CCONJ", "SCONJ", "PUNCT"].includes(this.lexicon.classOf(word)) ||
        /^['’]s?$/i.test(word.form)
      );
    // A dash with spaces sets a term off from its explanation.
    const dash = words.findLastIndex(
      (word) => word.index < head.index && /^[-–—]$/.test(word.form) && standsAlone(word),
    );
    const first = words.findIndex(
      (word, at) => at > dash && isPart(word) && (word === head || this.lexicon.classOf(word) !== "PART"),
    );
    let last = words.findLastIndex(isPart);
    // A quotation mark that opens inside the phrase closes inside it.
    const marks = words.slice(first, last).filter(({ form }) => QUOTE.test(form)).length;
    if (marks % 2 === 1 && last + 1 < words.length) last++;
    return words.slice(first, last + 1);
  }

  /** "Ann and her dog", but neither "a pinch of salt and pepper" nor "Marks and Spencer", which is one thing. */
  #coordination(words: Node[], head: Node): Node[] | undefined {
    const tags = words.map((word) => this.lexicon.classOf(word));
    const from = words.indexOf(head);
    if (words.slice(0, from).some(({ form }) => this.lexicon.language.words.joinsNouns?.test(form))) return words;
    const at = tags.indexOf("CCONJ", from);
    if (at < 0) return undefined;
    const conjunct = words.slice(from + 1, at);
    const before = conjunct.at(-1)?.form === "," ? words[at - 2] : words[at - 1];
    const isMarked = this.endingAt(before).some((mention) => mention.nodes.includes(head));
    if (!isMarked && tags.slice(from + 1, at).some((tag) => ["ADP", "VERB", "AUX", "SCONJ"].includes(tag)))
      return undefined;
    if (!tags.slice(at).some((tag) => ["NOUN", "PROPN", "PRON", "_"].includes(tag))) return undefined;
    return this.#trim(words.slice(0, this.#endOfMain(words, at)), head);
  }

  #description(words: Node[], head: Node): Node[] {
    const isTagged = (tags: RegExp) => (word: Node) => tags.test(this.lexicon.classOf(word));
    const at = words.indexOf(head);
    let main = this.#trim(words.slice(0, this.#endOfMain(words, at)), head);
    // A participle or a comma may have cut the last prepositional phrase off its noun: "a city in the restricted zone".
    const last = main.findLastIndex(isTagged(/^ADP$/));
    if (last > at && main.at(-1) !== words.at(-1) && !main.slice(last).some(isTagged(/^(?:NOUN|PROPN|PRON|X|_)$/)))
      main = this.#trim(main.slice(0, last), head);
    // In Romance languages, adjectives follow their noun.
    const goesOn = (word: Node) => isTagged(/^(?:ADJ|PROPN)$/)(word) || /^[·‧・]$/.test(word.form);
    const end = main.findIndex((word, index) => index > at && !goesOn(word));
    const short = main.length > SHORT && end >= 0 ? main.slice(0, end) : main;
    // An editor's brackets, as in "[the] batter", belong to the quotation.
    return withoutStrayQuotes(short.filter((word) => word === head || !/^[[\]]$/.test(word.form)));
  }

  /** Where an aside or a clause begins, after the word at `from`. */
  #endOfMain(words: Node[], from: number): number {
    const { relatives, reflexives } = this.lexicon.language.words;
    const classAt = (at: number) => this.lexicon.classOf(words[at]);
    // The participles of "the law of excluded middle" and "God's chosen people" open no clause.
    const isAttribute = (at: number) =>
      (/^(?:ADP|DET)$/.test(classAt(at - 1)) || plainForm(words[at - 1]) === "'s") && classAt(at + 1) === "NOUN";
    const end = words.findIndex(
      (word, at) =>
        at > from &&
        (/^[,;:([（—–]/.test(word.form) ||
          relatives.has(plainForm(word)) ||
          (reflexives.has(plainForm(word)) && classAt(at - 1) !== "ADP") ||
          (["VERB", "AUX", "SCONJ"].includes(classAt(at)) && !isAttribute(at)) ||
          (plainForm(word) === "to" && classAt(at) === "PART")),
    );
    if (end < 0) return words.length;
    // The "breweries in Canada, Mexico and Cuba" are not those in Canada.
    const rest = words.slice(end - 1).map((word) => this.lexicon.classOf(word));
    const isList = words[end].form === "," && /^PROPN (?:(?:DET|ADJ|PROPN|PUNCT) )+CCONJ/.test(rest.join(" "));
    const preposition = words.findLastIndex((_, at) => at > from && at < end && classAt(at) === "ADP");
    return isList && preposition > 0 ? preposition : this.#startOfClause(words, from, end);
  }

  /** A clause without "that" begins with its subject: "the parcel we just sent", "the report the auditors wrote". */
  #startOfClause(words: Node[], from: number, verb: number): number {
    const classAt = (at: number) => this.lexicon.classOf(words[at]);
    if (!/^(?:VERB|AUX)$/.test(classAt(verb))) return verb;
    let last = verb - 1;
    while (last > from && classAt(last) === "ADV") last--;
    const starts =
      classAt(last) === "PRON" ? [last] : this.endingAt(words[last]).map(({ first }) => words.indexOf(first));
    const subjects = starts.filter((at) => at > from && !/^(?:ADP|CCONJ)$/.test(classAt(at - 1)));
    const isObject = starts.some((at) => at > from && classAt(at - 1) === "ADP");
    return Math.min(...(isObject ? [] : subjects), last + 1);
  }
}

const standsAlone = (word: Node) =>
  word.range !== undefined && !touch(wordAt(word, -1), word) && !touch(word, wordAt(word, 1));

/** A cut may leave a quotation mark without its partner. */
function withoutStrayQuotes(words: Node[]): Node[] {
  const marks = words.filter((word) => QUOTE.test(word.form) || opensQuotation(word));
  const isClosed = marks.length % 2 === 0 || words.some((word) => /^['’]$/.test(word.form) && !marks.includes(word));
  return isClosed || words.length === marks.length ? words : words.filter((word) => !marks.includes(word));
}
