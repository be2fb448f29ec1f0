/** Which corpus's annotation guidelines a model follows in a document. */
import type { Document } from "../../core/document.js";
import { UsageError } from "../../core/errors.js";
import { watchers } from "../../core/watcher.js";
import { DEFINITIONS, languageOf } from "../../lang/languages.js";
import { NEAREST_STYLES } from "./corefud-styles.js";
import type { Manifest } from "./manifest.js";
import type { PredictOptions } from "./predictor.js";

export interface Style {
  /** One of the model's corpora. Left out, the network is told none, and goes by the words. */
  corpus?: string;
  /** The name under which tuned settings and calibration are looked up: the corpus, or an alias of it. */
  name?: string;
  /** Whether the user or the file named it, rather than leaving it to the language. */
  isNamed: boolean;
}

/** The style that a corpus's name or an alias stands for, in any letter case. */
function named({ corpora, aliases = {} }: Manifest, wanted = ""): Style | undefined {
  const matches = (name: string) => name.toLowerCase() === wanted.toLowerCase();
  const [corpus, alias] = [corpora.find(matches), Object.keys(aliases).find(matches)];
  if (corpus) return { corpus, name: corpus, isNamed: true };
  return alias ? { corpus: aliases[alias], name: alias, isNamed: true } : undefined;
}

/** A model's own style of that name, or else its nearest to a corpus of CorefUD. */
function forCorpus(manifest: Manifest, corpus = ""): Style | undefined {
  return firstNamed(manifest, [corpus, ...(NEAREST_STYLES.get(corpus.toLowerCase()) ?? [])]);
}

function firstNamed(manifest: Manifest, names: string[]): Style | undefined {
  return names.map((name) => named(manifest, name)).find(Boolean);
}

/** The style in which a model was taught a language that it has no corpus of. */
function borrowed(manifest: Manifest, code: string): Style | undefined {
  const style = manifest.languages && firstNamed(manifest, DEFINITIONS.get(code)?.styles ?? []);
  return style && { ...style, isNamed: false };
}

/** The style for a language code. A model that lists no languages has that of its first corpus in the language. */
function forLanguage(manifest: Manifest, code: string): Style | undefined {
  const { languages, corpora } = manifest;
  const listed = languages && Object.hasOwn(languages, code) ? languages[code] : undefined;
  const style = named(manifest, listed ?? corpora.find((corpus) => corpus.toLowerCase().startsWith(`${code}_`)));
  return style && { ...style, isNamed: false };
}

/** `pt` for `pt`, `PT` and `pt-BR`; undefined for what is no language's code. */
function languageCode(value: string): string | undefined {
  const code = /^([a-z]{2,3})(?:-[a-z0-9]{2,4})*$/.exec(value.toLowerCase())?.[1];
  return code && nameOf(code) !== code ? code : undefined;
}

const nameOf = (code: string) => new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;

/** By their English names. */
export function measuredLanguages({ languages = {} }: Manifest): string[] {
  return [...new Set(Object.keys(languages).map((code) => nameOf(code).replace(/(?<=Norwegian) .*/, "")))].sort();
}

export function checkCorpus(manifest: Manifest, corpus?: string): void {
  if (!corpus || corpus === "auto" || forCorpus(manifest, corpus)) return;
  const code = languageCode(corpus);
  if (code && (manifest.languages || forLanguage(manifest, code))) return;
  const { corpora } = manifest;
  const remedy = corpora.length
    ? `Give one of ${corpora.join(", ")} or a language code, or leave corpus= out.`
    : "Leave corpus= out.";
  throw new UsageError(`This model was not trained on a corpus "${corpus}". ${remedy}`);
}

export function styleOf(manifest: Manifest, document: Document, { corpus, notice }: PredictOptions): Style {
  const say = (message: string) => {
    notice?.(message);
    watchers.get(document)?.notice(message);
  };
  const { languages, defaultStyle } = manifest;
  const code = corpus && corpus !== "auto" && !named(manifest, corpus) ? languageCode(corpus) : undefined;
  const language = code ?? (languages && languageOf(document));
  if (language && languages && !forLanguage(manifest, language)) {
    say(
      `The model was not measured in ${language === "und" ? "this text's language" : nameOf(language)}, so check its answers. It was in ${measuredLanguages(manifest).join(", ")}.`,
    );
  }

  const asked = code ? undefined : forCorpus(manifest, corpus === "auto" ? document.corpus : corpus);
  if (asked) return asked;
  const style =
    (code ? undefined : named(manifest, defaultStyle)) ??
    (language ? (forLanguage(manifest, language) ?? borrowed(manifest, language)) : undefined);
  if (corpus === "auto") {
    const found = document.corpus
      ? `${document.corpus}, which the model does not know`
      : "no corpus in the file's name";
    say(
      `corpus=auto found ${found}. ${style ? `It follows ${style.corpus}` : "It follows no style"} there. "udcoref models" lists the styles.`,
    );
  }
  return style ?? { isNamed: false };
}

/** A style's own entry in a table of tuned values. An alias that has none takes its corpus's. */
export function tunedFor<Value>({ name, corpus }: Style, table: Record<string, Value> = {}): Value | undefined {
  const key = [name, corpus].find((key) => key !== undefined && Object.hasOwn(table, key));
  return key === undefined ? undefined : table[key];
}
