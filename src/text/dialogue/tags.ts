/** Reads the narrator's words around a quote, such as "said Jo", for who speaks and who listens. */
import { isSpeechVerb } from "../../lang/dialogue.js";
import { BREAKS_OFF } from "./quotes.js";
import type { Stretch, Words } from "./words.js";

/** A mention, as far as these rules care. A zero stands at its verb. */
export interface Reference extends Stretch {
  isZero: boolean;
  /** Whether it could speak or be spoken to. */
  isAnimate: boolean;
  /** The words of its proper name. */
  run?: Stretch;
}

/** By its place in the list of mentions. Without one, the narrator says that somebody speaks, but not who. */
export interface Tag {
  subject?: number;
  listener?: number;
  /** The place of its verb among the words. */
  verb?: number;
  /** Whether no other mention could be its subject. */
  isPlain?: boolean;
}

/** In words, how far from a quote its tag is looked for. */
const REACH = 60;
/** In words, as in `said in a low voice, "`. */
const CLOSE = 6;
/** The marks by which narration leads up to a quote. */
export const LEADS_IN = /^[,:—–-]+$/;

export class Tags {
  /** The longest mention of somebody that starts at each word, the shortest that ends at it, and the zero of each verb. */
  readonly #longest = new Map<number, number>();
  readonly #shortest = new Map<number, number>();
  readonly #zeros = new Map<number, number>();

  constructor(
    private readonly words: Words,
    readonly mentions: Reference[],
  ) {
    mentions.forEach(({ start, end, isZero }, i) => {
      const known = mentions[this.#longest.get(start) ?? -1];
      if (isZero) this.#zeros.set(start, i);
      else if (!known || known.end < end) this.#longest.set(start, i);
      if (!isZero) this.#shortest.set(end, i);
    });
  }

  /**
   * The tag that follows a quote, within the narration up to `limit`. Unless the two are one sentence, it may instead
   * lead up to the next quote, and so does not count for a quote that `isTagged` already.
   */
  after(quote: Stretch, limit: number, isTagged: boolean): Tag | undefined {
    const { words } = this;
    let start = quote.end + 1 + Number(words.language.dialogue.quotatives.has(words.form(quote.end + 1)));
    while (start <= limit && words.isPunctuation(start) && words.form(start) !== ".") start++;
    if (start > limit || words.paragraph(start) !== words.paragraph(quote.end) || words.isPunctuation(start)) return;
    const ending = words.forms.slice(quote.end - 1, start).join("");
    const { tagFollowsFullStop } = words.language.dialogue;
    const mayBeTag = ending.endsWith(",") || words.isLowerCase(start) || tagFollowsFullStop;
    if (/(?<!\.)\.(?!\.)/.test(ending) && !mayBeTag) return;
    const end = Math.min(limit, words.sentenceAt(start).end);
    if (!ending.includes(",") && !words.isLowerCase(start) && (isTagged || words.form(end) === ":")) return;

    // In `Ann said, "No," and Tom replied, "Yes"`, each has its own.
    if (isTagged && end === limit && limit + 1 < words.length && /^[,:]$/.test(words.form(end))) return;

    const subject = this.#subjectAt(start, true);
    const from = subject === undefined ? start : this.mentions[subject].end + 1;
    let verb = from;
    while (verb <= end && verb < from + 4 && !words.isVerb(verb)) verb++;
    if (words.wordClass(verb) === "AUX" && words.isSpeechVerb(verb + 1)) verb++;
    const isAttached =
      ending.includes(",") || (words.isLowerCase(start) && (verb === start || /[!?…—–-]/.test(ending)));
    const heard = this.#heard(verb, end, isAttached);
    if (heard) return heard;
    if (subject !== undefined) {
      const halts = words.language.dialogue.halting?.test(this.#phrase(verb));
      if (halts && BREAKS_OFF.test(words.form(quote.end - 1))) return { subject, verb, isPlain: true };
      const isTag = words.isSpeechVerb(verb) || (isAttached && this.mentions[subject].isAnimate);
      const mayAct = !isAttached && !words.isLowerCase(start) && this.#mayAct(verb);
      return isTag && !mayAct ? { subject, verb, isPlain: true, listener: this.#listener(verb, end) } : undefined;
    }
    if (verb > start + 1 || !(words.isSpeechVerb(verb) || (isAttached && words.isVerb(verb)))) return;
    const hasParticle = words.language.dialogue.particles.has(words.form(verb + 1));
    const inverted = this.#subjectAfter(verb + Number(hasParticle), end) ?? this.#ownerAfter(verb, end);
    const last = inverted === undefined ? verb : this.mentions[inverted].end;
    return { subject: inverted ?? this.#zeros.get(verb), verb, isPlain: true, listener: this.#listener(last, end) };
  }

  /** The tag that leads up to a quote, within the narration from `limit` on. */
  before(quote: Stretch, limit: number): Tag | undefined {
    const { words } = this;
    const end = quote.start - 1;
    if (end < limit || (words.startsSentence(quote.start) && !LEADS_IN.test(words.form(end)))) return;
    let start = end;
    while (start > limit && end - start < REACH && !words.startsSentence(start)) start--;
    let verb = end;
    while (verb >= start && !words.isSpeechVerb(verb) && this.#ownerOf(verb) === undefined) verb--;
    const owner = this.#ownerOf(verb);
    if (owner !== undefined) return { subject: owner };
    if (verb < start) {
      const subject = words.form(end) === ":" ? this.#subjects({ start, end })[0] : undefined;
      return subject === undefined ? undefined : { subject };
    }
    const subjects = this.#subjects({ start, end: verb - 1 }, true);
    const near = subjects.findLast((i) => this.mentions[i].end >= verb - 2);
    const inverted =
      words.language.dialogue.keepsSubjectFirst && verb > start ? undefined : this.#subjectAfter(verb, end);
    const subject = near ?? inverted ?? this.#zeros.get(verb) ?? subjects.at(-1);
    // A verb that does not end the tag may tell of something else.
    const isPlain = end - verb <= CLOSE && (near !== undefined || subjects.length === 1);
    return { subject, verb, isPlain, listener: this.#listener(verb, end) };
  }

  /** The verb of a clause that opens with somebody, who is its subject. */
  verbOf(start: number): number | undefined {
    const { words } = this;
    const subject = this.#subjectAt(start, true);
    if (subject === undefined || words.pronoun(start)?.person === "you") return undefined;
    const next = this.mentions[subject].end + 1;
    const verb = next + Number(words.wordClass(next) === "ADV");
    return words.isVerb(verb) ? verb : undefined;
  }

  /** The subject of a tag that has a clause to itself, in either order. */
  subjectOf(verb: number, { start, end }: Stretch): number | undefined {
    if (verb === start) return this.#subjectAfter(verb, end) ?? this.#zeros.get(verb);
    return this.verbOf(start) === verb ? this.#subjectAt(start, true) : undefined;
  }

  /** The mentions that may be the subject of some verb. */
  actors(): Set<number> {
    return new Set(this.#subjects({ start: 0, end: this.words.length - 1 }));
  }

  /** Whether a whole sentence of the narration between two quotes opens with somebody, other than the first one's tag. */
  hasAction({ start, end }: Stretch, opensWithTag: boolean): boolean {
    const { words } = this;
    for (let at = start + Number(opensWithTag); at <= end; at++)
      if (words.startsSentence(at) && words.sentenceAt(at).end <= end && this.#subjectAt(at) !== undefined) return true;
    return false;
  }

  /** The mentions in a quote that call the listener, as in "Come here, Jo!" */
  called({ start, end }: Stretch): number[] {
    const { words } = this;
    const found: number[] = [];
    for (let at = start, lastEnd = -9; at <= end; at++) {
      const i = this.#longest.get(at);
      if (i === undefined || !this.mentions[i].isAnimate) continue;
      const last = this.mentions[i].end;
      if (this.#isPronoun(i)) continue;
      const [before, after] = [words.form(at - 1), words.form(last + 1)];
      const isGreeted =
        words.wordClass(at - 1) === "INTJ" ||
        before === "@" ||
        words.language.dialogue.greetings.has(before.toLowerCase());
      const opens = at === start || words.opens(at);
      const closes = last >= end || words.startsSentence(last + 1) || /^(?:[,;:.!?…—–]+|--)$/.test(after);
      const isSetOff = closes && (before === "," || isGreeted || (opens && /^[,!]/.test(after)));
      // "My brother, Tom, is ill" and "Meg, Jo, and Amy came" call nobody.
      const isListed = lastEnd === at - 2 || (after === "," && this.#isNoun(last + 2) && words.isPunctuation(last + 3));
      const isDescribed = last - at > 3 || (/^(?:DET|NUM)$/.test(words.wordClass(at)) && !words.pronoun(at));
      if (words.form(at).startsWith("@") || (isSetOff && !isListed && !isDescribed)) found.push(i);
      lastEnd = last;
    }
    return found;
  }

  /** In `"Stop!" Ann began to cry` and `"Who?" Ann muttered a curse`, Ann may as well be the listener. */
  #mayAct(verb: number): boolean {
    const { words } = this;
    const { alsoActs, addressingVerbs } = words.language.dialogue;
    const hasObject = /^(?:DET|NOUN|PRON)/.test(words.wordClass(verb + 1)) && !addressingVerbs.has(words.form(verb));
    return alsoActs !== undefined && (hasObject || alsoActs.test(this.#phrase(verb)));
  }

  /** A verb and the two words after it. */
  #phrase(verb: number): string {
    return [verb, verb + 1, verb + 2].map((at) => this.words.form(at)).join(" ");
  }

  /** In "Tom heard Ann say", the one who hears does not speak, unless he hears himself. */
  #heard(first: number, end: number, isAttached: boolean): Tag | undefined {
    const { words } = this;
    const { hearing, themselves } = words.language.dialogue;
    const verb = first + Number(words.wordClass(first) === "AUX");
    if (!hearing.has(words.form(verb))) return undefined;
    const found: number[] = [];
    let says: number | undefined;
    for (let at = verb + 1; at <= Math.min(verb + 8, end) && !/^[,;:.]$/.test(words.form(at)); at++) {
      if (themselves.has(words.form(at))) return undefined;
      if (says !== undefined && found.length > 0) break;
      const i = this.#longest.get(at);
      if (words.isVerb(at) || isSpeechVerb(words.form(at), words.language)) says ??= at;
      else if (i !== undefined && (this.mentions[i].isAnimate || this.#isPronoun(i))) {
        found.push(i);
        at = this.mentions[i].end;
      } else if (words.marksOwner(at) || words.wordClass(at).endsWith("possessive")) {
        // A voice is its owner's.
        const owner = this.#shortest.get(at) ?? this.#shortest.get(at - 1);
        if (owner !== undefined) found.push(owner);
      }
    }
    if (says === undefined || !(isAttached || words.isSpeechVerb(says))) return undefined;
    return { subject: found.at(-1), verb: says, isPlain: true };
  }

  #isPronoun(mention: number): boolean {
    const { start, end } = this.mentions[mention];
    return (
      start === end && (this.words.pronoun(start) !== undefined || /^(?:PRON|DET)/.test(this.words.wordClass(start)))
    );
  }

  #isNoun(at: number): boolean {
    return /^(?:NOUN|PROPN)$/.test(this.words.wordClass(at));
  }

  /** A name beside a verb of speech `mayBeThing`, since a Teapot that talks is somebody. */
  #subjectAt(at: number, mayBeThing = false): number | undefined {
    const i = this.#longest.get(at);
    if (i === undefined) return undefined;
    const { end, isAnimate } = this.mentions[i];
    const pronoun = end === at ? this.words.pronoun(at) : undefined;
    if (pronoun || this.#isPronoun(i)) return pronoun?.canBeSubject ? i : undefined;
    return (isAnimate || (mayBeThing && !this.words.isLowerCase(end))) && !this.words.marksOwner(end) ? i : undefined;
  }

  #subjectAfter(verb: number, end: number): number | undefined {
    for (let at = verb + 1; at <= Math.min(verb + 3, end); at++) {
      const subject = this.#subjectAt(at, at === verb + 1 && this.words.isSpeechVerb(verb));
      if (subject !== undefined) return subject;
      if (/^(?:ADP|CCONJ|SCONJ)$/.test(this.words.wordClass(at)) || /^[,;:.]$/.test(this.words.form(at))) break;
    }
    return undefined;
  }

  /** Whose words a quote is, by "Ann's reply" or "her saying". */
  #ownerOf(noun: number): number | undefined {
    const { words } = this;
    if (!words.language.dialogue.utterances.has(words.form(noun))) return undefined;
    let end = noun - 1;
    while (end > noun - 3 && words.wordClass(end) === "ADJ") end--;
    const isMarked = words.marksOwner(end);
    if (!isMarked && !words.wordClass(end).endsWith("possessive")) return undefined;
    return this.#shortest.get(end) ?? (isMarked ? this.#shortest.get(end - 1) : undefined);
  }

  /** "… was Ann's reply". */
  #ownerAfter(verb: number, end: number): number | undefined {
    for (let at = verb + 2; at <= Math.min(verb + 8, end); at++) {
      const owner = this.#ownerOf(at);
      if (owner !== undefined) return owner;
    }
    return undefined;
  }

  /**
   * The mentions that may be subjects: those within no other, and behind no preposition or main verb. For the verb
   * that `follows` the stretch, any will do that stands right before it, or before "who": "I heard Ann say".
   */
  #subjects({ start, end }: Stretch, follows = false): number[] {
    const { words } = this;
    const found: number[] = [];
    const governor = words.language.dialogue.keepsSubjectFirst ? /^(?:ADP|VERB)$/ : /^ADP$/;
    for (let at = start, governedEnd = -9; at <= end; at++) {
      const longest = this.#longest.get(at);
      if (longest === undefined) continue;
      const [subject, last] = [this.#subjectAt(at), this.mentions[longest].end];
      // In "looked at Ann and Tom, and said", Tom is no subject either.
      const isJoined = governedEnd === at - 2 && words.wordClass(at - 1) === "CCONJ" && !words.isVerb(last + 1);
      const isGoverned =
        at > start && !words.startsSentence(at) && (isJoined || governor.test(words.wordClass(at - 1)));
      const isFree = !isGoverned || (last === at && words.pronoun(at));
      if (!isFree) governedEnd = last;
      if (subject !== undefined && ((isFree && !this.#isAddressed(at)) || (follows && this.#leadsTo(subject, end))))
        found.push(subject);
      at = last;
    }
    return found;
  }

  #leadsTo(mention: number, last: number): boolean {
    const { words } = this;
    const { start, run, end } = this.mentions[mention];
    const next = (run?.end ?? end) + 1;
    const isRelative = words.language.words.relatives.has(words.form(next + Number(words.form(next) === ",")));
    const isNext = end === last && words.language.dialogue.keepsSubjectFirst;
    return isRelative || (isNext && !this.#isAddressed(start));
  }

  /** Chinese names the listener between the speaker and the verb, and its pronouns have no case. */
  #isAddressed(at: number): boolean {
    const { keepsSubjectFirst, towards } = this.words.language.dialogue;
    return keepsSubjectFirst && towards.has(this.words.form(at - 1));
  }

  /** "… said to Jo", "… asked her". */
  #listener(after: number, end: number): number | undefined {
    const { addressingVerbs, towards } = this.words.language.dialogue;
    for (let at = after + 1; at <= Math.min(after + 3, end) && !this.words.isPunctuation(at); at++) {
      const isObject = at === after + 1 && addressingVerbs.has(this.words.form(after));
      const i = this.#longest.get(isObject ? at : towards.has(this.words.form(at)) ? at + 1 : -1);
      if (i !== undefined && this.mentions[i].isAnimate) return i;
    }
    return undefined;
  }
}
