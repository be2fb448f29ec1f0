/** Puts a noun phrase into another case. */
import { headForm, type Site } from "../grammar.js";
import type { Phrase, Piece } from "../phrase.js";
import type { Use } from "../pronouns.js";
import { plainForm, wordAt } from "../words.js";

/** The definite article, in the nominative, accusative, dative and genitive. */
const ARTICLES = { m: "der den dem des", f: "die die der der", n: "das das dem des", p: "die die den der" };
const INDEFINITE = { m: "ein einen einem eines", f: "eine eine einer einer", n: "ein ein einem eines", p: "" };
const CASES = ["subject", "object", "dative", "genitive"];
/** Masculine nouns that may take -n in every case but the nominative: "der Junge", "den Jungen". */
export const WEAK =
  /(?:e|[^t]en|ten|ent|ant|ist|[dr]at|graf|herrn?|mensch|nachbarn?|bauern?|bär|held|prinz|fürst|pilot)$/;
/** These end as a weak noun's accusative does. */
const STRONG =
  /(?:garten|wagen|laden|boden|hafen|ofen|kuchen|regen|schatten|rücken|magen|kasten|schaden|rasen|besen|faden|rat)$/;
/** The nouns that take an adjective's endings: "ein Beamter", "der Beamte". */
const ADJECTIVAL =
  /(?:beamt|verletzt|verwundet|vermisst|bekannt|verwandt|verlobt|geliebt|gelehrt|gesandt|gestellt|gesetzt|geordnet|geklagt|schuldigt|schädigt|beteiligt|beschäftigt|beauftragt|behindert|versichert|verurteilt|iert|gefangen|wachsen|troffen|storben|trunken|genommen|(?:sitz|reis|leb|ier|bild|zieh|wes|such)end|[^i]lich|(?:jähr|will|dächt|ständ|hör|heil|tät)ig|slos|dachlos|deutsch|fremd|krank|^(?:tot|alt|blind|arm|klein))e[mnrs]?$/;
const NEUTER =
  /(?:[^ua]chen|lein|ment|[^a]um|kind|baby|tier|pferd|haus|zimmer|fenster|dach|bett|buch|heft|blatt|bild|foto|video|auto|rad|boot|schiff|zeug|gerät|gebäude|geschäft|geschenk|gesetz|gericht|paket|unternehmen|werk|amt|team|hotel|restaurant|büro|dorf|land|spiel|stück|lied|kleid|glas|messer|handy|system|programm|projekt|produkt|problem|modell|konto|[^r]teil)e?s?$/;

/** "ein" and "dem" are masculine too, so something else must show that "es" can stand for the noun. */
function isNeuter({ words, head, mention }: Phrase): boolean {
  const showsIt = (word: { form: string }) =>
    /^(?:[Dd]as|\p{Ll}+es)$/u.test(word.form) && !/^(?:d|ein)es$/.test(word.form);
  const namesakes = mention.entity.mentions.slice(0, 20).filter((other) => other.head.form === head.form);
  return (
    NEUTER.test(plainForm(head)) ||
    words.slice(0, words.indexOf(head)).some(showsIt) ||
    namesakes.some(({ first }) => plainForm(first) === "das")
  );
}

/** Whether a phrase with "die" or "der" is plural. Not known if only a dictionary could tell. */
function isPlural(article: string, adjective: string, { label, lexicon }: Site): boolean | undefined {
  if (article === "die") return adjective.endsWith("n");
  const noun = headForm(label);
  if (/(?:[elr]n|(?<!mutt|tocht|schwest)er|[^s]s)$/.test(noun)) return true;
  const isDative = label.phrase && lexicon.classOf(wordAt(label.phrase.words[0], -1)) === "ADP";
  return noun.endsWith("e") && !isDative ? undefined : false;
}

/** Puts "ein alter Mann" into the case of "ihm": "dem alten Mann". False if it does not suit the pronoun. */
export function decline(pieces: Piece[], { gender, plural, role }: Use, site: Site): boolean {
  const { label, lexicon, first } = site;
  const row = plural ? "p" : (gender ?? "m");
  const article = pieces[0].text.toLowerCase();
  const at = Math.max(ARTICLES[row].split(" ").indexOf(article), INDEFINITE[row].split(" ").indexOf(article));
  const [from, to, noun] = [CASES[at], role, headForm(label)];
  const head = pieces.findIndex(({ word }) => word === label.phrase?.head);
  if (at < 0 || (from === "genitive" && row !== "p")) return false;
  if (plainForm(first) === "es" && article !== "das" && !(label.phrase && isNeuter(label.phrase))) return false;
  const isAdjectival = ADJECTIVAL.test(noun);
  // The "Berliner" of "die Berliner Mauer" has no endings.
  const adjectives = pieces
    .slice(1, head)
    .filter(({ text, word }) =>
      lexicon.classOf(word) === "ADJ" && !/^\p{Lu}.*er$/u.test(text)
        ? /e[mnrs]?$/.test(text)
        : lexicon.classOf(word) !== "ADV" && /^\p{Ll}.*e[mnrs]?$/u.test(text),
    );
  if (isAdjectival) adjectives.push(pieces[head]);
  const isEither = adjectives.length > 0 && /^d(?:ie|er)$/.test(article) && row !== "m";
  if (isEither && isPlural(article, adjectives[0].text, site) !== plural) return false;
  const isWeak = row === "m" && !isAdjectival && WEAK.test(noun) && !STRONG.test(noun);
  if (isWeak && (from === "subject") !== (to === "subject")) {
    if (from !== "subject" || !/(?:e|ent|ant|ist)$/.test(noun)) return false;
    pieces[head].text += noun.endsWith("e") ? "n" : "en";
  }
  // A dative plural ends in -n, which may or may not be the noun's own.
  if (row === "p" && from === "dative" && to !== "dative" && !isAdjectival && noun.endsWith("n")) return false;
  if (row === "p" && to === "dative" && /(?:e|er|el)$/.test(noun)) pieces[head].text += "n";
  pieces[0].text = ARTICLES[row].split(" ")[CASES.indexOf(to)];
  const ending = row === "p" || to === "dative" || (row === "m" && to === "object") ? "en" : "e";
  for (const piece of adjectives) piece.text = piece.text.replace(/e[mnrs]?$/, ending);
  return true;
}
