/** Words of the scripts that have no spaces: those of ICU's dictionaries, mended where they would mislead a model. */
import type { Language } from "./definition.js";
import { rulesOf } from "./languages.js";

let dictionary: Intl.Segmenter | undefined;

export function splitUnspaced(run: string, language: Language): string[] {
  dictionary ??= new Intl.Segmenter("en", { granularity: "word" });
  const words = Array.from(dictionary.segment(run), ({ segment }) => segment);
  // A text in any other language may quote these two.
  const quoted = /[\p{sc=Hira}\p{sc=Kana}]/u.test(run) ? "ja" : "zh";
  return (language.tokens.mendUnspaced ?? rulesOf(quoted).tokens.mendUnspaced)?.(words) ?? words;
}
