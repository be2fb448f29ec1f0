/** What a pronoun tells of the one it stands for. */
import { wordSet } from "../../lang/languages.js";

export type Gender = "male" | "female";

/** `other` is an object of either gender, and `youAll` a second person that is surely plural. */
export type Person = "I" | "you" | "youAll" | "we" | "he" | "she" | "they" | "other";

/** The forms that can be a subject stand before the bar. */
const FORMS: Record<string, Partial<Record<Person, string>>> = {
  en: {
    I: "i | me my mine myself",
    you: "you thou ye u | your yours yourself thee thy thine thyself",
    youAll: "y'all | yourselves",
    we: "we | us our ours ourselves",
    he: "he | him his himself",
    she: "she | her hers herself",
    they: "they | them their theirs themselves",
  },
  de: {
    I: "ich | mich mir mein meine meinen meinem meiner meines meins",
    you: "du | dich dir dein deine deinen deinem deiner deines euch euer eure euren eurem eurer eures",
    we: "wir | uns unser unsere unseren unserem unserer unseres unsre unsern",
    he: "er | ihn",
    she: "sie |",
    other: "| ihm ihr ihnen sich",
  },
  es: {
    I: "yo | me mí mi mis conmigo mío mía míos mías",
    you: "tú usted vos | te ti tu tus contigo tuyo tuya tuyos tuyas",
    youAll: "vosotros vosotras ustedes | os vuestro vuestra vuestros vuestras",
    we: "nosotros nosotras | nos nuestro nuestra nuestros nuestras",
    he: "él |",
    she: "ella |",
    they: "ellos ellas |",
    other: "| le les lo la se",
  },
  fr: {
    I: "je j' j | me m' m moi moi-même mon ma mes",
    you: "tu vous | te t' toi toi-même vous-même ton ta tes votre vos",
    we: "nous | notre nos",
    he: "il | lui-même",
    she: "elle | elle-même",
    they: "ils elles | eux",
    other: "| lui leur se s'",
  },
  hu: {
    I: "én | engem nekem velem tőlem rólam hozzám nálam bennem rám értem számomra enyém magam magamat",
    you: "te ön | téged neked veled tőled rólad hozzád nálad benned rád érted tiéd magad magadat önt önnek önnel",
    youAll: "ti önök | titeket nektek veletek",
    we: "mi | minket nekünk velünk tőlünk hozzánk",
    they: "ők | őket nekik",
  },
  it: {
    I: "io | me mi m' mio mia miei mie",
    you: "tu voi | te ti t' tuo tua tuoi tue vostro vostra vostri vostre",
    we: "noi | nostro nostra nostri nostre",
    he: "lui egli |",
    she: "ella |",
    they: "loro essi esse |",
    other: "| gli le lo la si",
  },
  nl: {
    I: "ik 'k | mij me mijn m'n mijne mezelf mijzelf",
    you: "jij je u gij ge | jou jouw uw uwe jezelf uzelf",
    youAll: "jullie |",
    we: "wij we | ons onze",
    he: "hij ie | hem 'm",
    she: "zij ze | haar",
    they: "| hen hun",
  },
  no: {
    I: "jeg eg | meg min mi mitt mine",
    you: "du | deg din di ditt dine",
    youAll: "dere | dykk dykkar",
    we: "vi me | oss vår vårt våre",
    he: "han | ham hans",
    she: "hun ho | henne hennes hennar",
    they: "de dei | dem deira",
  },
  pt: {
    I: "eu | me mim comigo meu minha meus minhas",
    you: "tu você | te ti contigo teu tua teus tuas",
    youAll: "vocês vós | vos vosso vossa",
    we: "nós | nos nosso nossa nossos nossas",
    he: "ele |",
    she: "ela |",
    they: "eles elas |",
    other: "| lhe lhes se",
  },
  ru: {
    I: "я | меня мне мной мною мой моя моё мое мои моего моей моему моим моих мою",
    you: "ты вы | тебя тебе тобой твой твоя твоё твои твоего твоей твою вас вам вами ваш ваша ваше ваши вашего вашей",
    we: "мы | нас нам нами наш наша наше наши",
    he: "он |",
    she: "она | её ее ей неё нее ней",
    they: "они | их них",
  },
};

/** With their capital these mean "you", unless the capital only opens a sentence. */
const POLITE: Record<string, ReadonlySet<string>> = {
  de: wordSet("Sie Ihnen Ihr Ihre Ihren Ihrem Ihrer Ihres"),
  it: wordSet("Lei"),
  no: wordSet("De Dem Deres"),
};

export interface Pronoun {
  person: Person;
  canBeSubject: boolean;
}

const TABLES = new Map(
  Object.entries(FORMS).map(([language, persons]) => {
    const entries = Object.entries(persons).flatMap(([person, forms]) =>
      forms.split("|").flatMap((some, side) => {
        const pronoun = { person: person as Person, canBeSubject: side === 0 };
        return (some.match(/\S+/g) ?? []).map((form) => [form, pronoun] as const);
      }),
    );
    return [language, new Map(entries)];
  }),
);

/** @param mayBeSpoken Whether the word opens a sentence that is said to somebody, where "Sie" is "she" or "you". */
export function pronounOf(form: string, language: string, opens = true, mayBeSpoken = false): Pronoun | undefined {
  if (POLITE[language]?.has(form)) {
    if (!opens) return { person: "you", canBeSubject: true };
    if (mayBeSpoken) return undefined;
  }
  // French sets an inverted subject off with a hyphen: "dit-il", "demanda-t-elle".
  const word = form.toLowerCase().replace("’", "'");
  return TABLES.get(language)?.get(word.replace(/^-(?:t-)?/, ""));
}
