import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import type { Sentence } from "../core/sentence.js";
import { tellLanguage } from "./tell-language.js";

/** The languages that have rules of their own. Any other is split by the general rules. */
export const LANGUAGES = ["en", "de", "es", "fr", "hu", "it", "nl", "no", "pt"] as const;

export type Language = (typeof LANGUAGES)[number];

/** The rules for a language's code, if it has any. */
export function rulesOf(code: string | undefined): Language | undefined {
  return code === "nb" || code === "nn" ? "no" : LANGUAGES.find((language) => language === code);
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const NONE: ReadonlySet<string> = new Set();

export function functionWords(language: Language | undefined): ReadonlySet<string> {
  return language ? FUNCTION_WORDS[language] : NONE;
}

/** Frequent function words. Capitalised, they start a sentence, and they never end one. */
export const FUNCTION_WORDS: Record<Language, ReadonlySet<string>> = {
  en: wordSet(`the a an and but or if of in on at for from with by as that this these those there it its he his she her
    they their we our you your my is was are were has had when while what which however after then to i him them do
    no not be have`),
  de: wordSet(`der die das den dem des ein eine einen einem einer und aber oder wenn als dass von vom mit auf aus für bei
    im in an am zu zum zur nach ist war sind hat er sie es ich wir sich nicht auch doch dann`),
  es: wordSet(`el la los las un una y pero o si que de del en con por para al a es era fue su sus se no lo él ella
    cuando como muy`),
  fr: wordSet(`le la les un une des du de et mais ou si que qui dans sur avec pour par au aux en à est était sont il elle
    ils elles je nous vous ce cette son sa ses ne pas se`),
  hu: wordSet("a az egy és de vagy hogy ha nem is meg volt van ez azt ezt ő már csak még mint pedig amely aki szerint"),
  it: wordSet(`il lo la i gli le un una e ma o se che di del della in nel nella con per da al alla a è era sono suo sua
    si non lui lei`),
  nl: wordSet(`de het een en maar of als dat die van met op uit voor bij in aan naar te is was zijn heeft had hij zij ze
    ik wij haar niet ook er toen`),
  no: wordSet(`en ei et ein eit den det de dei og men eller at som av med på til fra frå for i om å er var har hadde han
    hun ho jeg eg vi ikke ikkje seg`),
  pt: wordSet(`o a os as um uma e mas ou se que de do da dos das em no na com por para ao é era foi seu sua não ele
    ela`),
};

/** A document's words as text; of a long one, every so many sentences. */
function textOf({ markup, text, sentences }: Document): string {
  const step = Math.ceil(sentences.length / 100);
  const spell = ({ words }: Sentence) => words.map(({ form }) => form).join(" ");
  return markup?.plain ?? text ?? sentences.flatMap((sentence, i) => (i % step ? [] : spell(sentence))).join("\n");
}

/**
 * The document's language, which is told from its words once, and then kept. It is `und` if it is none that we know,
 * and undefined if the text is too short to tell.
 */
export function languageOf(document: Document): string | undefined {
  document.language ??= tellLanguage(textOf(document));
  return document.language;
}

/** The ISO 639 code in what a user may write, such as `pt-BR`, `en_US` or `deu`. */
export function languageCode(given: string): string {
  const [, code] = /^([a-z]{2,3})(?:[-_][a-z\d]{1,8})*$/i.exec(given) ?? [];
  if (!code) throw new UsageError(`language=${given} is no language code. Give one such as en, de or pt-BR, or auto.`);
  return code.length === 2 ? code.toLowerCase() : Intl.getCanonicalLocales(code)[0].split("-")[0];
}
