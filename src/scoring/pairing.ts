import { basename } from "node:path";
import { UdcorefError } from "../core/errors.js";
import type { Source } from "../pipeline/files/source.js";

const CORPUS = /^[a-z]{2,3}_[a-z0-9]+(?=[-.]|$)/;

type Named = Pick<Source, "name">;

/** The key of each response: the file of the same name, or else the only one of the same CorefUD corpus. */
export function findKeys(keys: Source[], responses: Source[]): Source[] {
  if (keys.length === 1 && responses.length === 1) return keys;
  const taken = new Map<Source, Source>();
  for (const response of responses) {
    const found = findNamesakes(keys, response);
    const at = { file: response.name };
    if (found.length !== 1) {
      const cause = found.length
        ? `several keys fit it: ${list(found)}`
        : `no key has its name: there are ${list(keys)}`;
      throw new UdcorefError(`${cause}. Name each response as its key, or pick the keys with a pattern.`, at);
    }
    const rival = taken.get(found[0]);
    if (rival) throw new UdcorefError(`it answers the same key as ${rival.name}. Leave one of them out.`, at);
    taken.set(found[0], response);
  }
  return [...taken.keys()];
}

/** An average that silently lacks a corpus would mislead. Other splits of an answered corpus may stay unanswered. */
export function requireAnswers(keys: Source[], answered: Source[], response: string): void {
  const corpora = new Set(answered.map(corpusOf));
  const missing = keys.filter((key) => !corpora.has(corpusOf(key)));
  if (missing.length === 0) return;
  const remedy = "Add it, or pick the keys with a pattern.";
  throw new UdcorefError(`it has no response to ${list(missing)}. ${remedy}`, { file: response });
}

/** The shortest kind of name that tells the files apart. */
export function namesOf(sources: Source[]): string[] {
  const kinds = [sources.map(corpusOf), sources.map(stemOf)];
  return kinds.find((names) => new Set(names).size === names.length) ?? sources.map(({ name }) => name);
}

/** The files that have the name of another but for its extension, or else those of its CorefUD corpus. */
export function findNamesakes(files: Source[], other: Named): Source[] {
  const namesakes = files.filter((file) => stemOf(file) === stemOf(other));
  return namesakes.length > 0 ? namesakes : files.filter((file) => corpusOf(file) === corpusOf(other));
}

/** Whether a name starts with a corpus, as `en_gum-corefud-dev.conllu` does. */
export function isCorefudName(file: Named): boolean {
  return CORPUS.test(stemOf(file));
}

export function stemOf({ name }: Named): string {
  return basename(name).replace(/(\.(conllu?|txt|json|jsonl|jsonlines))?(\.gz)?$/i, "");
}

function corpusOf(source: Named): string {
  return CORPUS.exec(stemOf(source))?.[0] ?? stemOf(source);
}

export function list(sources: Source[]): string {
  const names = sources.slice(0, 5).map(({ name }) => name);
  return names.join(", ") + (sources.length > names.length ? ` and ${sources.length - names.length} more` : "");
}
