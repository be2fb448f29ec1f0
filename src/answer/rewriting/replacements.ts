import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { overlapping } from "../../core/structure.js";
import type { Grammar, Label } from "../../lang/grammar.js";
import type { Phrase, Piece } from "../../lang/phrase.js";
import { opensSentence, plainForm, wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import type { Chain, Reading } from "../chains.js";
import { citationForms, piecesOf } from "../naming/base-forms.js";
import { genderOfPhrase, genderOfPronoun } from "../naming/gender.js";
import { isCourtesyTitle, isSmallTitle } from "../naming/personal-names.js";
import { type Antecedent, antecedentsOf } from "./antecedents.js";
import { confidenceOf } from "./confidence.js";
import { coordinationAround } from "./coordination.js";
import { Evidence, type Features } from "./evidence.js";
import { markerOf } from "./inline-code.js";
import { isMentioned } from "./mentioned.js";
import { Sightings } from "./sightings.js";
import { descriptionTarget, pronounTarget, standsFree } from "./targets.js";
import { Voices } from "./voices.js";

/** Which mentions are replaced. */
export interface Choice {
  /** The least probability of each link, and the least confidence in the whole. */
  threshold: number;
  confidence: number;
  persons: readonly number[];
  descriptions: boolean;
}

/** Words that give way to a name, and the name. */
export interface Replacement {
  mention: Mention;
  first: Node;
  last: Node;
  text: string;
  /** The mention that the name was taken from. */
  source?: Mention;
  /** That of the weakest link, and that the replacement is right. */
  probability: number;
  confidence: number;
  /** What the confidence rests on, unless the input gives the link for certain. */
  features?: Features;
}

/** "Odile's brother's dog" is as deep as a name goes. */
const DEPTH = 2;

/** Finds what can stand for each pronoun of a document. */
export class Replacer {
  readonly #grammar?: Grammar;
  readonly #sightings: Sightings;
  readonly #antecedents = new Map<Mention, Antecedent>();
  readonly #evidence: Evidence;
  readonly #voices: Voices;
  readonly #apostrophe: string;

  constructor(
    private readonly reading: Reading,
    private readonly choice: Choice,
  ) {
    const { chains, names, surface } = reading;
    this.#voices = new Voices(reading);
    this.#sightings = new Sightings(reading);
    this.#evidence = new Evidence(names.lexicon, this.#sightings, this.#voices);
    this.#grammar = names.lexicon.language.grammar;
    this.#apostrophe = /\p{L}’\p{L}/u.test(surface.text) && !/\p{L}'\p{L}/u.test(surface.text) ? "’" : "'";
    for (const chain of chains) {
      if (chain.mentions.length === 1 && !chain.isNamed) continue;
      for (const [mention, found] of antecedentsOf(chain, names)) this.#antecedents.set(mention, found);
    }
  }

  /** In the order of the text. None overlaps another. */
  all(): Replacement[] {
    const replacements: Replacement[] = [];
    let end = 0;
    for (const { mention } of this.#sightings.all) {
      const found = this.#replace(mention, this.choice.persons, 0);
      if (!found) continue;
      const range = this.reading.surface.ofNodes([found.first, found.last]);
      // Of "the *big* firm", the marks would be left around nothing.
      if (range[0] < end || (found.first !== found.last && this.reading.surface.holdsMarkup(range))) continue;
      const { verbatim = [] } = this.reading.document.structure ?? {};
      if ([found.first, found.last].some((word) => word.range && overlapping(verbatim, word.range).length > 0))
        continue;
      end = range[1];
      replacements.push(this.#polish(found));
    }
    return replacements;
  }

  #replace(mention: Mention, persons: readonly number[], depth: number): Replacement | undefined {
    const { names, surface } = this.reading;
    const { lexicon, phrases } = names;
    const antecedent = this.#antecedents.get(mention);
    if (!antecedent || antecedent.weakest < this.choice.threshold) return undefined;
    const { nearest } = antecedent;
    const chain = this.#sightings.chainOf(mention.entity);
    const isWanted = this.choice.descriptions && depth === 0 && names.kindOf(mention) === "description";
    const { words, uses } = isWanted
      ? descriptionTarget(mention, chain, names, this.#grammar)
      : pronounTarget(mention, persons, names);
    // A model that links "they" to one conjunct means them all.
    const isMany = uses.length > 0 && uses.every(({ plural }) => plural) && !nearest?.isCoordination;
    const phrase = (isMany && nearest && coordinationAround(nearest, lexicon)) || antecedent.phrase;
    if (
      uses.length === 0 ||
      phrase?.mention.nodes.includes(words[0]) ||
      phrase?.words.includes(words[0]) ||
      !standsFree(words, surface) ||
      (!isWanted && (isMentioned(words[0], lexicon, surface) || !this.#suits(mention, phrase)))
    )
      return undefined;
    const [first, last] = [words[0], words[words.length - 1]];
    const isShared = chain.isNamedElsewhere && antecedent.isUsual && phrase === antecedent.phrase;
    const named =
      phrase && !chain.replacement && !isShared
        ? this.#label(phrase, first, depth)
        : { label: givenLabel(chain, isMany ? phrase : undefined), probability: 1, confidence: 1 };
    const hasListener = () => this.#voices.of(first) !== undefined || this.#voices.addressesReader;
    const { type } = chain.entity;
    const change =
      named && this.#grammar?.replace({ first, last, uses, hasListener, lexicon, phrases, type, label: named.label });
    if (!named || !change || change.text === surface.plain(surface.ofNodes(words))) return undefined;
    // The model of confidence knows only the third person. The rules for speakers give the others their probability.
    const isJudged = mention.probability !== undefined && uses.some(({ person }) => person === 3);
    const features = isJudged ? this.#evidence.of(mention, antecedent, phrase) : undefined;
    const confidence = Math.min(features ? confidenceOf(features) : antecedent.weakest, named.confidence);
    if (confidence < this.choice.confidence) return undefined;
    const { text } = change;
    return {
      mention,
      first: change.first ?? first,
      last: change.last ?? last,
      text,
      source: phrase?.mention,
      probability: Math.min(antecedent.weakest, named.probability),
      confidence,
      features,
    };
  }

  /** Whether a pronoun has the gender of the phrase, and of the other pronouns of a name. */
  #suits(mention: Mention, phrase?: Phrase): boolean {
    const { lexicon } = this.reading.names;
    const gender = genderOfPronoun(mention, lexicon);
    if (!gender || !phrase) return true;
    const profile = this.#sightings.profileOf(mention.entity);
    // A link that a person has made needs no list of names to confirm it.
    if (mention.probability === undefined && profile.pronouns.size === 1) return true;
    const told = [genderOfPhrase(phrase, lexicon), phrase.kind === "name" ? profile.gender : undefined];
    return told.every((other) => other === undefined || other === gender);
  }

  /** A phrase as it would stand at `site`, with its own pronouns replaced: "her brother" is "Odile's brother". */
  #label(
    phrase: Phrase,
    site: Node,
    depth: number,
  ): ({ label: Label } & Pick<Replacement, "probability" | "confidence">) | undefined {
    const { names, surface } = this.reading;
    const { lexicon, phrases } = names;
    const pieces = piecesOf(phrase.words, surface, citationForms(phrase, lexicon));
    for (const [at, piece] of pieces.entries()) {
      const word = piece.word as Node;
      const isOpening = (at === 0 && /^\p{Lu}/u.test(word.form)) || lexicon.isInCapitals(word);
      const isTitle = phrase.kind === "name" && !lexicon.isCapitalised(word) && isCourtesyTitle(word, lexicon);
      if (lexicon.isCode(word)) piece.text = markerOf(word);
      else if (at === 0 && pieces.length > 1 && isSmallTitle(word, lexicon)) piece.text = piece.text.toLowerCase();
      else if (isOpening && isTitle) piece.text = piece.text[0] + piece.text.slice(1).toLowerCase();
      else if (isOpening && !keepsCapital(word, phrase, lexicon)) piece.text = piece.text.toLowerCase();
    }
    let [probability, confidence] = [1, 1];
    for (const piece of phrase.kind === "name" ? [] : pieces) {
      const word = piece.word as Node;
      const person = lexicon.usesOf(word)?.[0]?.person;
      if (!person || !["PRON", "DET"].includes(lexicon.classOf(word))) continue;
      // Another speaker's "my brother" is another brother.
      const mustGo = person < 3 && this.#voices.of(word) !== this.#voices.of(site);
      const mention = phrases.startingAt(word).find(({ nodes }) => nodes.length === 1);
      const persons = mustGo ? [person] : this.choice.persons;
      const inner = mention && depth < DEPTH ? this.#replace(mention, persons, depth + 1) : undefined;
      // In "gave her flowers", the model may have found a mention "her flowers" that the grammar does not.
      if (
        inner &&
        word === phrase.words[0] &&
        !phrase.isCoordination &&
        this.#grammar?.isGenitive?.(inner.text) === false
      )
        return undefined;
      if (inner?.first === word && inner.last === word) {
        piece.text = inner.text;
        probability = Math.min(probability, inner.probability);
        confidence = Math.min(confidence, inner.confidence);
      } else if (mustGo) return undefined;
    }
    return { label: { kind: phrase.kind, pieces, phrase }, probability, confidence };
  }

  /** Gives a replacement the capitals and the apostrophes of its place, and no second stop. */
  #polish(replacement: Replacement): Replacement {
    const { first, last, source } = replacement;
    const { names } = this.reading;
    const { lexicon } = names;
    let text = replacement.text.replaceAll("'", this.#apostrophe);
    const hasCapital = /^\p{Lu}/u.test(first.form) && (first.form !== "I" || opensSentence(first));
    const isName = source && (source.nodes.length === 1 || names.kindOf(source) === "name");
    const isSpeltSo = isName && source.first.ord === 1 && text.startsWith(source.first.form);
    if (lexicon.isInCapitals(first)) text = text.toUpperCase();
    // "eBay" and "β Orionis" stay as they are, and so does a name that has opened a sentence in lower case.
    else if (hasCapital && !isSpeltSo)
      text = text.replace(/^(?![α-ω] \p{sc=Latin})\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
    const isStopNext = wordAt(last, 1)?.form === "." && wordAt(last, 2)?.form !== ".";
    return { ...replacement, text: isStopNext ? text.replace(/\.$/, "") : text };
  }
}

/** Whether a phrase's word has its capital in the middle of a sentence too. */
function keepsCapital(word: Node, { kind, head }: Phrase, lexicon: Lexicon): boolean {
  const opensCompound = kind === "name" && wordAt(word, 1)?.form === "-";
  if (word.form === "I" || opensCompound || lexicon.isCapitalised(word)) return true;
  if (lexicon.isInCapitals(word) || /^(?:DET|ADP|PRON)$/.test(lexicon.classOf(word))) return false;
  if (kind === "name") return !lexicon.has(plainForm(word));
  // A term such as "Hiring Managers" has its capitals throughout.
  const isTerm = lexicon.classOf(head) === "NOUN" && !lexicon.language.words.capitalisesNouns;
  return isTerm && head !== word && /^\p{Lu}\p{Ll}/u.test(head.form) && lexicon.classOf(word) !== "NUM";
}

/** What the cast, other documents or a speaker's label call an entity. A grammar needs the phrase only to see that it is plural. */
function givenLabel({ label, replacement = label }: Chain, plural?: Phrase): Label {
  const pieces: Piece[] = [{ text: replacement, gap: "" }];
  return { kind: plural?.kind ?? "name", pieces, phrase: plural };
}
