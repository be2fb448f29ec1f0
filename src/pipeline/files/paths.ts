import { statSync } from "node:fs";

/** `corpus.zip/data/a.conllu` as the zip and what follows it, unless that is a folder with such a name. */
export function splitZipPath(path: string): { archive: string; member?: string } | undefined {
  const [, archive, member] = /^(.*?\.zip)(?:[/\\](.*))?$/is.exec(path) ?? [];
  return archive && !isFolder(archive) ? { archive, member: member || undefined } : undefined;
}

/** In a pattern, a backslash escapes the next sign. Where that finds nothing, it parts folders, as it does on Windows. */
export function readingsOf(pattern: string): string[] {
  return [...new Set([pattern, pattern.replaceAll("\\", "/")])];
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path, { bigint: true }).isDirectory();
  } catch {
    return false;
  }
}

/** The name with another extension, and without `.gz`. */
export function withExtension(name: string, extension: string): string {
  return `${name.replace(/\.gz$/i, "").replace(/(?<=[^/\\])\.[^./\\]*$/, "")}.${extension}`;
}

/** Finds among names the one beside a given name that has an extension, in any letter case and perhaps with `.gz`. */
export function siblingFinder(names: string[]): (name: string, extension: string) => string | undefined {
  const keyOf = (name: string) => name.replace(/\.gz$/i, "").replace(/\.[^./]*$/, (end) => end.toLowerCase());
  // The later of two with one key stays, so the shorter, which is not compressed, comes last.
  const byKey = new Map(names.toSorted((a, b) => b.length - a.length).map((name) => [keyOf(name), name]));
  return (name, extension) => byKey.get(keyOf(withExtension(name, extension)));
}
