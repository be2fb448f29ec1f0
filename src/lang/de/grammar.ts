import type { Node } from "../../core/node.js";
import { withGenitive, withoutGenitive } from "../germanic.js";
import { type Grammar, headForm, isPossessive, nounUses, type Site } from "../grammar.js";
import { type Piece, spell } from "../phrase.js";
import type { Use } from "../pronouns.js";
import { opensSentence, plainForm, wordAt } from "../words.js";

type Case = "subject" | "object" | "dative";

/** The definite article, in the nominative, accusative, dative and genitive. */
const ARTICLES = { m: "der den dem des", f: "die die der der", n: "das das dem des", p: "die die den der" };
const INDEFINITE = { m: "ein einen einem eines", f: "eine eine einer einer", n: "ein ein einem eines", p: "" };
const CASES = ["subject", "object", "dative", "genitive"];
/** Masculine nouns that may take -n in every case but the nominative: "der Junge", "den Jungen". */
const WEAK = /(?:e|[^t]en|ten|ent|ant|ist|[dr]at|graf|herrn?|mensch|nachbarn?|bauern?|bär|held|prinz|fürst|pilot)$/;
/** These end as a weak noun's accusative does. */
const STRONG =
  /(?:garten|wagen|laden|boden|hafen|ofen|kuchen|regen|schatten|rücken|magen|kasten|schaden|rasen|besen|faden|rat)$/;
const WITHOUT_SUBJECT =
  /^(?:gibt|gab|geht|ging|regnete?|schneite?|handelte?|scheint|schien|heißt|hieß|gilt|galt|tut|tat|klopfte?|klingelte?|dauerte?|lohnte?)$/;
/** What follows an "es" that stands for no thing: a subject that comes late, the weather or the time, a saying, or a clause. */
const AFTER_DUMMY = new RegExp(
  [
    String.raw`^(?:fehl|bleib|blieb|komm|kam|steh|stand|lieg|lag|herrsch|folg|en?tst|best[ae]|leb|war einmal)\S* (?:\S+ )?k?ein`,
    String.raw`^(?:ist|war|wird|wurde) (?:\S+ )?(?:dunkel|hell|spät|früh|zeit|nacht|abend|morgen|\S+ uhr) `,
    "^(?:nicht |sehr )?(?:eilig|satt|leid) ",
    "^[^,]* (?:dar(?:auf|an|um) [^,]*,|, (?:dass|daß|ob) )",
    "^[^,]* , (?!um |ohne )[^,]*\\bzu \\S+en [.,;!?]",
  ].join("|"),
);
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

/** Puts "ein alter Mann" into the case of "ihm": "dem alten Mann". False if its article does not suit the pronoun. */
function decline(pieces: Piece[], { gender, plural, role }: Use, { label, lexicon }: Site): boolean {
  const row = plural ? "p" : (gender ?? "m");
  const article = pieces[0].text.toLowerCase();
  const at = Math.max(ARTICLES[row].split(" ").indexOf(article), INDEFINITE[row].split(" ").indexOf(article));
  const [from, to, noun] = [CASES[at], role as Case, headForm(label)];
  const head = pieces.findIndex(({ word }) => word === label.phrase?.head);
  if (at < 0 || (from === "genitive" && row !== "p")) return false;
  const isWeak = row === "m" && WEAK.test(noun) && !STRONG.test(noun);
  if (isWeak && (from === "subject") !== (to === "subject")) {
    if (from !== "subject" || !/(?:e|ent|ant|ist)$/.test(noun)) return false;
    pieces[head].text += noun.endsWith("e") ? "n" : "en";
  }
  // A dative plural ends in -n, which may or may not be the noun's own.
  if (row === "p" && from === "dative" && to !== "dative" && noun.endsWith("n")) return false;
  if (row === "p" && to === "dative" && /(?:e|er|el)$/.test(noun)) pieces[head].text += "n";
  pieces[0].text = ARTICLES[row].split(" ")[CASES.indexOf(to)];
  const ending = row === "p" || to === "dative" || (row === "m" && to === "object") ? "en" : "e";
  for (const piece of pieces.slice(1, head)) {
    if (lexicon.classOf(piece.word) !== "ADV") piece.text = piece.text.replace(/(?<=^\p{Ll}.*)e[mnrs]?$/u, ending);
  }
  return true;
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
  return isBare && suits && !isGenitive ? { text: withGenitive(spell(label.pieces)) } : undefined;
}

function isDummy(es: Node, verb?: Node): boolean {
  const after = es.sentence.words.slice(es.ord, es.ord + 20).map(plainForm);
  return WITHOUT_SUBJECT.test(plainForm(verb)) || AFTER_DUMMY.test(`${after.join(" ")} `);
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
  if (plainForm(first) === "es" && (firstTag !== "DET" || isDummy(first, verb))) return undefined;

  if (phrase?.isCoordination) {
    const hasCase = pieces.some(({ word }) => ["DET", "PRON", "ADJ"].includes(lexicon.classOf(word)));
    return !hasCase && uses.some(({ plural }) => plural) ? { text: spell(pieces) } : undefined;
  }
  if (label.kind === "name" && firstTag !== "DET") {
    const use = uses.find(({ plural }) => !plural);
    if (pieces[0].text === "Herr" && use?.role !== "subject") pieces[0].text = "Herrn";
    return use && !isMany ? { text: spell(pieces) } : undefined;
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
