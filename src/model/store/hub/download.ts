import { createHash } from "node:crypto";
import { constants, existsSync, renameSync } from "node:fs";
import { type FileHandle, mkdir, open, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";
import { causeOf, HubUnreachable, type RemoteFile, request, unreachable } from "./http.js";
import { hubSettings } from "./settings.js";
import { following, HubBusy, type Waiter, waitOut } from "./waiting.js";

/** Attempts in a row that bring no byte. */
const ATTEMPTS = 3;
const AT_ONCE = 4;
const MEGABYTE = 1e6;

/** The bytes `start` to `end` of a remote file, to be stored at `path` after `prefix`. */
export interface Transfer {
  remote: RemoteFile;
  start: number;
  end: number;
  path: string;
  prefix?: Uint8Array;
}

/** The bytes `start` to `end`, going on from where a connection broke. */
export async function* stream(remote: RemoteFile, start: number, end: number, reporter: Waiter) {
  const { signal } = reporter;
  for (let failures = 0, refusals = 0; start < end; ) {
    try {
      for await (const chunk of connect(remote, start, end, signal)) {
        start += chunk.length;
        failures = refusals = 0;
        yield chunk;
      }
      if (start < end) throw new Error("it ended early");
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof HubBusy) {
        await waitOut(error, refusals++, reporter);
        continue;
      }
      if (error instanceof UdcorefError && !(error instanceof HubUnreachable)) throw error;
      if (++failures === ATTEMPTS) throw unreachable(remote.label, `its download broke off (${causeOf(error)})`);
      await sleep(200 * failures ** 2, undefined, { signal });
    }
  }
}

async function* connect({ url, label, size }: RemoteFile, start: number, end: number, outer?: AbortSignal) {
  const stop = following(outer);
  const stalled = setTimeout(() => stop.abort(new Error("timed out")), hubSettings().downloadTimeout);
  try {
    const response = await request(url, label, { range: `bytes=${start}-${end - 1}`, signal: stop.signal });
    const { status, headers, body } = response;
    if (!response.ok || !body) throw new UdcorefError(`${label} is gone from the hub (status ${status}).`);
    if (status === 206 && headers.get("content-range") !== `bytes ${start}-${end - 1}/${size}`)
      throw new UdcorefError(`the hub sends other bytes of ${label} than were asked for. Check HF_ENDPOINT.`);
    // A server that ignores ranges starts from the beginning.
    let position = status === 206 ? start : 0;
    for await (const chunk of body as AsyncIterable<Uint8Array>) {
      stalled.refresh();
      const wanted = chunk.subarray(Math.max(start - position, 0), end - position);
      position += chunk.length;
      if (wanted.length > 0) yield wanted;
      if (position >= end) return;
    }
  } finally {
    clearTimeout(stalled);
    stop.abort();
  }
}

/** Carries out transfers under one progress bar. No file is seen at its `path` until it is whole. */
export async function download(label: string, transfers: Transfer[], reporter: Reporter): Promise<void> {
  const total = transfers.reduce((sum, { start, end }) => sum + end - start, 0);
  const shown = total >= MEGABYTE;
  if (shown) reporter.info(`Downloading ${label}, ${Math.round(total / MEGABYTE)} MB`);
  const progress = shown ? reporter.progress("MB", Math.round(total / MEGABYTE)) : undefined;
  let done = 0;
  const count = (bytes: number) => {
    done += bytes;
    progress?.update(Math.round(done / MEGABYTE));
  };
  const failed = following(reporter.signal);
  const { signal } = failed;
  const queue = transfers.values();
  const work = async () => {
    for (const transfer of queue) await store(transfer, count, { signal, info: (message) => reporter.info(message) });
  };
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error) => failed.abort(error))));
  progress?.stop();
  if (!signal.aborted) return failed.abort();
  if (!signal.reason?.syscall) throw signal.reason;
  throw new UdcorefError(`cannot store ${label}: ${signal.reason.message}. Make room, or choose another cache folder.`);
}

/**
 * Each byte is written at its own position, so what a broken run leaves is a true beginning of the file,
 * and processes that fetch the same file at once need no lock.
 */
async function store(transfer: Transfer, count: (bytes: number) => void, reporter: Waiter): Promise<void> {
  const { remote, start, end, path, prefix = new Uint8Array() } = transfer;
  if (existsSync(path)) return count(end - start);
  const partial = `${path}.udcoref.incomplete`;
  await mkdir(dirname(path), { recursive: true });
  const file = await open(partial, constants.O_RDWR | constants.O_CREAT);
  try {
    let position = 0;
    const write = async (bytes: Uint8Array) => {
      for (let rest = bytes; rest.length > 0; ) {
        const { bytesWritten } = await file.write(rest, 0, rest.length, position);
        position += bytesWritten;
        rest = rest.subarray(bytesWritten);
      }
    };
    await write(prefix);
    position = (await file.stat()).size;
    count(position - prefix.length);
    for await (const chunk of stream(remote, start + position - prefix.length, end, reporter)) {
      await write(chunk);
      count(chunk.length);
    }
    const whole = end - start === remote.size;
    if (position !== prefix.length + end - start || (whole && !(await matchesDigest(file, remote)))) {
      await rm(partial, { force: true });
      throw new UdcorefError(`${remote.label} arrived damaged, and was thrown away. Try again.`);
    }
  } finally {
    await file.close();
  }
  // If another process was first, the name `partial` may by now belong to a third one's unfinished file.
  try {
    if (!existsSync(path)) renameSync(partial, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  }
  await rm(partial, { force: true });
}

async function matchesDigest(file: FileHandle, { etag, size }: RemoteFile): Promise<boolean> {
  if (!/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(etag)) return true; // a mirror with tags of its own
  const hash = etag.length === 64 ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  for await (const chunk of file.createReadStream({ start: 0, autoClose: false, highWaterMark: 2 ** 20 }))
    hash.update(chunk);
  return hash.digest("hex") === etag;
}
