import type { Language } from "./definition.js";

/** Builds something from a language's rules once, when it is first asked for. */
export function perLanguage<Value>(build: (language: Language) => Value): (language: Language) => Value {
  const built = new Map<Language, Value>();
  return (language) => {
    if (!built.has(language)) built.set(language, build(language));
    return built.get(language) as Value;
  };
}
