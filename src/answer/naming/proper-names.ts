/** Where a proper name starts and ends within its mention. */
import type { Entity, Mention } from "../../core/entity.js";
import { groupBy } from "../../core/group-by.js";
import type { Node } from "../../core/node.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import { COMPANY_FORMS, NAME_JOINERS, nameWordsOf, THING_JOINERS } from "../../lang/names.js";
import type { MentionIndex } from "../../lang/phrase.js";
import { opensSentence, plainForm, wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import { isMark, opensQuotation, touch } from "./base-forms.js";
import { formOf, isCourtesyTitle, personalName } from "./personal-names.js";

/** Whether a word is part of a name, and whether it may stand between two parts. `step` is -1 before the name's head, and 1 after it. */
interface Rules {
  belongs(word: Node, step: number): boolean;
  joins(word: Node, step: number): boolean;
}

/** In words, the longest aside within a name, and the longest end of one in lower case. */
const [ASIDE, TAIL] = [3, 4];
/** The most words that a name in Chinese characters may have lost on one side. */
const CHARACTERS = 8;
/** So many of an entity's mentions show how it is called. */
const SAMPLE = 20;
/** After "in" or "at", an entity of these types says where or when a thing is, and is no part of its name. */
const SETTINGS = new Set<string | undefined>(["place", "time", "event", "organization", "person"]);

/** What opens a name without a capital: "the 6th Army", "β Orionis". */
const PREFIX = /^(?:\d+\p{Ll}{1,2}|[α-ω])$/u;

/** "Node.js" and "Hewlett-Packard" are one word to a reader, however a tagger takes their parts. */
const isInside = (word: Node) =>
  /^[-‐–./&+*]$/.test(word.form) && touch(wordAt(word, -1), word) && touch(word, wordAt(word, 1));

export class ProperNames {
  /** For an entity, its mentions by the word with which they start, after any article. */
  readonly #openers = new Map<Entity, Map<string, Mention[]>>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly index: MentionIndex,
  ) {}

  /** The name at the head of a mention's words, with its title or article: "Mr Lee", "the Bank of England". */
  of(mention: Mention, all: Node[], head: Node): Node[] | undefined {
    const { lexicon } = this;
    const isPerson = mention.entity.type === "person";
    const own = this.#core(all, head, isPerson);
    if (!own || lexicon.language.names.indefiniteArticle?.test(all[0].form)) return undefined;
    const words = isPerson
      ? this.#withoutAside(this.#uncut(all, mention), own)
      : all.filter((word) => !opensQuotation(word));
    const core = words.findIndex(({ index }) => index >= own.index);
    if (core < 0) return undefined;
    const hasArticle = this.#isArticle(words[0]);
    // "The White Rabbit" and "Prime Minister" are names, where "the Irish Ann Lee" has one.
    const isEpithet =
      lexicon.classOf(words[core + 1]) !== "PROPN" &&
      ((hasArticle && core === 2) || lexicon.language.names.offices.has(formOf(own)));
    const rules = isPerson ? this.#forPerson(mention, own, isEpithet) : this.#forThing(mention);
    const [first, last] = [-1, 1].map((step) => (lexicon.isCode(own) ? core : extend(words, core, step, rules)));
    const name = words.slice(first, (isPerson ? last : this.#tail(words, last)) + 1);
    // "The inner Solar System" needs its article, where "the modern Chile" has it for the adjective.
    const isArticled = first === 1 || (first > 1 && !isPerson && (name.length > 1 || mention.entity.type !== "place"));
    if (hasArticle && isArticled) name.unshift(words[0]);
    if (!isPerson) return name;
    const isRole = hasArticle && first > 1 && lexicon.language.names.roles.has(plainForm(own)); // "the Ohio Democrat"
    if (name.length === 1 && (isRole || this.#mayBeNoun(words, first, mention))) return undefined;
    const endsInOther = this.index.endingAt(name.at(-1)).some(({ entity }) => entity !== mention.entity);
    return personalName(name, words[core], lexicon, endsInOther);
  }

  /** A word that is surely in the name. The head may be a title before it, or a company's form after it. */
  #core(words: Node[], head: Node, isPerson: boolean): Node | undefined {
    const { lexicon } = this;
    const { honorifics, followsNoun } = lexicon.language.names;
    const isProper = (word?: Node) => lexicon.classOf(word) === "PROPN";
    let at = words.indexOf(head);
    if (honorifics.has(head.form)) at--;
    else if (COMPANY_FORMS.has(formOf(head)) && words[at - 1]?.form === ",") at -= 2;
    else if (!isProper(head) && (isCourtesyTitle(head, lexicon) || (isPerson && followsNoun))) at++;
    if (!isProper(words[at])) return undefined;
    // "Los Reyes de España" are not called "de España".
    return NAME_JOINERS.has(words[at].form) ? head : words[at];
  }

  /** Where every noun has a capital, "der junge Franzose" looks like "der junge Goethe", and both can keep their article. */
  #mayBeNoun(words: Node[], at: number, { entity }: Mention): boolean {
    const { lexicon } = this;
    if (!lexicon.language.words.beforeNoun?.test(plainForm(words[0]))) return false;
    if (/^(?:NOUN|PROPN|PUNCT|)$/.test(lexicon.classOf(words[at - 1]))) return false;
    const hasItAsName = ({ nodes, last }: Mention) =>
      last.form === words[at].form && (nodes.length === 1 || lexicon.classOf(nodes.at(-2)) === "PROPN");
    return !genderOfGivenName(plainForm(words[at])) && !entity.mentions.slice(0, SAMPLE).some(hasItAsName);
  }

  /** A foreign name in Chinese falls into single characters, and a model may take any of them for a mention. */
  #uncut(words: Node[], { entity }: Mention): Node[] {
    const isPart = (word: Node) =>
      /^\p{sc=Han}+$/u.test(word.form) &&
      this.lexicon.classOf(word) === "PROPN" &&
      !this.index.endingAt(word).some((other) => other.entity.type !== entity.type);
    const beyond = (edge: Node, step: number): Node[] => {
      const found: Node[] = [];
      for (let word = wordAt(edge, step); word && isPart(edge) && isPart(word); word = wordAt(word, step)) {
        if (found.length === CHARACTERS || !(step > 0 ? touch(edge, word) : touch(word, edge))) break;
        found.push(word);
        edge = word;
      }
      return found;
    };
    return [...beyond(words[0], -1).reverse(), ...words, ...beyond(words[words.length - 1], 1)];
  }

  /** Without the "Jo" of 'Josephine "Jo" March', or the "(von)" of "Otto (von) Hahn". */
  #withoutAside(words: Node[], core: Node): Node[] {
    const start = words.findIndex((word) => word.form === "(" || opensQuotation(word));
    const end = words.findIndex(({ form }, at) => at > start && /^[)"'”’“«»]$/.test(form));
    const aside = start < 0 ? [] : words.slice(start, end + 1);
    // What stands in brackets before the name belongs to an office, and a number in them is an age.
    const isOther = aside[0]?.form === "(" && (words[end].index < core.index || /\d/.test(aside[1].form));
    const isWithin = aside.length <= ASIDE + 2 && this.lexicon.classOf(words[end + 1]) === "PROPN";
    return isWithin && !isOther ? words.filter((word) => !aside.includes(word)) : words;
  }

  #forPerson({ entity }: Mention, core: Node, isEpithet: boolean): Rules {
    const { lexicon, index } = this;
    return {
      belongs: (word, step) => {
        // "Norvane chief Laura Pellam" names a firm too.
        if (step < 0 && index.endingAt(word).some((other) => other.entity !== entity)) return false;
        if (step < 0 && lexicon.tellsGenerations(word)) return true;
        // A tagger may run on into the word after a name.
        const isPlain = /^\p{Ll}+$/u.test(word.form) && /^\p{Lu}/u.test(core.form) && !touch(wordAt(word, -1), word);
        if (step > 0 && isPlain && !lexicon.language.names.honorifics.has(word.form)) return false;
        // "Born Ann Lee" and "the Irish Ann Lee", unlike one who is always "Black Tom".
        const mayDescribe = step < 0 && !isEpithet && /^(?:ADJ|VERB)$/.test(lexicon.classOf(word));
        return mayDescribe ? this.#isByname(word) || this.#isUsualOpener(word, entity) : this.#isNameWord(word, step);
      },
      joins: (word, step) =>
        NAME_JOINERS.has(plainForm(word)) || (step > 0 && (this.#isArticle(word) || lexicon.classOf(word) === "PROPN")),
    };
  }

  /** The name of a thing may hold any small word: "the Organization for Security and Co-operation". */
  #forThing(mention: Mention): Rules {
    const { lexicon, index } = this;
    const leadsToSetting = (word: Node) =>
      index
        .startingAt(wordAt(word, 1) ?? word)
        .some(({ entity }) => entity !== mention.entity && SETTINGS.has(entity.type));
    // The "American" of "Rocky in the American film".
    const describesNext = (word: Node) => {
      const next = wordAt(word, 1);
      return (
        lexicon.classOf(word) === "ADJ" &&
        mention.last !== word &&
        /^\p{Ll}/u.test(next?.form ?? "") &&
        /^(?:ADJ|NOUN)$/.test(lexicon.classOf(next))
      );
    };
    return {
      belongs: (word, step) =>
        this.#isNameWord(word, step)
          ? !(step > 0 && describesNext(word))
          : step < 0 && (PREFIX.test(word.form) || this.#opensName(word, mention)),
      joins: (word, step) => {
        const [form, tag] = [plainForm(word), lexicon.classOf(word)];
        if (NAME_JOINERS.has(form) || tag === "CCONJ" || tag === "NUM") return true;
        return step > 0 && (THING_JOINERS.has(form) || tag === "DET" || (tag === "ADP" && !leadsToSetting(word)));
      },
    };
  }

  #isNameWord(word: Node, step: number): boolean {
    const { lexicon } = this;
    const { words, names } = lexicon.language;
    const tag = lexicon.classOf(word);
    // A tagger may take the "de" of a name for a name, but none ends with it.
    if (isMark(word) || /^[,;:]$/.test(word.form) || lexicon.isCode(word) || NAME_JOINERS.has(word.form)) return false;
    if (tag === "PROPN" || isCourtesyTitle(word, lexicon) || names.honorifics.has(word.form)) return true;
    return (tag === "NUM" && step > 0) || (lexicon.isCapitalised(word) && !(words.capitalisesNouns && tag !== "ADJ"));
  }

  /**
   * Whether a word that would have a capital anyway is the first of a name, as in "Silly Putty". It is, unless it opens
   * its sentence and the text has it in lower case too, or the text has the name without it: "Modern Chile" beside "Chile".
   */
  #opensName(word: Node, { entity }: Mention): boolean {
    const { lexicon } = this;
    const isContent = /^(?:ADJ|NOUN|NUM|VERB|X)$/.test(lexicon.classOf(word));
    if (!isContent || !/^\p{Lu}/u.test(word.form) || !opensSentence(word)) return false;
    if (word.ord <= 2 && lexicon.has(plainForm(word))) return false;
    return this.#timesOpening(wordAt(word, 1), entity) === 0;
  }

  /** The "Big" of "said Big Tom" has no other reason for its capital, where the language lists the words for peoples. */
  #isByname(word: Node): boolean {
    const { capitalised } = this.lexicon.language.words;
    const isOwn = /^\p{Lu}\p{Ll}+$/u.test(word.form) && !opensSentence(word) && !touch(wordAt(word, -1), word);
    return isOwn && this.lexicon.classOf(word) === "ADJ" && capitalised?.test(word.form) === false;
  }

  /** Whether a capitalised word starts an entity's mentions repeatedly, and more often than the next word does. */
  #isUsualOpener(word: Node, entity: Entity): boolean {
    const times = /^\p{Lu}/u.test(word.form) ? this.#timesOpening(word, entity) : 0;
    return times > Math.max(this.#timesOpening(wordAt(word, 1), entity), 1);
  }

  #timesOpening(word: Node | undefined, entity: Entity): number {
    const openerOf = ({ nodes }: Mention) => nodes[Number(this.#isArticle(nodes[0]))]?.form;
    if (!this.#openers.has(entity)) this.#openers.set(entity, groupBy(entity.mentions, openerOf));
    return this.#openers.get(entity)?.get(word?.form ?? "")?.length ?? 0;
  }

  /** Where a name ends in a language that gives only its first word a capital: "l'Union européenne", "America del nord". */
  #tail(words: Node[], last: number): number {
    const { lexicon } = this;
    if (lexicon.language.names.capitalisesAll || lexicon.isCode(words[last])) return last;
    const end = extend(words, last, 1, {
      belongs: (word) => /^(?:ADJ|NOUN|PROPN)$/.test(lexicon.classOf(word)) && !NAME_JOINERS.has(word.form),
      joins: (word) => NAME_JOINERS.has(plainForm(word)) || lexicon.classOf(word) === "DET",
    });
    return end - last <= TAIL ? end : last;
  }

  #isArticle(word: Node): boolean {
    return nameWordsOf(this.lexicon.language).articles.has(plainForm(word));
  }
}

/** The farthest word of the name on one side of a word in it. */
function extend(words: Node[], from: number, step: number, { belongs, joins }: Rules): number {
  let edge = from;
  for (let at = from + step; words[at]; at += step) {
    if (belongs(words[at], step) || (at !== from + step && isInside(words[at - step]))) edge = at;
    else if (!joins(words[at], step) && !isInside(words[at])) break;
  }
  return edge;
}
