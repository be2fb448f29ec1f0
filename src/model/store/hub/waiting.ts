/** Waiting for a hub that is busy, and giving up on one that is silent. */
import { setTimeout as sleep } from "node:timers/promises";
import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";

const RETRIES = 5;
/** The hub counts requests in windows of five minutes. */
const LONGEST_WAIT_S = 300;

/** The statuses after which Hugging Face's own client asks again. */
export const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];

export type Waiter = Pick<Reporter, "info" | "signal">;

/** The hub answered with one of those statuses. */
export class HubBusy extends UdcorefError {
  /** How long it asks us to wait, if it says so. */
  readonly seconds?: number;

  constructor(label: string, { status, headers }: Response) {
    const seconds = secondsAskedBy(headers);
    const when = seconds === undefined ? "later" : `in ${seconds} s`;
    const remedy = status === 429 ? ", or set HF_TOKEN, which raises the limit on requests" : "";
    const state = status === 429 || status === 503 ? "is busy" : "is failing";
    super(`${label} is not in the cache, and the hub ${state} (status ${status}). Try again ${when}${remedy}.`);
    this.seconds = seconds;
  }
}

/** By the hub's `RateLimit: "api";r=0;t=55`, or by `Retry-After`, which holds seconds or a date. */
function secondsAskedBy(headers: Headers): number | undefined {
  const given = /\br=0;\s*t=(\d+)/.exec(headers.get("ratelimit") ?? "")?.[1] ?? headers.get("retry-after") ?? "";
  const seconds = /^[\d.]+$/.test(given) ? Number(given) : (Date.parse(given) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}

/** Waits as long as the hub has asked. Throws its refusal if that is too long, or has come too often in a row. */
export async function waitOut(busy: HubBusy, retries: number, reporter: Waiter): Promise<void> {
  const seconds = busy.seconds ?? 2 ** retries / 4;
  if (retries >= RETRIES || seconds > LONGEST_WAIT_S) throw busy;
  if (seconds >= 2) reporter.info(`The Hugging Face hub is busy. Trying again in ${seconds} s`);
  await sleep(seconds * 1000, undefined, { signal: reporter.signal });
}

/** A controller that also aborts when `outer` does. Abort it when done, so that `outer` lets go of it. */
export function following(outer?: AbortSignal): AbortController {
  const inner = new AbortController();
  if (outer?.aborted) inner.abort(outer.reason);
  const follow = () => inner.abort(outer?.reason);
  outer?.addEventListener("abort", follow);
  // Not by the listener's own `signal` option, which Node 20 forgets at a garbage collection.
  inner.signal.addEventListener("abort", () => outer?.removeEventListener("abort", follow));
  return inner;
}
