import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import { groupBy } from "../../core/group-by.js";
import { sum } from "../../core/sum.js";
import { type Phrase, spell } from "../../lang/phrase.js";
import { Lexicon } from "../../text/lexicon.js";
import type { Surface } from "../../text/surface.js";
import { citationForms, piecesOf } from "./base-forms.js";
import { isCourtesyTitle, titleAt } from "./personal-names.js";
import { Phrases, SHORT } from "./phrases.js";

export const MENTION_KINDS = ["pronoun", "name", "description", "zero"] as const;

export type MentionKind = (typeof MENTION_KINDS)[number];

/** What an entity is called. */
export interface Name {
  /** The kind of mention that it comes from. */
  kind: MentionKind;
  /** Empty if every mention is a zero. */
  text: string;
}

/** One way to spell a name, and the mentions that have it. */
export interface Wording {
  text: string;
  phrases: Phrase[];
}

/** The same for "Mr. Lee" and "MR LEE", and with or without an article. */
export function spellingKey(name: string): string {
  return name.toLowerCase().replace(/^the |\./g, "");
}

/** Tells names from pronouns and descriptions, and finds what each entity is called. */
export class Names {
  readonly lexicon: Lexicon;
  readonly phrases: Phrases;
  readonly #kinds = new Map<Mention, MentionKind>();
  readonly #phrases = new Map<Mention, Phrase>();

  constructor(
    document: Document,
    private readonly surface: Surface,
  ) {
    this.lexicon = new Lexicon(document);
    this.phrases = new Phrases(document, this.lexicon);
  }

  kindOf(mention: Mention): MentionKind {
    let kind = this.#kinds.get(mention);
    if (!kind) {
      kind = this.#findKind(mention);
      this.#kinds.set(mention, kind);
    }
    return kind;
  }

  #findKind(mention: Mention): MentionKind {
    if (mention.isZero) return "zero";
    const head = this.phrases.headOf(mention);
    const tag = this.lexicon.classOf(head);
    if (tag === "PRON" || (tag === "DET" && mention.nodes.length === 1)) return "pronoun";
    if (tag !== "PROPN" && !isCourtesyTitle(head, this.lexicon)) return "description";
    if (mention.nodes.every(({ form }) => /^\p{P}+$/u.test(form))) return "description";
    // Capitals stress a person's "HIM", where a firm's "US" is a name.
    const isStressed =
      mention.entity.type === "person" && /^\p{Lu}{2,}$/u.test(head.form) && mention.nodes.length === 1;
    if (isStressed && this.lexicon.language.pronouns.usesOf(head.form)) return "pronoun";
    return this.phrases.isAddress(mention) ? "description" : "name";
  }

  /** None for a pronoun or a zero. "She and Tom" has one. */
  phraseOf(mention: Mention): Phrase | undefined {
    const kind = this.kindOf(mention);
    if (kind === "zero" || (kind === "pronoun" && mention.nodes.length < 3)) return undefined;
    let phrase = this.#phrases.get(mention);
    if (!phrase) {
      phrase = this.phrases.of(mention);
      this.#phrases.set(mention, phrase);
    }
    return kind === "pronoun" && !phrase.isCoordination ? undefined : phrase;
  }

  /** The proper names among an entity's mentions: its usual one, and then the others, the most frequent first. */
  namesOf(mentions: Mention[]): Wording[] {
    const phrases = mentions
      .map((mention) => this.phraseOf(mention))
      .filter((one): one is Phrase => one?.kind === "name");
    if (phrases.length === 0) return [];
    const cited = phrases.filter((phrase) => citationForms(phrase, this.lexicon));
    const spellings = groupBy(cited.length > 0 ? cited : phrases, (phrase) => this.#cite(phrase));
    // "Dem Leopold" is no other name than "der Leopold".
    const keyOf = ([text, [{ words }]]: [string, Phrase[]]) =>
      spellingKey(
        words.length > 1 && this.lexicon.classOf(words[0]) === "DET" ? text.replace(/^\p{L}+[ '’]/u, "") : text,
      );
    const alike = [...groupBy(spellings, keyOf).values()];
    const inOrder = alike.map(wordingOf);
    const isOffice = ({ phrases }: Wording) => Number(this.phrases.isOffice(phrases[0]));
    const isHeading = ({ phrases }: Wording) => Number(phrases.every(({ head }) => this.lexicon.isInCapitals(head)));
    const ranked = inOrder.toSorted(
      (a, b) => isOffice(a) - isOffice(b) || b.phrases.length - a.phrases.length || isHeading(a) - isHeading(b),
    );
    const { identity } = mentions[0].entity;
    const sharedKey = identity && spellingKey(identity.name);
    const shared = inOrder.find((_, at) => alike[at].some(([text]) => spellingKey(text) === sharedKey));
    const eligible = inOrder.filter((one) => one === ranked[0] || !isHeading(one));
    const usual = shared ?? fullerForm(ranked[0], eligible, this.lexicon);
    const isAlias = (wording: Wording) =>
      wording !== usual && !this.phrases.isMistakenName(wording.phrases[0], usual.phrases[0]);
    return [usual, ...ranked.filter(isAlias)];
  }

  /** For an entity without a proper name: its first short description, else its first pronoun. */
  describe(mentions: Mention[]): Name {
    const phrases = mentions.flatMap((mention) => this.phraseOf(mention) ?? []);
    const nominal = phrases.filter(({ head }) => this.lexicon.classOf(head) !== "VERB");
    const phrase = nominal.find(({ words }) => words.length <= SHORT) ?? nominal[0] ?? phrases[0];
    if (phrase) return { kind: "description", text: this.#cite(phrase) };
    const pronoun = mentions.find(({ isZero }) => !isZero);
    const words = (pronoun ?? mentions[0]).nodes.filter(({ isEmpty }) => !isEmpty);
    return { kind: pronoun ? "pronoun" : "zero", text: spell(piecesOf(words, this.surface)) };
  }

  /** The pronouns among the mentions, the most frequent first. */
  pronounsOf(mentions: Mention[]): string[] {
    const { stemOf, showPronoun } = this.lexicon.language.words;
    const counts = new Map<string, number>();
    for (const mention of mentions) {
      if (mention.nodes.length > 1 || this.kindOf(mention) !== "pronoun") continue;
      const shown = showPronoun(stemOf(mention.head.form).toLowerCase());
      counts.set(shown, (counts.get(shown) ?? 0) + 1);
    }
    return [...counts].sort((a, b) => b[1] - a[1]).map(([form]) => form);
  }

  #cite(phrase: Phrase): string {
    return spell(piecesOf(phrase.words, this.surface, citationForms(phrase, this.lexicon)));
  }
}

/**
 * The most frequent spelling leads: "the Hatter", whatever one "O Hatter" says. A heading in capitals does not show it,
 * and "Senate staff" does not show that the name has an article.
 */
function wordingOf(spellings: [text: string, phrases: Phrase[]][]): Wording {
  const weightOf = ([text, phrases]: [string, Phrase[]]) =>
    text === text.toUpperCase() ? 0 : sum(phrases, ({ isModifier }) => (isModifier ? 0.5 : 1));
  const ranked = spellings.toSorted((a, b) => weightOf(b) - weightOf(a));
  return { text: ranked[0][0], phrases: ranked.flatMap(([, phrases]) => phrases) };
}

/**
 * A report introduces "Laura Pellam" and goes on with "Pellam", so the full form is her name. A novel that says "Jo"
 * a thousand times and "Jo March" twice calls her "Jo". "Sergeant Reed" is a fuller form of "the Sergeant".
 */
function fullerForm(frequent: Wording, inOrder: Wording[], lexicon: Lexicon): Wording {
  const wordsOf = ({ text }: Wording) => text.toLowerCase().split(" ");
  const [first, second] = frequent.phrases[0].words;
  const isTitle = lexicon.classOf(first) === "DET" && second !== undefined && titleAt(second, lexicon) !== undefined;
  const [parts, place] = [wordsOf(frequent).slice(Number(isTitle)), inOrder.indexOf(frequent)];
  const fuller = inOrder.find((wording, at) => {
    const words = wordsOf(wording);
    const isCommon = wording.phrases.length * (at < place ? 10 : 3) >= frequent.phrases.length;
    const isLonger = words.length > parts.length && words.length <= SHORT && !wording.phrases[0].isCoordination;
    return isCommon && isLonger && parts.every((part) => words.includes(part));
  });
  return fuller ?? frequent;
}
