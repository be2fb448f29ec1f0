/** Finds the rules for a language's code, and the code for a document. */
import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import type { Sentence } from "../core/sentence.js";
import type { Definition, Language } from "./definition.js";
import { complete } from "./general.js";
import * as registry from "./registry.js";
import { ASSUMED_LANGUAGE, tellLanguage } from "./tell-language.js";

export const DEFINITIONS: ReadonlyMap<string, Definition> = new Map(Object.entries(registry));

export { ASSUMED_LANGUAGE };

/** The codes of the languages whose folder has this file. */
export function languagesWith(part: keyof Definition): string[] {
  return [...DEFINITIONS].filter(([, definition]) => definition[part]).map(([code]) => code);
}

const GENERAL: Definition = {};
const completed = new Map<Definition, Language>();

/** A language without a folder has the general rules. Tables are built on first use. */
export function rulesOf(code = ""): Language {
  const definition =
    DEFINITIONS.get(code) ?? [...DEFINITIONS.values()].find(({ variants }) => variants?.includes(code)) ?? GENERAL;
  if (!completed.has(definition)) completed.set(definition, complete(definition));
  return completed.get(definition) as Language;
}

/** The words that have no capital of their own. A text in a language that lists none may be terse English. */
export function lowerCaseWords({ words: { functionWords } }: Language): ReadonlySet<string> {
  return functionWords.size > 0 ? functionWords : rulesOf(ASSUMED_LANGUAGE).words.functionWords;
}

/** Those of a document's language. A text too short to show it gets the language that has most of its tagged pronouns. */
export function rulesFor(document: Document): Language {
  const known = languageOf(document);
  if (known !== undefined) return rulesOf(known);
  const tagged = document.sentences.flatMap(({ words }) =>
    words.filter(({ wordClass }) => wordClass?.startsWith("PRON")),
  );
  const forms = tagged.map(({ form }) => form);
  const codes = languagesWith("pronouns");
  const expected = codes.filter((code) => DEFINITIONS.get(code)?.profiles?.[0].isExpected);
  // The first wins a tie.
  const languages = [ASSUMED_LANGUAGE, ...expected, ...codes].map((code) => rulesOf(code));
  const counts = languages.map(({ pronouns }) => forms.filter((form) => pronouns.usesOf(form)).length);
  return languages[counts.indexOf(Math.max(...counts))];
}

/** A document's words as text; of a long one, every so many sentences. */
function textOf({ markup, text, sentences, structure }: Document): string {
  const step = Math.ceil(sentences.length / 100);
  const spell = ({ words }: Sentence) => words.map(({ form }) => form).join(" ");
  // Code among the prose would mislead.
  const raw = structure?.skipped.length ? undefined : (markup?.plain ?? text);
  return raw ?? sentences.flatMap((sentence, i) => (i % step ? [] : spell(sentence))).join("\n");
}

/**
 * The document's language, which is told from its words once, and then kept. It is `und` if it is none that we know,
 * and undefined if the text is too short to tell.
 */
export function languageOf(document: Document, prose?: string): string | undefined {
  document.language ??= tellLanguage(prose ?? textOf(document));
  return document.language;
}

/** The ISO 639 code in what a user may write, such as `pt-BR`, `en_US` or `deu`. */
export function languageCode(given: string): string {
  const [, code] = /^([a-z]{2,3})(?:[-_][a-z\d]{1,8})*$/i.exec(given) ?? [];
  if (!code) throw new UsageError(`language=${given} is no language code. Give one such as en, de or pt-BR, or auto.`);
  return code.length === 2 ? code.toLowerCase() : Intl.getCanonicalLocales(code)[0].split("-")[0];
}
