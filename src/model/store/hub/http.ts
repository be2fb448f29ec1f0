import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";
import { hubSettings } from "./settings.js";
import { following, HubBusy, PASSING_STATUSES, waitOut } from "./waiting.js";

/** The hub gave no answer, or a passing failure: a cached copy may stand in, and a download may try again. */
export class HubUnreachable extends UdcorefError {}

/** The hub will not serve a file, as when a token has expired. A cached copy may stand in. */
export class HubRefuses extends UdcorefError {}

export interface RemoteFile {
  url: string;
  /** `id/path`, for messages. */
  label: string;
  size: number;
  /** SHA-256 of the content, or Git's SHA-1 for a small file. */
  etag: string;
  commit: string;
}

export function unreachable(label: string, cause: string): HubUnreachable {
  return new HubUnreachable(
    `${label} is not in the cache, and ${cause}. Run once with access to the Hugging Face hub, ` +
      "set HF_ENDPOINT to a mirror, or copy the cache from another machine.",
  );
}

export function causeOf(error: unknown): string {
  const { cause, message } = error as { cause?: { code?: string; message?: string }; message: string };
  return cause?.code ?? cause?.message ?? message;
}

/** Gives back any answer but a refusal or a failure of the server. `fetch` keeps the token from other hosts. */
export async function request(url: string, label: string, init: RequestInit & { range?: string }): Promise<Response> {
  const { endpoint, offline, token } = hubSettings();
  if (offline) throw unreachable(label, `${offline} is set`);
  const headers: Record<string, string> = { "user-agent": "udcoref", "accept-encoding": "identity" };
  if (token()) headers.authorization = `Bearer ${token()}`;
  if (init.range) headers.range = init.range;
  const response = await fetch(url, { ...init, headers }).catch((error) => {
    // The message of a malformed header would repeat the token.
    const cause = token() && causeOf(error).includes(token()) ? "HF_TOKEN is malformed" : causeOf(error);
    throw unreachable(label, `${endpoint} cannot be reached (${cause})`);
  });
  const { status } = response;
  if (status < 400 || status === 404 || status === 416) return response;
  await response.body?.cancel();
  if (PASSING_STATUSES.includes(status)) throw new HubBusy(label, response);
  if (status >= 500) throw unreachable(label, `${endpoint} answers with status ${status}`);
  throw new HubRefuses(
    `${endpoint} refuses ${label} (status ${status}). Check the name; for a private or gated model, set HF_TOKEN.`,
  );
}

/** What the hub knows of a file; undefined if it has none. A caller with a cached copy does not wait for a busy hub. */
export async function lookUp(id: string, revision: string, path: string, reporter: Reporter, waits = true) {
  for (let retries = 0; ; retries++) {
    const stop = following(reporter.signal);
    const late = setTimeout(() => stop.abort(new Error("timed out")), hubSettings().lookupTimeout);
    try {
      return await lookUpOnce(id, revision, path, stop.signal);
    } catch (error) {
      reporter.signal?.throwIfAborted();
      if (!waits || !(error instanceof HubBusy)) throw error;
      await waitOut(error, retries, reporter);
    } finally {
      clearTimeout(late);
      stop.abort();
    }
  }
}

async function lookUpOnce(id: string, revision: string, path: string, signal: AbortSignal) {
  const { endpoint } = hubSettings();
  const label = `${id}/${path}`;
  const urlAt = (at: string) => `${endpoint}/${id}/resolve/${encodeURIComponent(at)}/${encodeURI(path)}`;
  const init = { method: "HEAD", redirect: "manual", signal };
  let url = new URL(urlAt(revision));
  // A redirect within the hub is a renamed model. The one to its storage carries the facts that we are after.
  for (let hops = 0; ; hops++) {
    const { status, headers } = await request(url.href, label, init as RequestInit);
    if (status === 404) return undefined;
    const next = headers.has("location") && new URL(headers.get("location") as string, url);
    if (next && next.origin === url.origin && !headers.has("x-linked-size") && hops < 5) {
      url = next;
      continue;
    }
    const commit = headers.get("x-repo-commit") ?? "";
    // A redirect's own length and tag are those of its message, so without the hub's headers the storage is asked.
    const content = next && !headers.has("x-linked-size") ? await headersOfContent(url.href, label, signal) : headers;
    const etag = (headers.get("x-linked-etag") ?? content.get("etag") ?? headers.get("etag") ?? "").replace(
      /^W\/|"/g,
      "",
    );
    const total = content.get("content-range")?.split("/")[1];
    const size = Number(headers.get("x-linked-size") ?? total ?? content.get("content-length") ?? Number.NaN);
    if (!isCommit(commit) || !/^[\w-]+$/.test(etag) || !Number.isSafeInteger(size))
      throw unreachable(label, `${endpoint} does not answer as a Hugging Face hub does`);
    return { url: urlAt(commit), label, size, etag, commit } satisfies RemoteFile;
  }
}

/** By a request for the first byte, since a storage's signed address may serve GET alone. */
async function headersOfContent(url: string, label: string, signal: AbortSignal): Promise<Headers> {
  const { status, headers, body } = await request(url, label, { range: "bytes=0-0", signal });
  await body?.cancel();
  if (status === 404) throw unreachable(label, "the hub redirects to a file that is not there");
  return headers;
}

export const isCommit = (revision: string) => /^[0-9a-f]{40}$/.test(revision);
