import { createReadStream, existsSync, fstatSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { addAbortSignal, type Readable } from "node:stream";
import { UdcorefError, UsageError } from "../core/errors.js";
import type { Context } from "./block.js";
import { fileError } from "./failures.js";
import { createDecoder, Source } from "./source.js";

export type { Source };

export const STDIN = "<stdin>";

interface Wanted {
  encoding?: string;
  /** The files to take from a folder or a zip that is named as a whole, such as `conllu`. Left out, all. */
  extensions?: readonly string[];
}

/**
 * The sources that `files` names, in order. An item is `-` for stdin, a file, a folder, a pattern (Udapi's `!` before
 * it is optional), `@` and a file that lists files, or a zip, which a pattern for its members may follow.
 * Whatever is missing fails here, before any work.
 */
export async function findSources(
  files: string | readonly string[],
  { encoding = "utf-8", extensions }: Wanted,
  context: Pick<Context, "stdin" | "signal">,
): Promise<Source[]> {
  createDecoder(encoding);
  const everything = extensions ? `**/*.{${extensions.flatMap((end) => [end, `${end}.gz`])}}` : "**/*";

  async function named(path: string): Promise<Source[]> {
    if (path === "-") return [standardInput(encoding, context)];
    const [, archive, members] = /^(.*?\.zip)(?:\/(.*))?$/i.exec(path) ?? [];
    if (archive && statSync(archive, { throwIfNoEntry: false })?.isFile()) {
      const { findMembers } = await import("./zip.js");
      return findMembers(
        archive,
        members ? [members, `${members.replace(/\/$/, "")}/${everything}`] : [everything],
        encoding,
      );
    }
    const stats = await stat(path).catch((error) => Promise.reject(fileError(error, "read", path)));
    if (stats.isDirectory())
      return all(
        (await matching(everything, path)).map((name) => join(path, name)),
        named,
      );
    if (/\.(xz|bz2|zst)$/i.test(path)) {
      throw new UdcorefError("only .gz and .zip are unpacked. Unpack it into a pipe, and read stdin.", { file: path });
    }
    const open = async () => createReadStream(path, { signal: context.signal });
    return [new Source(path, stats.isFile() ? stats.size : undefined, encoding, open)];
  }

  async function expand(item: string): Promise<Source[]> {
    if (existsSync(item)) return named(item);
    if (item.startsWith("@")) return all(await listed(item.slice(1), context), named);
    const [, pattern, members = ""] = /^!?(.*?)((?<=\.zip)\/.*)?$/is.exec(item) as string[];
    if (!/[*?[{]/.test(pattern) || existsSync(pattern)) return named(pattern + members);
    return all(await matching(pattern), (path) => named(path + members));
  }

  const items = splitNames([files].flat());
  if (!items.length) throw new UsageError("files= is empty. Name a file, or - for stdin.");
  return all(items, expand);
}

/** Udapi separates names by spaces as well as commas. A path that exists with them in it is taken whole. */
function splitNames(items: string[]): string[] {
  if (existsSync(items.join(","))) return [items.join(",")];
  return items.flatMap((item) => {
    const fixed = item.replace(/^[!@]/, "").replace(/(?<=\.zip)\/.*|[^/]*[*?[{].*/i, "");
    return item.startsWith(" ") || !/\s/.test(fixed) || !existsSync(fixed) ? item.split(/\s+/).filter(Boolean) : [item];
  });
}

async function all(items: string[], find: (item: string) => Promise<Source[]>): Promise<Source[]> {
  const found = [];
  for (const item of items) found.push(await find(item));
  return found.flat();
}

async function matching(pattern: string, folder?: string): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const paths = await glob(pattern, { cwd: folder, absolute: isAbsolute(pattern), expandDirectories: false });
  if (paths.length) return paths.sort();
  throw new UdcorefError(`No file matches ${join(folder ?? "", pattern)}. Check the pattern and the folder.`);
}

/** The paths in a list, one a line. A relative one is looked for in the current folder, then beside the list. */
async function listed(list: string, context: Pick<Context, "stdin" | "signal">): Promise<string[]> {
  const batches = [];
  for (const source of await findSources(list, {}, context))
    for await (const lines of source.lines()) batches.push(lines);
  const paths = batches
    .flat()
    .map((line) => line.trim())
    .filter(Boolean);
  if (!paths.length) throw new UdcorefError("the list is empty. Put one path on each line.", { file: list });
  return paths.map((path) =>
    isAbsolute(path) || existsSync(path.replace(/(?<=\.zip)\/.*/i, "")) ? path : join(dirname(list), path),
  );
}

function standardInput(encoding: string, context: Pick<Context, "stdin" | "signal">): Source {
  const stdin = context.stdin as Readable & { fd?: number };
  // As bigint, because after a plain stat of a pipe Node stops resolving links in module paths, which breaks pnpm's layout.
  const stats = typeof stdin.fd === "number" ? fstatSync(stdin.fd, { bigint: true }) : undefined;
  const open = async () => (context.signal ? addAbortSignal(context.signal, stdin) : stdin);
  return new Source(STDIN, stats?.isFile() ? Number(stats.size) : undefined, encoding, open);
}
