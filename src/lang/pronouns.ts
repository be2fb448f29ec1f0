/** `object` is any case that a preposition or a verb governs, but for a dative that has forms of its own. */
const ROLES = ["subject", "object", "possessive", "dative"] as const;

/** One thing that a personal pronoun's form can be. "her" has two uses, and the German "sie" four. */
export interface Use {
  person: 1 | 2 | 3;
  gender?: "m" | "f" | "n";
  plural: boolean;
  role: (typeof ROLES)[number];
}

/**
 * A row's key is its person, its gender if it shows one, and `p` for the plural. Its columns are the roles.
 * `other` holds the pronouns for which no name can stand: reflexives, relatives, demonstratives and most clitics.
 * Japanese and Korean pronouns are listed without their particles.
 */
const PARADIGMS: Record<string, Record<string, string>> = {
  en: {
    1: "i / me / my mine",
    "1p": "we / us / our ours",
    2: "you / you / your yours",
    "3m": "he / him / his",
    "3f": "she / her / her hers",
    "3n": "it / it / its",
    "3p": "they / them / their theirs",
    other: `myself ourselves yourself yourselves himself herself itself themselves 's thou thee thy this that these
      those who whom whose which one there here`,
  },
  de: {
    1: "ich / mich / mein meine meinen meinem meiner meines / mir",
    "1p": "wir / uns / unser unsere unseren unserem unserer unseres / uns",
    2: "du / dich / dein deine deinen deinem deiner deines / dir",
    "3m": "er / ihn / sein seine seinen seinem seiner seines / ihm",
    "3f": "sie / sie / ihr ihre ihren ihrem ihrer ihres / ihr",
    "3n": "es / es / sein seine seinen seinem seiner seines / ihm",
    "3p": "sie / sie / ihr ihre ihren ihrem ihrer ihres / ihnen",
    other: "euch euer eure sich der die das dem den denen deren dessen dies diese dieser dieses",
  },
  es: {
    1: "yo / mí",
    2: "tú usted / ti usted",
    "3m": "él / él",
    "3f": "ella / ella",
    "3mp": "ellos / ellos",
    "3fp": "ellas / ellas",
    other: "me mi mis te tu tus nosotros nos se su sus lo la le los las les que quien esto eso",
  },
  fr: {
    1: "je j' / moi",
    2: "tu / toi",
    "3m": "il -il -t-il / lui",
    "3f": "elle -elle -t-elle / elle",
    "3mp": "ils -ils / eux",
    "3fp": "elles -elles / elles",
    other: `me m' mon ma mes te t' ton ta tes nous notre nos vous votre vos on se s' le la l' les leur leurs son sa ses y
      en ce c' cela ça qui que qu' dont`,
  },
  hu: {
    1: "én / engem",
    2: "te / téged",
    3: "ő / őt / / neki",
    "3p": "ők / őket / / nekik",
    other: "mi ti ez ezt az azt aki akik amely amelyek ami maga magát",
  },
  it: {
    1: "io / me",
    2: "tu / te",
    "3m": "lui egli / lui",
    "3f": "lei / lei",
    "3mp": "essi / essi",
    "3fp": "esse / esse",
    other: "mi mio mia ti noi ci voi vi loro si suo sua suoi sue lo la li le gli ne che cui questo",
  },
  ja: {
    1: "私 わたし 僕 ぼく 俺 おれ",
    2: "あなた 君 お前",
    "3m": "彼",
    "3f": "彼女",
    "3p": "彼ら 彼等 彼女ら 彼女たち 彼女達",
    other: "これ それ あれ 自分",
  },
  ko: {
    1: "나 내 저 제",
    2: "너 네 당신",
    3: "그",
    "3f": "그녀",
    "3n": "그것",
    "3p": "그들 그녀들",
    other: "우리 자기 자신",
  },
  nl: {
    1: "ik 'k / mij me / mijn m'n",
    "1p": "wij we / ons / ons onze",
    2: "jij je u / jou je u / jouw je uw",
    "3m": "hij / hem 'm / zijn zijne z'n",
    "3f": "zij ze / haar d'r / haar hare d'r",
    "3n": "/ / zijn zijne z'n",
    "3p": "zij ze / hen hun ze / hun hunne",
    other: "jullie gij ge het 't zich zichzelf die dat dit deze",
  },
  no: {
    1: "jeg eg / meg / min mi mitt mine",
    "1p": "vi me / oss / vår vårt våre",
    2: "du / deg / din di ditt dine",
    "3m": "han / han ham / hans",
    "3f": "hun ho / henne ho / hennes hennar",
    "3n": "den / den / dens dets",
    "3p": "de dei / dem dei / deres deira",
    other: "dere seg sin si sitt sine det dette denne disse desse som",
  },
  pt: {
    1: "eu / mim",
    2: "tu você / ti você",
    "3m": "ele / ele",
    "3f": "ela / ela",
    "3mp": "eles / eles",
    "3fp": "elas / elas",
    other: "me meu minha te nós nos se seu sua seus suas o a os as lhe lhes que quem isto isso",
  },
  ru: {
    1: "я / меня / / мне",
    2: "ты / тебя / / тебе",
    "3m": "он / его него нём нем ним / его / ему нему",
    "3f": "она / её ее неё нее / её ее / ей ней",
    "3n": "оно",
    "3p": "они / их них ими ними / их / им ним",
    other: "мы нас вы вас себя себе свой своя своё свое свои это этот который которая которые",
  },
  zh: { 1: "我", 2: "你 您", "3m": "他", "3f": "她", "3n": "它", "3p": "他们 她们 它们 他們 她們 它們", other: "自己" },
};

/** The languages that have a list. */
export const PRONOUN_LANGUAGES = Object.keys(PARADIGMS);

const indexes = new Map<string, Map<string, Use[]>>();

/** What a word can be, if it is a pronoun. The list is empty for one that is not personal. */
export function usesOf(form: string, language: string): readonly Use[] | undefined {
  const code = listOf(language);
  if (!PRONOUN_LANGUAGES.includes(code)) return undefined;
  if (!indexes.has(code)) indexes.set(code, index(PARADIGMS[code]));
  return indexes.get(code)?.get(form.toLowerCase().replace("’", "'"));
}

/** Bokmål and Nynorsk share their lists. */
export function listOf(language: string): string {
  return language === "nb" || language === "nn" ? "no" : language;
}

function index({ other, ...rows }: Record<string, string>): Map<string, Use[]> {
  const uses = new Map<string, Use[]>(other.split(/\s+/).map((form) => [form, []]));
  for (const [key, row] of Object.entries(rows)) {
    const shared = { person: Number(key[0]), gender: /[mfn]/.exec(key)?.[0], plural: key.endsWith("p") };
    for (const [column, forms] of row.split("/").entries()) {
      const use = { ...shared, role: ROLES[column] } as Use;
      for (const form of forms.match(/\S+/g) ?? []) uses.set(form, [...(uses.get(form) ?? []), use]);
    }
  }
  return uses;
}
