import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { copyFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";
import { writeAtomically } from "../../../disk/atomic.js";
import { parseJson } from "../../encoders/pretrained/files.js";
import { download } from "./download.js";
import { HubRefuses, HubUnreachable, isCommit, lookUp, type RemoteFile } from "./http.js";
import { hubSettings } from "./settings.js";
import { HubBusy } from "./waiting.js";

/** The files of a model: a folder, or one commit on the hub. */
export interface Repository {
  /** The hub's id, or the folder's absolute path. */
  readonly id: string;
  /** The commit; a folder has none. */
  readonly revision?: string;
  /** The path of a file that is on this machine. */
  local(file: string): string | undefined;
  /** A file that is not, if the hub has it. */
  remote(file: string): Promise<RemoteFile | undefined>;
  /** The path of a file, downloaded if need be. */
  file(file: string): Promise<string>;
}

export const isHubId = (id: string) => /^\w[\w.-]*(\/\w[\w.-]*)?$/.test(id) && !/--|\.\./.test(id);

/**
 * A commit as `revision` needs no request. Any other is looked up through one of the files `landmarks`,
 * and is the cached one if the hub is out of reach, busy, or refuses.
 */
export async function openRepository(
  { id, revision = "main" }: { id: string; revision?: string },
  landmarks: string[],
  reporter: Reporter,
): Promise<Repository> {
  if (!isCommit(revision) && statSync(id, { throwIfNoEntry: false })?.isDirectory()) return folderAt(resolve(id));
  if (!isHubId(id)) throw new UdcorefError(`${id} is neither a folder nor the id of a model on the Hugging Face hub.`);
  const root = join(hubSettings().cache, `models--${id.replace("/", "--")}`);
  const commit = isCommit(revision) ? revision : await resolveRevision(id, revision, landmarks, root, reporter);
  return commitAt(id, commit, root, reporter);
}

function folderAt(id: string): Repository {
  const local = (file: string) => (existsSync(join(id, file)) ? join(id, file) : undefined);
  return { id, local, remote: async () => undefined, file: async (file) => local(file) ?? missing(id, [file]) };
}

async function resolveRevision(id: string, revision: string, landmarks: string[], root: string, reporter: Reporter) {
  const reference = join(root, "refs", checked(revision, id));
  const cached = existsSync(reference) ? readFileSync(reference, "utf8").trim() : "";
  try {
    let found: RemoteFile | undefined;
    for (const file of landmarks) found ??= await lookUp(id, revision, file, reporter, !isCommit(cached));
    if (!found)
      throw new UdcorefError(
        `${id} is not a folder, and the hub has no such model with ${landmarks.join(" or ")} at revision ${revision}. Check the name.`,
      );
    if (found.commit !== cached) await writeAtomically(reference, (temporary) => writeFile(temporary, found.commit));
    return found.commit;
  } catch (error) {
    if (!isCommit(cached)) throw error;
    if (error instanceof HubRefuses) reporter.warn(`${error.message} Using the cached copy.`);
    if ([HubRefuses, HubUnreachable, HubBusy].some((kind) => error instanceof kind)) return cached;
    throw error;
  }
}

/** The standard cache keeps each content once in `blobs`, and links to it from `snapshots/COMMIT`. */
function commitAt(id: string, revision: string, root: string, reporter: Reporter): Repository {
  const pathOf = (file: string) => join(root, "snapshots", revision, checked(file, id));
  const local = (file: string) => (existsSync(pathOf(file)) ? pathOf(file) : undefined);
  const answers = new Map<string, Promise<RemoteFile | undefined>>();
  const remote = async (file: string) => {
    if (!answers.has(file)) answers.set(file, lookUp(id, revision, checked(file, id), reporter));
    return answers.get(file);
  };
  const fetchFile = async (file: string) => {
    const found = (await remote(file)) ?? missing(id, [file]);
    const blob = join(root, "blobs", found.etag);
    if (!existsSync(blob))
      await download(found.label, [{ remote: found, start: 0, end: found.size, path: blob }], reporter);
    const path = pathOf(file);
    // Windows lets few users make links.
    await writeAtomically(path, (link) =>
      symlink(relative(dirname(path), blob), link).catch(() => copyFile(blob, link)),
    );
    return path;
  };
  return { id, revision, local, remote, file: async (file) => local(file) ?? fetchFile(file) };
}

/** Names come from downloaded files too, and must not lead out of the cache. */
function checked(name: string, id: string): string {
  if (name.split(/[\\/]/).includes("..")) throw new UdcorefError(`${id} names "${name}", which lies outside it.`);
  return name;
}

function missing(id: string, files: string[]): never {
  throw new UdcorefError(`${id} has no ${files.join(" or ")}. Check that it is the right model, and complete.`);
}

/** Changes whenever the repository's files do. */
export function stampOf({ id, revision }: Repository): string {
  if (revision) return revision;
  const files = readdirSync(id)
    .filter((name) => /\.(json|txt|model|safetensors|bin|pt)$/.test(name))
    .map((name) => {
      const stats = statSync(join(id, name), { throwIfNoEntry: false });
      return stats?.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}\n` : "";
    });
  return createHash("sha256")
    .update(id + files.sort().join(""))
    .digest("hex");
}

/** The first of `files` that the repository has. One on this machine wins, and saves all requests. */
export async function firstOf(repository: Repository, files: string[], isLocal = repository.local): Promise<string> {
  const local = files.find((file) => isLocal(file));
  if (local) return local;
  for (const file of files) if (await repository.remote(file)) return file;
  return missing(repository.id, files);
}

export async function readJson<Content>(repository: Repository, name: string): Promise<Content> {
  const file = await repository.file(name);
  return parseJson(readFileSync(file), file);
}
