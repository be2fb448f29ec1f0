import { type Language, wordSet } from "./languages.js";

/** `either`: the same form is personal and possessive, as "her" is. `other`: no name can stand in its place. */
export type PronounKind = "personal" | "possessive" | "either" | "other";

const PRONOUNS: Record<Language, Partial<Record<PronounKind, string>>> = {
  en: {
    personal: "he him she it they them",
    possessive: "his hers its their theirs",
    either: "her",
    other: `i me my mine myself we us 's our ours ourselves you your yours yourself yourselves himself herself itself
      themselves thou thee thy this that these those who whom whose which one there here`,
  },
  de: {
    personal: "er ihn ihm sie es ihnen",
    possessive: "sein seine seinen seinem seiner seines ihre ihren ihrem ihrer ihres",
    either: "ihr",
    other: `ich mich mir mein meine meinen meinem meiner wir uns unser unsere unseren unserem unserer du dich dir dein
      deine euch euer sich der die das dem den denen deren dessen dies diese dieser dieses`,
  },
  es: {
    personal: "él ella ellos ellas",
    other: "yo me mi mis mí tú te tu tus ti usted nosotros nos se su sus lo la le los las les que quien esto eso",
  },
  fr: {
    personal: "il elle ils elles eux",
    other: `je j' me m' moi mon ma mes tu te t' toi ton ta tes nous notre nos vous votre vos on se s' lui le la l' les
      leur leurs son sa ses y en ce c' cela ça qui que qu' dont`,
  },
  hu: { personal: "ő", other: "én te mi ti ők őt őket neki nekik ez ezt az azt aki akik amely amelyek ami maga magát" },
  it: {
    personal: "lui lei egli essi esse",
    other: "io me mi mio mia tu te ti noi ci voi vi loro si suo sua suoi sue lo la li le gli ne che cui questo",
  },
  nl: {
    personal: "hij hem 'm zij ze hen",
    possessive: "zijn zijne z'n hare hunne",
    either: "haar hun d'r",
    other:
      "ik 'k mij me mijn m'n wij we ons onze jij je jou jouw jullie u uw gij ge het 't zich zichzelf die dat dit deze",
  },
  no: {
    personal: "han ham hun ho henne de dem dei den",
    possessive: "hans hennes hennar deres deira dens dets",
    other: `jeg eg meg min mi mitt mine vi me oss vår vårt våre du deg din di ditt dine dere de seg sin si sitt sine det
      dette denne disse desse som`,
  },
  pt: {
    personal: "ele ela eles elas",
    other: "eu me mim meu minha tu te você nós nos se seu sua seus suas o a os as lhe lhes que quem isto isso",
  },
};

const KINDS = ["personal", "possessive", "either", "other"] as const;
const sets = new Map(
  Object.entries(PRONOUNS).map(([language, lists]) => [language, KINDS.map((kind) => wordSet(lists[kind] ?? ""))]),
);

/** What kind of pronoun a word is, if it is one. */
export function pronounKind(form: string, language: Language): PronounKind | undefined {
  // "US" and "IT" are names.
  if (/^\p{Lu}{2,}$/u.test(form)) return undefined;
  const word = form.toLowerCase().replace("’", "'");
  return KINDS.find((_, index) => sets.get(language)?.[index].has(word));
}
