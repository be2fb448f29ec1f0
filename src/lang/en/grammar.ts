import type { Node } from "../../core/node.js";
import { type Grammar, nounUses, type Site } from "../grammar.js";
import { type Phrase, type Piece, spell, type WordFacts } from "../phrase.js";
import { plainForm, wordAt, wordSet } from "../words.js";
import { isHerPossessive } from "./grammar-her.js";
import { isDummy } from "./grammar-it.js";
import { expandClitic, inThirdPerson } from "./grammar-verbs.js";
import { names } from "./names.js";
import { looksPlural } from "./words.js";

/** These may be one or many. */
const EITHER_NUMBER = wordSet("sheep deer fish aircraft series species means data");
const NUMBERS = wordSet("two three four five six seven eight nine ten twelve");
const NUMERAL = String.raw`\d\S*|an?(?= (?:dozen|hundred|thousand|million))|one|${[...NUMBERS].join("|")}|\w+(?:ty|teen)|dozen|hundred|thousand|[mb]illion`;
const ESTIMATE = new RegExp(
  `^(?:(?:about|around|over|under|nearly|almost|roughly|approximately|only|just|some|up|to|at|least|more|less|fewer|than|an estimated) )+(?:(?:${NUMERAL}) )+`,
  "i",
);
/** An adjective that stands for a people. */
const PEOPLE = /^the \w+(?:ish|ch|ese)$/;
const AUXILIARY = /^(?:n't|not|is|was|are|were|am|do|does|did|has|have|had|will|would|can|could|should)$/;

function isPlural({ head, isCoordination }: Phrase): boolean {
  const form = plainForm(head);
  if (isCoordination || head.feats.includes("Number=Plur") || NUMBERS.has(form)) return true;
  return looksPlural(form);
}

/** "They" is no name for a firm, even where the model links the two: the verb would not agree. */
function agrees({ uses: [{ person, plural, gender }], label: { kind, phrase }, type }: Site): boolean {
  if (!phrase) return !plural;
  if (EITHER_NUMBER.has(plainForm(phrase.head))) return true;
  if (kind === "description") return person === 2 || plural === isPlural(phrase);
  if (phrase.isCoordination) return plural || person === 2 || (gender === "n" && type !== "person");
  if (!plural) return true;
  // "Ines" and "General Motors" end as "the Smiths" and "Americans" do.
  const name = phrase.words.map(plainForm).join(" ");
  return /^(?:the .*s|\w+ans)$/.test(name) || PEOPLE.test(name);
}

/** Where only a pronoun can stand: "aren't they?", "them all", "he who", "Her Majesty", "thank you". */
function isFixed({ first, last, uses, label }: Site): boolean {
  const [twoBack, before, next] = [wordAt(first, -2), wordAt(first, -1), wordAt(last, 1)].map(plainForm);
  const threeBack = plainForm(wordAt(first, -3));
  if (AUXILIARY.test(before) && /^[?.]$/.test(next) && [twoBack, threeBack].includes(",")) return true;
  if (before === "on" && next === "own" && /^(?:[.,;!?]|and|)$/.test(plainForm(wordAt(last, 2)))) return true;
  if (next === "name" && /^(?:is|was|'s)$/.test(plainForm(wordAt(last, 2)))) return true;
  if (before === "among" && twoBack === ",") return true;
  if (/^(?:all|both)$/.test(next) && uses[0].role === "object") return true;
  if (before === "of" && uses[0].role === "object") {
    if (NUMBERS.has(twoBack) && threeBack === "the") return true;
    if (label.phrase?.isCoordination && /^(?:both|all|each|n?either|none|one|some|any|two)$/.test(twoBack)) return true;
  }
  const self = wordAt(last, /^(?:royal|imperial|serene)$/.test(next) ? 2 : 1);
  if (names.selves?.has(plainForm(self))) return /^\p{Lu}/u.test(self?.form ?? "");
  if (uses[0].person === 2 && (before === "thank" || /^(?:guys|two|all|people)$/.test(next))) return true;
  return /^(?:know|mean|see)$/.test(next) && uses[0].person < 3 && plainForm(wordAt(last, 2)) === ",";
}

/** "he or she", "his/her" and "s/he" are one mention. */
function alternatives({ first, last, uses, lexicon }: Site): [Node, Node] {
  const isPartner = (step: number) => {
    const other = wordAt(first, 2 * step);
    const gender = plainForm(other) === "s" ? "f" : other && lexicon.usesOf(other)?.[0]?.gender;
    const isJoined = /^(?:or|\/)$/.test(plainForm(wordAt(first, step)));
    return isJoined && [gender, uses[0].gender].sort().join("") === "fm" ? other : undefined;
  };
  return first === last ? [isPartner(-1) ?? first, isPartner(1) ?? last] : [first, last];
}

/** What was "a dog" at first is "the dog" by now. */
function makeDefinite({ label: { kind, pieces }, lexicon }: Site): void {
  if (kind === "name") return;
  for (const [at, piece] of pieces.entries()) {
    if (at > 0 && pieces[at - 1].text.toLowerCase() !== "and") continue;
    const [form, next] = [piece.text.toLowerCase(), pieces[at + 1]?.word];
    const isAttribute = next !== undefined && !/^(?:ADP|DET|PRON|PUNCT)$/.test(lexicon.classOf(next));
    if (/^an?$/.test(form) || (isAttribute && /^(?:some|one|several)$/.test(form))) piece.text = "the";
    else if (form === "all" && isAttribute) piece.text = "";
    else if (form === "another") piece.text = "the other";
    else if (isAttribute && (NUMBERS.has(form) || /^\d/.test(form))) piece.text = `the ${piece.text}`;
  }
}

/** "Nearly 300 cars" are "the cars" by now, since the estimate would make a new claim. False if no noun would be left. */
function dropEstimate({ label: { kind, pieces, phrase } }: Site): boolean {
  const estimate = kind === "description" && ESTIMATE.exec(pieces.map(({ text }) => `${text} `).join(""))?.[0];
  if (!estimate) return true;
  const dropped = pieces.splice(0, estimate.split(" ").length - 1, { text: "the", gap: "" });
  const isMeasure = pieces[2]?.text === "of" || dropped.some(({ word }) => word === phrase?.head);
  return !isMeasure && /^\p{L}/u.test(pieces[1]?.text ?? "");
}

/** Without a place or the like after its noun, which "'s" would seem to go with: "the cities'", not "cities in Peru's". */
function asOwner({ label: { kind, pieces, phrase }, lexicon }: Site): Piece[] {
  const end = pieces.findIndex(({ word }) => word === phrase?.head) + 1;
  const next = pieces[end]?.word;
  const isModified = /^(?:ADP|ADV|DET)$/.test(lexicon.classOf(next)) && plainForm(next) !== "of";
  if (kind === "name" || end === 0 || !isModified || phrase?.isCoordination) return pieces;
  const isBare = /^(?:NOUN|ADJ)$/.test(lexicon.classOf(pieces[0].word)) && !pieces[0].text.startsWith("the ");
  return [{ ...pieces[0], text: `${isBare ? "the " : ""}${pieces[0].text}` }, ...pieces.slice(1, end)];
}

/** "This Council" is "the Council", where "that Tom" is Tom. */
function followsDemonstrative({ words, mention: { first, entity } }: Phrase, lexicon: WordFacts): boolean {
  const isDemonstrative = /^th(?:is|at)$/.test(plainForm(first)) && lexicon.classOf(first) === "DET";
  return isDemonstrative && wordAt(first, 1) === words[0] && entity.type !== "person";
}

/** A noun from a heading or a compound has no article. It gets one if the text shows that it takes one: not so "water". */
function addArticle({ label: { kind, pieces, phrase }, lexicon }: Site): boolean {
  if (kind === "name" && phrase && followsDemonstrative(phrase, lexicon)) pieces[0].text = `the ${pieces[0].text}`;
  if (kind === "name" || !phrase || isPlural(phrase) || !pieces[0].word) return true;
  const { words, head } = phrase;
  const isBare = words
    .slice(0, words.indexOf(head) + 1)
    .every((word) => /^(?:NOUN|PROPN|ADJ|VERB|PUNCT)$/.test(lexicon.classOf(word)) && !lexicon.isPossessive(word));
  if (!isBare) return true;
  const isCutOff = /^(?:DET|ADJ|NOUN|PROPN)$/.test(lexicon.classOf(wordAt(words[0], -1)));
  const isInClause =
    head.sentence.words.some((word) => /VERB|AUX/.test(lexicon.classOf(word))) &&
    lexicon.classOf(wordAt(words[words.length - 1], 1)) !== "NOUN";
  if (isInClause && !isCutOff && phrase.mention.entity.type !== "person") return true;
  if (!isCutOff && phrase.mention.entity.type !== "person" && !lexicon.takesArticle(head)) return false;
  pieces[0].text = `the ${pieces[0].text}`;
  return true;
}

/** None for what cannot take the ending: "the British", or a phrase that ends in a quotation. */
function genitive(name: string, { uses, label, type }: Site): string | undefined {
  if (/["”]$/.test(name) || (uses[0].plural && PEOPLE.test(name.toLowerCase()))) return undefined;
  const endsInPlural = type === "organization" ? / .*[^aiosu]s$/ : /^the .*[^su]s$/i;
  const last = /(?<=^| )\p{Ll}+$/u.exec(name)?.[0] ?? "";
  const isMany =
    uses[0].plural ||
    looksPlural(last) ||
    EITHER_NUMBER.has(last) ||
    (label.kind === "name" && endsInPlural.test(name));
  return /['’]s$/i.test(name) ? name : isMany && /s$/i.test(name) ? `${name}'` : `${name}'s`;
}

export const grammar: Grammar = {
  replace(site) {
    const { uses, label, lexicon } = site;
    if (!agrees(site) || isFixed(site) || isDummy(site.first, lexicon)) return undefined;
    const [first, last] = alternatives(site);
    if (!dropEstimate(site) || !addArticle(site)) return undefined;
    makeDefinite(site);
    const name = spell(label.pieces);
    const isPair = first !== site.first || last !== site.last;
    const possessive = isPair
      ? [first, last].some((word) => plainForm(word) === "his")
      : plainForm(first) === "her"
        ? isHerPossessive(site)
        : uses.some(({ role }) => role === "possessive");
    if (possessive === undefined) return undefined;
    if (possessive) {
      const text = genitive(spell(asOwner(site)), site);
      return text === undefined ? undefined : { first, last, text };
    }
    const isSingular = !label.phrase || !(label.kind === "name" ? label.phrase.isCoordination : isPlural(label.phrase));
    if (uses[0].person < 3) return inThirdPerson(first, name, isSingular && !uses[0].plural, lexicon);
    // The "'s" after a description that is replaced is a genitive. After one that is put in, it would read as one.
    const isContracted = lexicon.usesOf(last) && /^'\w/.test(plainForm(wordAt(last, 1)));
    const expanded = isContracted ? expandClitic(last, name, lexicon) : undefined;
    return isContracted && !expanded && label.kind !== "name" ? undefined : { first, last, text: name, ...expanded };
  },

  usesOf: (phrase) =>
    /^(?:the|this|that|these|those)$/.test(plainForm(phrase.words[0])) ? nounUses(isPlural(phrase)) : [],

  isGenitive: (text) => /'s?$/i.test(text),
};
