import { createReadStream, existsSync, fstatSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { createDecoder } from "../../core/decoding.js";
import { UdcorefError, UsageError } from "../../core/errors.js";
import type { Context } from "../blocks/context.js";
import { fileError } from "./failures.js";
import { identityOf } from "./inputs.js";
import { readingsOf, siblingFinder, splitZipPath } from "./paths.js";
import { Source, STDIN } from "./source.js";
import type { MemberFinder } from "./unzip.js";

export type { Source };

interface Surroundings extends Pick<Context, "stdin" | "signal"> {
  /** @internal */
  readonly transaction?: Context["transaction"];
}

interface Wanted {
  encoding?: string;
  /**
   * The files to take from a folder or a zip that is named as a whole, such as `conllu`, in any letter case. Of several
   * such lists, the first that finds any. Left out, all files.
   */
  extensions?: readonly string[] | readonly (readonly string[])[];
}

/**
 * The sources that `files` names, in order. An item is `-` for stdin, a file, a folder, a pattern (Udapi's `!` before
 * it is optional), `@` and a file that lists files, or a zip, which a pattern for its members may follow.
 * Whatever is missing fails here, before any work. No output of the run may replace what is found.
 */
export async function findSources(
  files: string | readonly string[],
  { encoding, extensions }: Wanted,
  context: Surroundings,
): Promise<Source[]> {
  createDecoder(encoding);
  const groups = extensions && (typeof extensions[0] === "string" ? [extensions] : extensions);
  const kinds = groups?.map((group) => `**/*.{${[group].flat().flatMap((end) => [end, `${end}.gz`])}}`) ?? ["**/*"];
  const zips = new Map<string, MemberFinder>();
  const folders = new Map<string, ReturnType<typeof siblingFinder>>();

  async function named(path: string): Promise<Source[]> {
    if (path === "-") return [standardInput(encoding, context)];
    const zip = splitZipPath(path);
    if (zip && existsSync(zip.archive)) {
      const find = zips.get(zip.archive) ?? (await (await import("./unzip.js")).memberFinder(zip.archive, encoding));
      zips.set(zip.archive, find);
      return find(zip.member, kinds);
    }
    const stats = await stat(path, { bigint: true }).catch((error) => Promise.reject(fileError(error, "read", path)));
    if (stats.isDirectory()) return all(await inFolder(path, kinds), named);
    if (/\.(xz|bz2|zst)$/i.test(path)) {
      throw new UdcorefError("only .gz and .zip are unpacked. Unpack it into a pipe, and read stdin.", { file: path });
    }
    const storage = {
      size: stats.isFile() ? Number(stats.size) : undefined,
      identity: identityOf(stats),
      open: () => createReadStream(path, { signal: context.signal }),
      sibling: (extension: string) => beside(path, extension),
    };
    return [new Source(path, encoding, storage)];
  }

  async function beside(path: string, extension: string): Promise<Source | undefined> {
    const folder = dirname(path);
    if (!folders.has(folder)) folders.set(folder, siblingFinder(await readdir(folder)));
    const name = folders.get(folder)?.(basename(path), extension);
    return name === undefined ? undefined : protect(await named(join(folder, name)))[0];
  }

  function protect(sources: Source[]): Source[] {
    for (const source of sources) context.transaction?.inputs.protect(source);
    return sources;
  }

  async function expand(item: string): Promise<Source[]> {
    if (existsSync(item)) return named(item);
    if (item.startsWith("@")) return all(await listed(item.slice(1), context), named);
    const [, pattern, members = ""] = /^!?(.*?)((?<=\.zip)[/\\].*)?$/is.exec(item) as string[];
    if (!/[*?[{]/.test(pattern) || existsSync(pattern)) return named(pattern + members);
    return all(await matching(pattern), (path) => named(path + members));
  }

  const items = splitNames([files].flat());
  if (!items.length) throw new UsageError("files= is empty. Name a file, or - for stdin.");
  return protect(await all(items, expand));
}

/** Udapi separates names by spaces as well as commas. A path that exists with them in it is taken whole. */
function splitNames(items: string[]): string[] {
  if (existsSync(items.join(","))) return [items.join(",")];
  return items.flatMap((item) => {
    const fixed = item.replace(/^[!@]/, "").replace(/(?<=\.zip)[/\\].*|[^/\\]*[*?[{].*/i, "");
    return item.startsWith(" ") || !/\s/.test(fixed) || !readingsOf(fixed).some(existsSync)
      ? item.split(/\s+/).filter(Boolean)
      : [item];
  });
}

async function all(items: string[], find: (item: string) => Promise<Source[]>): Promise<Source[]> {
  const found = [];
  for (const item of items) found.push(await find(item));
  return found.flat();
}

async function matching(pattern: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  for (const reading of readingsOf(pattern)) {
    const paths = await glob(reading, { absolute: isAbsolute(reading), expandDirectories: false });
    if (paths.length) return paths.sort();
  }
  throw new UdcorefError(`No file matches ${pattern}. Check the pattern and the folder.`);
}

/** The files that match the first of the patterns to match any. */
async function inFolder(folder: string, patterns: string[]): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  for (const pattern of patterns) {
    const names = await glob(pattern, { cwd: folder, caseSensitiveMatch: false, expandDirectories: false });
    if (names.length) return names.sort().map((name) => join(folder, name));
  }
  throw new UdcorefError(`No file matches ${join(folder, patterns[0])}. Check the pattern and the folder.`);
}

/** The paths in a list, one a line. A relative one is looked for in the current folder, then beside the list. */
async function listed(list: string, context: Surroundings): Promise<string[]> {
  const paths: string[] = [];
  for (const source of await findSources(list, {}, context))
    for await (const lines of source.lines()) for (const line of lines) if (line.trim()) paths.push(line.trim());
  if (!paths.length) throw new UdcorefError("the list is empty. Put one path on each line.", { file: list });
  return paths.map((path) =>
    isAbsolute(path) || existsSync(path.replace(/(?<=\.zip)[/\\].*/i, "")) ? path : join(dirname(list), path),
  );
}

function standardInput(encoding: string | undefined, context: Surroundings): Source {
  const stdin = context.stdin as Readable & { fd?: number };
  // As bigint, because after a plain stat of a pipe Node stops resolving links in module paths, which breaks pnpm's layout.
  const stats = typeof stdin.fd === "number" ? fstatSync(stdin.fd, { bigint: true }) : undefined;
  const open = () => (context.signal ? addAbortSignal(context.signal, stdin) : stdin);
  const size = stats?.isFile() ? Number(stats.size) : undefined;
  return new Source(STDIN, encoding, { size, identity: identityOf(stats), open });
}
