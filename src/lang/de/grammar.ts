import { withGenitive, withoutGenitive } from "../germanic.js";
import { type Grammar, headForm, isPossessive, nounUses, type Site } from "../grammar.js";
import { type Piece, spell } from "../phrase.js";
import { opensSentence, plainForm, wordAt } from "../words.js";
import { decline, WEAK } from "./declension.js";
import { isDummy } from "./grammar-es.js";

type Case = "subject" | "object" | "dative";

const WITH_DATIVE = /^(?:mit|bei|von|zu|nach|aus)$/;
/** The nouns that are likely to be feminine or plural, before which the possessive would be "ihre". */
const NEEDS_ENDING = /(?:e|(?<!ch|b|ss)en|eln|ern|ung|heit|keit|schaft|[^e]in|ion|tät|os)$/;
/** The verbs by which a notice tells its reader what to do or expect. */
const ADVISING = /^(?:können|sollten|müssen|dürfen|möchten|haben|erhalten|bekommen|finden|brauchen|benötigen|sehen)$/;
const WITH_GENITIVE = /^(?:wegen|trotz|seitens|laut|anstelle|statt|zugunsten|dank)$/;
const GIVING = /^(?:ge)?(?:g[iae]b|schenk|bring|bracht|kauf|schick|zeig|wünsch|reich|l[ie]{2}h)(?:s?t|t?en?)?$/;

/** "Sie" and "Ihr" address somebody, unless their capital comes from their place and their verb is singular. */
function isPolite({ first, hasListener, lexicon }: Site): boolean {
  if (!/^(?:Sie|Ihnen|Ihr)/.test(first.form) || lexicon.isInCapitals(first)) return false;
  if (!opensSentence(first)) return true;
  const verb = plainForm(wordAt(first, 1));
  if (first.form === "Sie" && !/(?:n|sind)$/.test(verb)) return false;
  const isPassive = first.sentence.words.some(({ form }) => form === "werden");
  return hasListener() || (first.form === "Sie" && ADVISING.test(verb) && !isPassive);
}

/** Whether a pronoun is a possessive, if that can be told. A tagger leans to it wherever a noun follows "ihr". */
function isOwner(site: Site): boolean | undefined {
  const { first, lexicon } = site;
  const [before, next] = [wordAt(first, -1), wordAt(first, 1)];
  if (!isPossessive(site, () => /^\p{Lu}/u.test(next?.form ?? ""))) return false;
  if (plainForm(first) !== "ihr" || opensSentence(first)) return true;
  if (lexicon.classOf(before) === "ADP") return !WITH_DATIVE.test(plainForm(before));
  // "Er kauft ihr Brot" has two readings.
  const mayGive = first.sentence.words.some((word) => GIVING.test(plainForm(word)));
  return mayGive || (lexicon.classOf(next) !== "ADJ" && NEEDS_ENDING.test(plainForm(next))) ? undefined : true;
}

/** "seinen Hund" becomes "Toms Hund", unless an adjective would have to change, or the whole is a genitive. */
function replacePossessive({ first, label, lexicon }: Site) {
  const ending = /^(?:[msd]ein|ihr|unser)(.*)$/.exec(plainForm(first))?.[1] ?? "";
  const next = wordAt(first, 1)?.form ?? "";
  const isGenitive = ending === "es" || (ending === "er" && lexicon.classOf(wordAt(first, -1)) !== "ADP");
  const suits = /^\p{Lu}/u.test(next) || next.endsWith(ending || "er") || (!ending && next.endsWith("es"));
  const isArticle = ({ word, text }: Piece) => lexicon.classOf(word) === "DET" || /^d(?:er|ie|as)$/.test(text);
  const isBare = label.kind === "name" && !label.pieces.some(isArticle);
  if (!isBare || !suits || isGenitive) return undefined;
  const parts = oblique(label.pieces).split(label.phrase?.isCoordination ? /(, | und | oder )/ : /$/);
  // Each of "Anna und Peter" takes the ending, but "Anna und Peter Roth" may share a surname.
  if (parts.length > 1 && !parts[0].includes(" ") && parts.at(-1)?.includes(" ")) return undefined;
  return { text: parts.map((part, at) => (at % 2 === 0 ? withGenitive(part) : part)).join("") };
}

/** A name in any case but the nominative. */
function oblique(pieces: Piece[]): string {
  return spell(pieces).replace(/\bHerr(?= )/g, "Herrn");
}

/** The use that suits the label. "sie" is one woman or many people, which its verb may show. */
function replacePersonal(site: Site) {
  const { first, last, label, lexicon } = site;
  const { pieces, phrase } = label;
  const verb = [wordAt(last, 1), wordAt(first, -1)].find((word) => ["VERB", "AUX"].includes(lexicon.classOf(word)));
  const isMany =
    first === last && verb === wordAt(last, 1) && opensSentence(first) && /(?:n|sind)$/.test(plainForm(verb));
  const uses = site.uses.filter(({ role, person }) => role !== "possessive" && (person === 3 || role !== "subject"));
  const firstTag = lexicon.classOf(pieces[0].word);
  if (plainForm(first) === "es" && (firstTag !== "DET" || isDummy(first, lexicon, verb))) return undefined;

  if (phrase?.isCoordination) {
    const hasCase = pieces.some(({ word }) => ["DET", "PRON", "ADJ"].includes(lexicon.classOf(word)));
    const use = uses.find(({ plural }) => plural);
    return use && !hasCase ? { text: use.role === "subject" ? spell(pieces) : oblique(pieces) } : undefined;
  }
  if (label.kind === "name" && firstTag !== "DET") {
    const use = uses.find(({ plural }) => !plural);
    return use && !isMany ? { text: use.role === "subject" ? spell(pieces) : oblique(pieces) } : undefined;
  }
  if (firstTag !== "DET" && firstTag !== "PRON") {
    // A plural without an article: "Kinder".
    const use = uses.find(({ plural, role }) => plural && role === "subject");
    return use && isMany && !/n$/.test(headForm(label)) ? { text: spell(pieces) } : undefined;
  }
  // "Annas Hund", made from "ihren Hund", has no article left to decline.
  if (/^\p{Lu}/u.test(pieces[0].text) && pieces.length === 2) {
    const isPlain = !/^(?:[msd]ein|ihr)es$/.test(plainForm(pieces[0].word)) && !WEAK.test(headForm(label));
    return isPlain && uses.some(({ plural, role }) => !plural || role !== "dative")
      ? { text: spell(pieces) }
      : undefined;
  }
  const fitting = isMany ? uses.filter(({ plural }) => plural) : uses;
  return fitting.some((use) => decline(pieces, use, site)) ? { text: spell(pieces) } : undefined;
}

export const grammar: Grammar = {
  replace(site) {
    if (isPolite(site)) return undefined;
    const possessive = isOwner(site);
    if (possessive === undefined) return undefined;
    return possessive ? replacePossessive(site) : replacePersonal(site);
  },

  usesOf({ words: [article] }, lexicon) {
    // "der" may be a genitive, unless it opens the sentence or follows its verb.
    const isSubject = opensSentence(article) || ["VERB", "AUX"].includes(lexicon.classOf(wordAt(article, -1)));
    const role = { der: isSubject && "subject", die: "subject", das: "subject", den: "object", dem: "dative" }[
      plainForm(article)
    ];
    return role ? nounUses(false, [role as Case]) : [];
  },

  baseForms(phrase, lexicon) {
    const [first] = phrase.words;
    // A genitive may follow its noun too: "die Rede Annas".
    const before = first === phrase.mention.first ? wordAt(first, -1) : undefined;
    const isGoverned = lexicon.classOf(before) === "NOUN" || WITH_GENITIVE.test(plainForm(before));
    const forms = withoutGenitive(phrase, lexicon, isGoverned);
    return first.form === "Herrn" ? forms?.set(first, "Herr") : forms;
  },
};
