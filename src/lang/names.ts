/** The words in and around people's names. Names travel, so a text has those of other languages beside its own. */
import type { Language, NameRules, TitleKind } from "./definition.js";
import { DEFINITIONS } from "./languages.js";
import { perLanguage } from "./per-language.js";
import type { Gender } from "./pronouns.js";
import { wordSet } from "./words.js";

export interface Title {
  gender?: Gender;
  /** Two titles of different ranks, such as Mrs and Miss, are two people's. */
  rank?: string;
}

const TITLES: Record<TitleKind, Title> = {
  mister: { gender: "male", rank: "mister" },
  married: { gender: "female", rank: "married" },
  single: { gender: "female", rank: "single" },
  nobleman: { gender: "male", rank: "noble" },
  noblewoman: { gender: "female", rank: "noble" },
  uncle: { gender: "male", rank: "uncle" },
  aunt: { gender: "female", rank: "aunt" },
  male: { gender: "male" },
  female: { gender: "female" },
  either: {},
};

const PARTICLES = "of van von der den de da di del la le";
const MORE_PARTICLES = "du af al bin bint binti ibn ap ní dos ter de' de’ 't ’t -";
/** The small words inside a person's name, a name of any kind, and a speaker's label, in whatever language. */
export const PERSON_PARTICLES = wordSet(`${PARTICLES} ${MORE_PARTICLES} ten y d'`);
export const NAME_JOINERS = wordSet(`${PARTICLES} ${MORE_PARTICLES} el 's & ・ · ‧`);
/** These may stand in the name of a thing too, whatever follows them: "the Fund for Ireland". */
export const THING_JOINERS = wordSet("for on to für pour per para voor");
export const LABEL_PARTICLES = wordSet(`${PARTICLES} the und and`);
/** What a company's name may end in, or go without. */
export const COMPANY_FORMS = wordSet(
  "inc ltd limited corp corporation co llc llp plc gmbh ag sa spa srl nv bv ab asa oy",
);

/** What counts in a text of this language. */
export const nameWordsOf = perLanguage(({ names }) => {
  const abroad = [...DEFINITIONS.values()].flatMap((other) => (other.names?.isKnownAbroad ? other.names : []));
  const lists: Partial<NameRules>[] = [...abroad, names];
  const all = (list: "courtesyTitles" | "endearments" | "articles"): ReadonlySet<string> =>
    new Set(lists.flatMap((rules) => [...(rules[list] ?? [])]));
  const titles = new Map<string, Title>();
  for (const [kind, words] of lists.flatMap((rules) => Object.entries(rules.titles ?? {}))) {
    for (const word of wordSet(words)) titles.set(word, TITLES[kind as TitleKind]);
  }
  /** By pet name. */
  const fullNames = new Map<string, string[]>();
  for (const row of new Set(lists.flatMap(({ petNames = "" }) => petNames.split(",")))) {
    const [full, ...pets] = wordSet(row);
    for (const pet of pets) fullNames.set(pet, [...(fullNames.get(pet) ?? []), full]);
  }
  return {
    titles,
    fullNames,
    ordinals: [...wordSet(names.ordinals)],
    /** The names that have pet names, and so are none themselves. */
    uncut: new Set([...fullNames.values()].flat()),
    courtesyTitles: all("courtesyTitles"),
    endearments: all("endearments"),
    articles: all("articles"),
    famous: lists.flatMap(({ famous = [] }) => famous),
  };
});

/** @param word In lower case, without a full stop. */
export function titleOf(word: string, language: Language): Title | undefined {
  return nameWordsOf(language).titles.get(word);
}

/** Whether anybody may be called by a title, so that it names nobody when it stands alone: "Madam", but not "Aunt". */
export function isFormOfAddress({ rank }: Title = {}): boolean {
  return rank !== undefined && rank !== "uncle" && rank !== "aunt";
}

/** @param word In lower case. */
export function genderOfNoun(word: string, { names }: Language): Gender | undefined {
  return names.maleNouns.has(word) ? "male" : names.femaleNouns.has(word) ? "female" : undefined;
}

/** Whether a word, as it is written, joins two names. */
export function isAnd(form: string, { words }: Language): boolean {
  return form === "&" || words.conjunctions.has(form);
}
