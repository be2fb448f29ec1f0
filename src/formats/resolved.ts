import type { Document } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";
import { type Chain, Reading } from "../text/chains.js";
import { FUNCTION_WORDS, type Language, wordSet } from "../text/languages.js";
import { opensSentence } from "../text/names.js";
import { pronounKind } from "../text/pronouns.js";
import type { Range } from "../text/surface.js";

/** Clitics that only a pronoun can carry. */
const FULL_FORMS = new Map(Object.entries({ "'re": " are", "'ve": " have", "'ll": " will" }));
/** Beside function words and pronouns, these follow an object "her" and not a possessive one. */
const AFTER_OBJECT = wordSet("up down out off away back again about into over so too now how why where home");

/** The text, with each third-person pronoun replaced by the name of its entity. All else stays as it is. */
export function resolvePronouns(document: Document): string {
  const reading = new Reading(document);
  return new Rewriter(reading).rewrite(
    [0, reading.surface.text.length],
    document.sentences.flatMap(({ words }) => words),
  );
}

class Rewriter {
  readonly #chainOf = new Map<Node, Chain>();
  /** Words that open any mention. */
  readonly #starts = new Set<Node>();
  /** Words that open, and words that close, a mention of several words. */
  readonly #firsts = new Set<Node>();
  readonly #lasts = new Set<Node>();

  constructor(private readonly reading: Reading) {
    for (const chain of reading.chains) {
      const { kind, words } = chain.name;
      const named = kind === "name" || (kind === "other" && isNounPhrase(words));
      for (const mention of chain.mentions) {
        this.#starts.add(mention.first);
        if (mention.nodes.length > 1) {
          this.#firsts.add(mention.first);
          this.#lasts.add(mention.last);
        } else if (named && this.#isReplaceable(mention) && !words.includes(mention.head)) {
          this.#chainOf.set(mention.head, chain);
        }
      }
    }
  }

  /** A name may hold a pronoun ("her brother"), which is replaced too, but only one level deep. */
  rewrite([start, end]: Range, words: Node[], nested = false): string {
    const { surface } = this.reading;
    const pieces = [];
    let at = start;
    for (const word of words) {
      const chain = this.#chainOf.get(word);
      if (!chain || (nested && chain.name.kind !== "name")) continue;
      const replacement = this.#replacement(word, chain, nested);
      if (!replacement) continue;
      const [from, to] = surface.ofNode(word);
      pieces.push(surface.slice([at, from]), replacement);
      at = to;
      const clitic = word.sentence.words[word.ord];
      const full = surface.language === "en" && clitic && FULL_FORMS.get(clitic.form.replace("’", "'"));
      if (!full || surface.ofNode(clitic)[0] !== to) continue;
      pieces.push(full);
      at = surface.ofNode(clitic)[1];
    }
    return pieces.join("") + surface.slice([at, end]);
  }

  /** A pronoun inside a fused token, such as the Portuguese "dele", has no letters of its own to replace. */
  #isReplaceable(mention: Mention): boolean {
    const { surface, names } = this.reading;
    if (names.kindOf(mention) !== "pronoun") return false;
    const kind = pronounKind(mention.head.form, surface.language) ?? "other";
    return (
      kind !== "other" && surface.slice(surface.ofNode(mention.head)).normalize() === mention.head.form.normalize()
    );
  }

  #replacement(pronoun: Node, { name }: Chain, nested: boolean): string | undefined {
    const { surface, names } = this.reading;
    const { language } = surface;
    let text = this.rewrite(surface.ofNodes(name.words), name.words, true).replace(/\s+/g, " ");
    const [first] = name.words;
    if (!this.#chainOf.has(first) && !names.isCapitalised(first)) text = text.replace(/^./u, (c) => c.toLowerCase());
    // What was "a dog" at first is "the dog" by now.
    if (language === "en" && name.kind === "other")
      text = text.replace(/^(?:an? |(?=(?:two|three|four|five) ))/, "the ");

    if (this.#isPossessive(pronoun)) {
      // German and Dutch inflect a description in ways that need a lexicon.
      if (name.kind !== "name" && (language === "de" || language === "nl")) return undefined;
      // Norwegian also puts the possessive after its noun: "boka hennes".
      text =
        language === "no" && this.#lasts.has(pronoun) ? `til ${text}` : genitive(text, language, name.kind === "name");
    }
    const capital = !nested && /^\p{Lu}/u.test(pronoun.form) && opensSentence(pronoun);
    return capital ? text.replace(/^./u, (letter) => letter.toUpperCase()) : text;
  }

  #isPossessive(pronoun: Node): boolean {
    const { language } = this.reading.surface;
    const kind = pronounKind(pronoun.form, language);
    if (kind !== "either") return kind === "possessive";
    if (pronoun.feats !== "_") return pronoun.feats.includes("Poss=Yes");
    const next = pronoun.sentence.words[pronoun.ord]?.form.toLowerCase() ?? "";
    const object = FUNCTION_WORDS[language].has(next) || AFTER_OBJECT.has(next) || pronounKind(next, language);
    if (object || !/^[\p{L}\p{N}]/u.test(next)) return false;
    // In "gave her flowers" the next word opens a mention of its own. In German, a noun follows only a possessive.
    if (this.#firsts.has(pronoun)) return true;
    const following = pronoun.sentence.words[pronoun.ord];
    return language === "de"
      ? /^\p{Lu}/u.test(following.form)
      : language === "en" && !/ly$/.test(next) && !this.#starts.has(following);
  }
}

/** "It" may stand for a clause, which cannot take its place. Only tags can tell. */
function isNounPhrase(words: Node[]): boolean {
  const has = (...tags: string[]) => words.some(({ upos }) => tags.includes(upos));
  return has("_", "NOUN", "PROPN", "NUM") && !has("VERB", "AUX");
}

function genitive(name: string, language: Language, isProper: boolean): string {
  if (language === "en") return /[^su]s$/.test(name) && !(isProper && !/^the /i.test(name)) ? `${name}'` : `${name}'s`;
  if (/[sxzß]$/.test(name)) return `${name}'`;
  return language === "nl" && /[aiouy]$/.test(name) ? `${name}'s` : `${name}s`;
}
